"""The user's git settings as commands see them: only the keys that are known to hold no secret."""

import json
import re
from pathlib import Path

from orchestrator.domain.errors import GitError
from orchestrator.workspace.git import Git

_HARMLESS = re.compile(
    r"user\.(name|email)|init\.defaultbranch|safe\.directory|core\.(autocrlf|eol)"
    r"|url\..+\.insteadof|protocol\.(.+\.)?allow|http\.(.+\.)?ssl(cainfo|capath|verify|backend)"
)
_LOGIN_IN_URL = re.compile(r"(?:(?<=http://)|(?<=https://))[^\s/]+@")


def harmless_git_settings(file: Path) -> str:
    """Returns a git config with only the harmless keys of `file` and of the files it includes."""
    try:
        entries = Git(Path("/")).paths("config", f"--file={file}", "--includes", "--list")
    except GitError:
        return ""
    lines = []
    for entry in entries:
        key, _, value = _LOGIN_IN_URL.sub("", entry).partition("\n")
        if _HARMLESS.fullmatch(key):
            section, _, rest = key.partition(".")
            subsection, _, name = rest.rpartition(".")
            heading = f"{section} {_quoted(subsection)}" if subsection else section
            lines.append(f"[{heading}]\n\t{name} = {_quoted(value)}\n")
    return "".join(lines)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
