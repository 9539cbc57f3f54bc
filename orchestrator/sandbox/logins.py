"""Finds the logins for package registries, and puts placeholders where commands would read them.

A placeholder is worth nothing by itself. `registries.py` swaps it for the login on the way to the
one registry that the login is for.
"""

import base64
import hashlib
import hmac
import html
import json
import netrc
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from orchestrator.domain.errors import GitError
from orchestrator.sandbox import registry_settings as known
from orchestrator.sandbox import tool_folders
from orchestrator.sandbox.environment import TOOLCHAIN_VARIABLES, expand, matches, may_be_secret
from orchestrator.sandbox.registry_settings import LOGINS, VARIABLE, Origin, registries_in
from orchestrator.workspace.git import Git

_FOR_REGISTRIES = re.compile(r"NPM|NODE_AUTH|YARN|PYPI|MAVEN|REGISTRY|ARTIFACTORY|NEXUS")
_LOGIN_VARIABLES = (*TOOLCHAIN_VARIABLES, "ORG_GRADLE_PROJECT_*")
_GRADLE_USER = re.compile(r"ORG_GRADLE_PROJECT_\w+Username")
_PUBLIC_NPM = ("https://registry.npmjs.org", "https://registry.yarnpkg.com")
_PREFIX = "placeholder"
_HARMLESS_IN_GIT = re.compile(
    r"user\.(name|email)|init\.defaultbranch|safe\.directory|core\.(autocrlf|eol)"
    r"|url\..+\.insteadof|protocol\.(.+\.)?allow|http\.(.+\.)?ssl(cainfo|capath|verify|backend)"
)
_LOGIN_IN_URL = re.compile(r"(?:(?<=http://)|(?<=https://))[^\s/]+@")


@dataclass
class Logins:
    files: dict[Path, str] = field(default_factory=dict)
    """The text that commands see in place of each file that holds a login."""
    variables: dict[str, str] = field(default_factory=dict)
    """The environment variables to set for commands."""
    origins: dict[Origin, dict[str, str]] = field(default_factory=dict)
    """Each registry's secrets, by their placeholders."""
    registries: set[Origin] = field(default_factory=set)
    """Every registry that the settings name, with a login or without."""
    certificates: list[Path] = field(default_factory=list)
    """The CA certificate files that the package managers are told to trust."""
    withheld: list[str] = field(default_factory=list)
    """A sentence for each login that is not used, with the remedy."""


def find_logins(
    variables: Mapping[str, str],
    in_repository: Mapping[str, str],
    pass_env: Sequence[str],
    *,
    salt: bytes | None,
    readable: Sequence[Path] = (),
) -> Logins:
    """`variables` are those that commands would get. With no `salt`, logins stay as they are."""
    everything = {**os.environ, **variables}
    finder = _Finder(everything, salt)
    paths = known.users_files(os.environ)
    files = known.read_files([path for path in paths if path.resolve() not in readable])
    shown = known.read_files([path for path in paths if path in readable])
    lines = {n: f"{n}={v}" for n, v in everything.items() if matches(n, _LOGIN_VARIABLES)}
    for text in (*files.values(), *shown.values(), *lines.values(), *in_repository.values()):
        finder.note_registries(text)

    logins = finder.logins
    for name, line in lines.items():
        masked, has_login = finder.mask(line, LOGINS, beside="\n".join(lines.values()))
        if has_login or _GRADLE_USER.fullmatch(name):
            logins.variables[name] = masked.partition("=")[2]
    for path, text in files.items():
        logins.certificates += map(Path, known.CERTIFICATE.findall(text))
        if (masked := finder.mask(text, LOGINS + known.OTHER_SECRETS)[0]) != text:
            logins.files[path] = masked
    for text in files.values():
        for name in VARIABLE.findall(text):
            if name in os.environ and name not in variables and not may_be_secret(name):
                logins.variables.setdefault(name, os.environ[name])
    for path_in_repository, text in in_repository.items():
        finder.mask_references(path_in_repository, text, [*pass_env, *variables])
    finder.mask_netrc(readable)
    for path in map(Path.resolve, tool_folders.find(known.GIT_FILES, os.environ)):
        if salt and path not in readable:
            logins.files[path] = _harmless_git_settings(path)
    return logins


