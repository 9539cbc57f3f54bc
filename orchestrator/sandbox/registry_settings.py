"""Where package managers keep their settings, and how those name registries and logins."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from orchestrator.sandbox import tool_folders

# Where package managers keep the user's settings, with the variable that moves each.
USERS_FILES = (
    *("${NPM_CONFIG_USERCONFIG}", "${npm_config_userconfig}", "~/.npmrc", "/etc/npmrc"),
    *("/usr/etc/npmrc", "/usr/local/etc/npmrc", "${XDG_CONFIG_HOME:-~/.config}/pnpm/rc"),
    *("${XDG_CONFIG_HOME:-~/.config}/pnpm/auth.ini", "~/Library/Preferences/pnpm/rc"),
    *("~/.yarnrc", "~/.yarnrc.yml", "~/.bunfig.toml", "${PIP_CONFIG_FILE}", "/etc/pip.conf"),
    *("~/.pip/pip.conf", "${XDG_CONFIG_HOME:-~/.config}/pip/pip.conf"),
    *("~/Library/Application Support/pip/pip.conf", "${UV_CONFIG_FILE}", "/etc/uv/uv.toml"),
    *("${XDG_CONFIG_HOME:-~/.config}/uv/uv.toml", "${XDG_CONFIG_HOME:-~/.config}/go/env"),
    *(f"${{XDG_CONFIG_HOME:-~/.config}}/pypoetry/{name}.toml" for name in ("config", "auth")),
    *(f"${{CARGO_HOME:-~/.cargo}}/config{end}" for end in ("", ".toml")),
    *(f"${{CARGO_HOME:-~/.cargo}}/credentials{end}" for end in ("", ".toml")),
    *("~/.m2/settings.xml", "${GRADLE_USER_HOME:-~/.gradle}/gradle.properties"),
    *(f"${{GRADLE_USER_HOME:-~/.gradle}}/init.{end}" for end in ("gradle", "gradle.kts", "d/*")),
    *(f"${{POETRY_CONFIG_DIR:-~/.config/pypoetry}}/{name}.toml" for name in ("config", "auth")),
    *("${XDG_CONFIG_HOME:-~/.config}/pdm/config.toml", "~/.m2/toolchains.xml", "~/.gemrc"),
    "${NVM_DIR:-~/.nvm}/versions/node/*/etc/npmrc",
)
# The settings files of one installation, relative to the folder above its programs.
_INSTALLATIONS_FILES = ("etc/npmrc", "pip.conf", "conf/settings.xml", "versions/*/pip.conf")
PUBLIC_REGISTRIES = (
    *("pypi.org", "files.pythonhosted.org", "registry.npmjs.org", "registry.yarnpkg.com"),
    *("repo.yarnpkg.com", "index.crates.io", "static.crates.io", "proxy.golang.org"),
    *("sum.golang.org", "repo.maven.apache.org", "repo1.maven.org", "plugins.gradle.org"),
    *("plugins-artifacts.gradle.org", "rubygems.org", "index.rubygems.org", "api.nuget.org"),
    *("repo.packagist.org", "repo.hex.pm", "pub.dev", "hackage.haskell.org"),
)
"""The registries that package managers use when no setting names another."""
REPOSITORY_FILES = re.compile(
    r"(.*/)?(\.npmrc|\.yarnrc(\.yml)?)|([^/]*/)?((pyproject|uv)\.toml|requirements[^/]*\.txt"
    r"|\.cargo/config\.toml|pom\.xml|(build|settings)\.gradle(\.kts)?)"
)
"""Matches the paths of a repository's files that can name a registry."""
GIT_FILES = ("~/.gitconfig", "${XDG_CONFIG_HOME:-~/.config}/git/config", "/etc/gitconfig")

