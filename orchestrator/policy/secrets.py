"""What the agent may not read."""

import os
import re
from collections.abc import Iterable

from orchestrator.policy.disk import is_within, name_matches, name_of
from orchestrator.policy.effects import Access, Use
from orchestrator.policy.globs import PathSet
from orchestrator.shell.stand_ins import FOUND, UNKNOWN

HOME_SECRETS: tuple[str, ...] = (
    ".ssh",
    ".aws",
    ".netrc",
    ".claude",
    ".claude.json",
    ".git-credentials",
    ".config/git/credentials",
    ".config/gh",
    ".config/glab-cli",
    ".config/gcloud",
    ".gnupg",
    ".kube",
    ".docker/config.json",
    ".azure",
    ".pypirc",
    ".pgpass",
    ".cargo/credentials.toml",
    ".vault-token",
    ".password-store",
)
"""Files and folders that hold credentials, relative to the home folder."""

_ENV_TEMPLATES = (".env.example", ".env.sample", ".env.template")
_ENVIRONMENT = re.compile(r"/proc/.+/\x02?environ")
_PROCESSES = re.compile(r"/proc(/(\d+|self|thread-self|\x00))?")
# A search of a folder that holds secrets exposes them if its pattern matches one of these names.
_KEY_NAMES = ("id_rsa", "id_ed25519", "credentials", ".credentials.json", ".netrc", "environ")


def is_env_file(name: str) -> bool:
    # Case is ignored, since macOS opens `.env` when asked for `.ENV`.
    name = name.lower()
    return name == ".env" or (name.startswith(".env.") and name not in _ENV_TEMPLATES)


def file_aimed_at(glob: str) -> str:
    """Returns a file name to stand for what a search's glob selects, or "" if it is negated."""
    name = "" if glob.startswith("!") else glob.rpartition("/")[2]
    return ".env" if ".e" in name and name_matches(".env", name) else name


class SecretPaths:
    """Secret files and folders, other than `.env` files."""

    def __init__(
        self, home: str, more: Iterable[str], own: Iterable[str], readable: PathSet
    ) -> None:
        """`more` adds secret paths. `own` lists the agent's folders, which may be inside one."""
        written = [*(f"{home}/{name}" for name in HOME_SECRETS), *more]
        paths = {form(path) for path in written for form in (os.path.normpath, os.path.realpath)}
        self._prefixes = tuple(f"{path.lower().rstrip('/')}/" for path in paths)
        self._own = [folder.lower() for folder in own]
        self._readable = readable

    def exposed_by(self, access: Access) -> bool:
        path, found, pattern = access.path.lower().partition(f"/{FOUND}")
        if found:
            searches = any(name_matches(name, pattern) for name in _KEY_NAMES)
        else:
            searches = access.use is Use.READ_TREE
        reads_within = searches and access.use is not Use.LIST
        exposed = self._is_secret(path) or (reads_within and self._holds_secret(path))
        return exposed and access.path not in self._readable

    def _is_secret(self, path: str) -> bool:
        folder = f"{path}/"
        if folder.startswith(self._prefixes):
            # The workspace may be inside a secret folder, or a secret inside the workspace. The
            # innermost of the two decides.
            secret = max(len(prefix) for prefix in self._prefixes if folder.startswith(prefix))
            return not any(len(own) + 1 >= secret and is_within(path, own) for own in self._own)
        if path.startswith("/proc/"):
            return _ENVIRONMENT.fullmatch(path) is not None
        # An unknown folder may be the home folder.
        _, unknown, rest = path.rpartition(f"{UNKNOWN}/")
        return bool(unknown) and any(is_within(rest, name) for name in HOME_SECRETS)

    def _holds_secret(self, path: str) -> bool:
        if any(is_within(path, own) for own in self._own):
            return False
        folder = f"{path.rstrip('/')}/"
        return bool(_PROCESSES.fullmatch(path)) or any(p.startswith(folder) for p in self._prefixes)


def names_env_file(access: Access) -> bool:
    """The path counts both as written and as resolved, because `.env` is often a symlink."""
    return is_env_file(name_of(access.path)) or is_env_file(name_of(access.written))
