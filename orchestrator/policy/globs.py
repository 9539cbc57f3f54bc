"""Globs as users write them, with `**`, braces and dotfiles, and the sets of paths they name."""

import os
import re
from collections.abc import Callable
from pathlib import Path

import bracex
from wcmatch import glob

from orchestrator.domain.errors import InputError
from orchestrator.policy.disk import is_within, name_matches

# ruff: noqa: PTH111, PTH118

_MAGIC = re.compile(r"[*?\[{]")


def _escape(text: str) -> str:
    return re.sub(r"[*?\[\]{}\\]", r"\\\g<0>", text)


def expand_home(pattern: str) -> str:
    if pattern == "~" or pattern.startswith("~/"):
        return _escape(str(Path.home())) + pattern[1:]
    return pattern


def compile_globs(patterns: list[str]) -> Callable[[str], bool]:
    try:
        return glob.compile(patterns, flags=glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB).match
    except Exception as error:
        raise InputError(
            f"Cannot use the glob {', '.join(patterns)}: {error}. Write a simpler one."
        ) from error


class PathSet:
    """A set of paths, given as folders, files and globs. Relative ones start at the workspace."""

    def __init__(self, entries: list[str], workspace: str) -> None:
        self.written = entries
        # A glob is also taken as a literal path, since `app/[id]` can be a real folder's name.
        self.folders = [_absolute(entry, workspace) for entry in entries]
        self._prefixes = tuple(f"{folder.rstrip('/')}/" for folder in self.folders)
        self._patterns = [
            os.path.normpath(os.path.join(_escape(workspace), expand_home(entry)))
            for entry in filter(_MAGIC.search, entries)
        ]
        self._matches = compile_globs([*self._patterns, *(f"{p}/**" for p in self._patterns)])

    def __contains__(self, path: str) -> bool:
        return f"{path}/".startswith(self._prefixes) or self._matches(path)

    def strictly_contains(self, path: str) -> bool:
        return path.startswith(self._prefixes) or self._matches(path)

    def lies_beyond(self, folder: str) -> bool:
        """Whether a member of the set lies at or below `folder`, or could do so if it is a glob."""
        patterns = (p for each in self._patterns for p in bracex.expand(each, keep_escapes=True))
        return any(is_within(place, folder) for place in self.folders) or any(
            _leads_to(folder, pattern) for pattern in patterns
        )


def _absolute(entry: str, workspace: str) -> str:
    entry = os.path.expanduser(entry)
    # A symlink in the workspace is not followed, since the agent could have made it.
    if entry.startswith("/"):
        return os.path.realpath(entry)
    return os.path.normpath(os.path.join(workspace, entry))


def _leads_to(folder: str, pattern: str) -> bool:
    parts = pattern.split("/")
    for index, name in enumerate(folder.split("/")):
        if index < len(parts) and parts[index] == "**":
            return True
        if index >= len(parts) - 1:
            return False
        if name != parts[index].replace("\\", "") and not name_matches(name, parts[index]):
            return False
    return True