_URL = r"""(?P<url>https?://[^\s"'<>,|)]+)"""
_VALUE = (
    r"""(?:"?[ \t]*[=:]|"[ \t])[ \t]*["']?"""
    r"""(?P<secret>[^\s"'][^\r\n"']*?)["']?[ \t]*(?:[ \t][#;].*)?\r?$"""
)
_IN_TABLE = r"(?:(?!^\[)[\s\S]){0,500}?"
_IN_ELEMENT = r"(?:(?!</(?:server|mirror|\w*epository)>)[\s\S]){0,1000}?"
_INDEX_TABLE = r"^\[\[[\w.]*(?:index|source)\]\]"


def _compiled(*patterns: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern, re.MULTILINE | re.IGNORECASE) for pattern in patterns]


_REGISTRIES = _compiled(
    rf"{_INDEX_TABLE}(?={_IN_TABLE}^name\W+(?P<name>[\w.-]+)){_IN_TABLE}^url\W+{_URL}",
    rf"^\[(?:registries|repositories)\.\"?(?P<name>[\w-]+){_IN_TABLE}{_URL}",
    rf"^(?P<name>[\w-]+) *= *{{ *index\W+(?:sparse\+)?{_URL}",
    rf"<(?:mirror|\w*repository)>(?={_IN_ELEMENT}<id>\s*(?P<name>[^<\s]+)){_IN_ELEMENT}<url>\s*{_URL}",
    rf"maven\s*[({{](?=[^}}]{{0,300}}?name\W+(?P<name>\w+))?[^}}]{{0,300}}?{_URL}",
    rf"^CARGO_REGISTRIES_(?P<name>\w+)_INDEX=(?:sparse\+)?{_URL}",
    rf"^UV_\w*INDEX=(?P<name>[\w-]+)={_URL}",
    rf"(?:index|index.url|registry|registryServer|find.links|goproxy|^-i)\W+(?:sparse\+)?{_URL}",
)
# These patterns find logins. A login belongs to the `host` that is captured with it, else to the
# registry with the captured `name`, else to the registries that its file names.
LOGINS = _compiled(
    r"(?P<host>https?://)(?:[^\s/:\"']*:)?(?P<secret>[^\s/\"']+)@(?P<rest>[\w.:\[\]-]+)",
    rf"^[ \t\"]*(?:npm_config_)?(?:(?P<host>//\S+?):)?(?P<key>_authToken|_auth|_password){_VALUE}",
    rf"^[ \t]*(?:npm|YARN_NPM_)Auth_?(?P<key>Token|Ident){_VALUE}",
    rf"^\[(?:registries|http-basic)\.\"?(?P<name>[\w-]+){_IN_TABLE}^(?:token|password){_VALUE}",
    rf"<server>(?={_IN_ELEMENT}<id>\s*(?P<name>[^<\s]+)){_IN_ELEMENT}"
    r"<(?P<key>password|value)>\s*(?P<secret>[^<]+?)\s*<",
    r"^(?:UV_INDEX|POETRY_HTTP_BASIC|CARGO_REGISTRIES|ORG_GRADLE_PROJECT)_"
    rf"(?P<name>\w+?)_?(?:PASSWORD|TOKEN){_VALUE}",
)
# Whatever else looks like a secret in these files, such as a token for publishing.
OTHER_SECRETS = _compiled(
    r"^[ \t]*(?P<name>[\w.-]*?)[._]?(?:password|passphrase|token|secret|(?<!project)key)"
    rf"(?!\W+(?:true|false)\W*?$){_VALUE}",
    rf"^[ \t]*[#;](?P<name>).*?(?:password|token|_auth|ident){_VALUE}",
    r"\b(?P<name>)(?:token|password)[ \t]*=[ \t]*[\"'](?P<secret>[^\"'\n]+)",
    rf"^\[pypi-token\](?P<name>)\s+[\w-]+{_VALUE}",
    r"<(?P<name>)pass(?:word|phrase)>\s*(?P<secret>[^<]+?)\s*<",
)
VARIABLE = re.compile(r"\$\{(?:env\.)?(\w+)(?:\?|:?-[^}]*)?\}")
IS_FOR_PROXY = re.compile(r"\s*\w*(?<!GO)proxy\W", re.IGNORECASE)
CERTIFICATE = re.compile(r"^\s*(?:cafile|cert|cainfo|httpsCaFilePath)\W+(/[^\"'\r\n]+)", re.M)