class _Finder:
    def __init__(self, variables: Mapping[str, str], salt: bytes | None) -> None:
        self._variables, self._salt = variables, salt
        self._registries: dict[Origin, set[str]] = {}
        self.logins = Logins()

    def note_registries(self, text: str) -> None:
        for name, origin in registries_in(text, self._variables):
            # The user's own files come first, so that a repository cannot take a name over.
            is_taken = any(name in names for names in self._registries.values())
            self._registries.setdefault(origin, set()).update([] if is_taken else [name])
            self.logins.registries.add(origin)

    def mask(
        self, text: str, patterns: Sequence[re.Pattern[str]], beside: str = ""
    ) -> tuple[str, bool]:
        """The text with placeholders, and whether it holds a login."""
        has_login, masked = False, set[str]()

        def replace(found: re.Match[str]) -> str:
            nonlocal has_login
            line = found.string[found.string.rfind("\n", 0, found.start()) + 1 :]
            if known.IS_FOR_PROXY.match(line) or found["secret"] in masked:
                return found[0]
            has_login = True
            shown = self._mask_value(found, self._origins_of(found, beside or text))
            masked.update({shown} - {found["secret"]})
            start, end = (at - found.start() for at in found.span("secret"))
            return found[0][:start] + shown + found[0][end:]

        result = text
        for pattern in patterns:
            result = pattern.sub(replace, result)
        return result, has_login

    def mask_references(self, path: str, text: str, allowed: Sequence[str]) -> None:
        """Masks the variables that a repository asks for: only a registry's, or `allowed` ones."""
        for found in (each for pattern in LOGINS for each in pattern.finditer(text)):
            for name in VARIABLE.findall(found["secret"]):
                if _FOR_REGISTRIES.search(name) or matches(name, allowed):
                    self._mask_value(found, self._origins_of(found, text))
                elif name in self._variables:
                    # An unset variable would make pnpm ignore the whole file, with its registry.
                    self.logins.variables.setdefault(name, _PREFIX)
                    self.logins.withheld.append(f"{path} asks for {name}; add it to pass_env.")

    def mask_netrc(self, readable: Sequence[Path]) -> None:
        """Masks ~/.netrc, keeping only the registries' entries: the others unlock far more."""
        path = (Path.home() / ".netrc").resolve()
        if path in readable:
            return
        with suppress(OSError, netrc.NetrcParseError, UnicodeError):
            for host, (user, _, password) in netrc.netrc(str(path)).hosts.items():
                if origins := [origin for origin in self._registries if origin.host == host]:
                    shown = self._placeholder(password or "", origins)
                    entry = f"machine {host} login {user} password {shown}\n"
                    self.logins.files[path] = self.logins.files.get(path, "") + entry

    def _mask_value(self, found: re.Match[str], origins: Sequence[Origin]) -> str:
        written, key = found["secret"], (found.groupdict().get("key") or "").lower()

        def masked(value: str) -> str:
            """Swaps in a placeholder, keeping the user name and the form that the tool expects."""
            is_encoded = key in ("_auth", "_password")
            with suppress(ValueError):
                value = base64.b64decode(value).decode() if is_encoded else value
            is_pair = key in ("_auth", "ident")
            kept = "".join(re.findall(r"^[^:]*:" if is_pair else r"^(?:Bearer|Basic) ", value))
            shown = kept + self._placeholder(value.removeprefix(kept), origins)
            return base64.b64encode(shown.encode()).decode() if is_encoded else shown

        if names := VARIABLE.findall(written):
            for name in names:
                if name in self._variables:
                    self.logins.variables.setdefault(name, masked(self._variables[name]))
            return written
        if self._salt is None:
            return written
        if found.groupdict().get("rest"):
            return masked(unquote(written))
        return masked(html.unescape(written) if key in ("password", "value") else written)

    def _placeholder(self, secret: str, origins: Sequence[Origin]) -> str:
        if self._salt is None:
            return secret
        digest = hmac.new(self._salt, os.fsencode(secret), hashlib.sha256).hexdigest()
        placeholder = _PREFIX + digest[:24]
        for origin in origins:
            self.logins.origins.setdefault(origin, {})[placeholder] = secret
        return placeholder

    def _origins_of(self, found: re.Match[str], text: str) -> list[Origin]:
        groups = found.groupdict()
        if host := groups.get("host"):
            with suppress(ValueError):
                host = expand(host, self._variables)
                if groups.get("rest"):
                    return [Origin.of(host + groups["rest"])]
                plain = Origin.of(f"http:{host}")
                return [Origin.of(f"https:{host}"), *[plain] * (plain in self._registries)]
            return []
        if (name := groups.get("name")) is None:
            top_level = re.sub(r"(?m)^[ \t].*", "", text)
            for lines in (known.section_of(found), top_level):
                if beside := registries_in(lines, self._variables):
                    return [origin for _, origin in beside]
            return [Origin.of(url) for url in _PUBLIC_NPM]
        if not name:
            return []
        origins = [o for o, names in self._registries.items() if known.plain_name(name) in names]
        if not origins:
            self.logins.withheld.append(
                f"No registry is named {name!r}, so its login is withheld; name it in the "
                "package manager's settings, or add its file to sandbox_readable."
            )
        return origins


def _harmless_git_settings(file: Path) -> str:
    """Returns a git config with only those keys of `file` and its includes that hold no secret."""
    try:
        entries = Git(Path("/")).paths("config", f"--file={file}", "--includes", "--list")
    except GitError:
        return ""
    lines = []
    for entry in entries:
        key, _, value = _LOGIN_IN_URL.sub("", entry).partition("\n")
        if _HARMLESS_IN_GIT.fullmatch(key):
            section, _, rest = key.partition(".")
            subsection, _, name = rest.rpartition(".")
            heading = f"{section} {_quoted(subsection)}" if subsection else section
            lines.append(f"[{heading}]\n\t{name} = {_quoted(value)}\n")
    return "".join(lines)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