_NAMED_PATHS = _compiled(
    r"^\s*(?P<cache>cache|cache-dir|cacheFolder|store-dir)\s*[=:]\s*[\"']?(?P<path>[^\"'\r\n]+)",
    r"<(?P<cache>localRepository)>\s*(?P<path>[^<]+?)\s*<",
    r"^\s*(?:cafile|cert|cainfo|httpsCaFilePath|find-links|constraint|directory|local-registry)"
    r"\s*[=:]\s*[\"']?(?P<path>[^\"'\r\n]+)",
    r"file://(?P<path>/[^\s\"'<]+)",
)


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int

    @classmethod
    def of(cls, url: str) -> Self:
        parts = urlsplit(url)
        usual_port = 80 if parts.scheme == "http" else 443
        return cls(parts.scheme, parts.hostname or "", parts.port or usual_port)


def users_files(variables: Mapping[str, str]) -> list[Path]:
    roots = {str(Path(folder).parent) for folder in variables.get("PATH", "").split(":")}
    installed = [f"{root}/{name}" for root in sorted(roots) for name in _INSTALLATIONS_FILES]
    return list(filter(os.path.isfile, tool_folders.find([*USERS_FILES, *installed], variables)))


def read_files(paths: Sequence[Path]) -> dict[Path, str]:
    """Returns the text of each readable file, by its real path."""
    files = {}
    for path in map(Path.resolve, paths):
        with suppress(OSError):
            files[path] = os.fsdecode(path.read_bytes())
    return files


def paths_named_in(file: Path) -> list[tuple[Path, bool]]:
    """Returns each certificate, mirror or cache that a settings file names, as (path, is_cache)."""
    text, named = "".join(read_files([file]).values()), []
    for found in (each for pattern in _NAMED_PATHS for each in pattern.finditer(text)):
        written = found["path"].strip().replace("${user.home}", "~")
        # Cargo starts a relative path from the folder that holds `.cargo`.
        written = written if written[:1] in "/~$" else f"{file.parent.parent}/{written}"
        is_cache = "cache" in found.groupdict()
        named += [(path, is_cache) for path in tool_folders.locate([written], os.environ)]
    return named


def registries_in(text: str, variables: Mapping[str, str]) -> list[tuple[str, Origin]]:
    """Returns each registry that the text names, with its `plain_name`, or "" if it has none."""
    text = VARIABLE.sub(lambda found: variables.get(found[1], ""), text)
    registries = []
    for found in (each for pattern in _REGISTRIES for each in pattern.finditer(text)):
        with suppress(ValueError):
            name = plain_name(found.groupdict().get("name") or "")
            registries.append((name, Origin.of(found["url"])))
    return registries


def section_of(found: re.Match[str]) -> str:
    """The lines of a login's own block of YAML, with its heading if that names a registry."""
    if not (indent := found[0][: -len(found[0].lstrip())]):
        return ""
    blocks = re.finditer(rf"^.*\n(?:{indent}.*\n?|\s*\n)+", found.string, re.MULTILINE)
    block = next((each[0] for each in blocks if each.end() > found.start()), "")
    heading = r"""\A\s*["']?(?:(http:)|https:)?//"""
    return re.sub(heading, lambda start: f"registry {start[1] or 'https:'}//", block)


def plain_name(name: str) -> str:
    """Normalises a registry's name, so that its spellings in settings and in variables match."""
    return re.sub(r"[\W_]", "", name).lower()
