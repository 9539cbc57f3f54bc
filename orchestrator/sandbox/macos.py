"""The sandbox on macOS, which can deny things but has no mounts and no namespaces."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from orchestrator.sandbox.profile import Access
from orchestrator.workspace.folders import remove_tree

_CS_DARWIN_USER_TEMP_DIR = 65537
_KEYCHAIN_SERVICES = ("com.apple.SecurityServer", "com.apple.securityd.xpc", "com.apple.secd")
_CLOSED = "(deny file-read-data file-write* network-outbound {0})"
_READ_ONLY = "(allow file-read-data {0}) (deny file-write* {0})"
_VERDICTS = {
    Access.HIDDEN: _CLOSED,
    Access.BLANK: _CLOSED,
    Access.READABLE: _READ_ONLY,
    Access.PRIVATE: _READ_ONLY,
    Access.WRITABLE: "(allow file-read-data file-write* network* {0})",
}


def users_temporary_folder() -> Path:
    """Returns the per-user folder that Apple's tools and Java write to, whatever TMPDIR says."""
    return Path(os.confstr(_CS_DARWIN_USER_TEMP_DIR) or "/var/empty").resolve()


def seatbelt_profile(rules: Mapping[Path, Access], *, open_network: bool) -> str:
    """Returns the rules as a profile for `sandbox-exec`, in which the last matching rule wins."""
    lines = ["(version 1) (allow default) (deny appleevent-send) (deny lsopen)"]
    lines += [f'(deny mach-lookup (global-name "{name}"))' for name in _KEYCHAIN_SERVICES]
    lines += ['(deny file-write*) (allow file-write* (subpath "/dev"))']
    if not open_network:
        lines += ['(deny network-outbound) (allow network-outbound (remote ip "localhost:*"))']
    keychains = (Path.home() / "Library/Keychains", Path("/Library/Keychains"))
    for path, access in sorted({**dict.fromkeys(keychains, Access.HIDDEN), **rules}.items()):
        subpath = f"(subpath {json.dumps(str(path), ensure_ascii=False)})"
        lines.append(_VERDICTS[access].format(subpath))
    return "\n".join(lines)


@contextmanager
def private_git(checkout: Path, layer: Path) -> Iterator[None]:
    """The commands' git settings and hooks are in `.git` only while their sandbox lives."""
    git, own, clean = checkout / ".git", layer / "git", layer / "clean-git-config"
    if not git.is_dir():
        yield
        return
    own.mkdir(exist_ok=True)
    if not clean.exists():
        shutil.copyfile(git / "config", clean)
    _move_settings(own, git)
    try:
        yield
    finally:
        _move_settings(git, own)
        shutil.copyfile(clean, git / "config")


def _move_settings(source: Path, target: Path) -> None:
    for name in ("config", "hooks"):
        if os.path.lexists(source / name):
            remove_tree(target / name)
            (source / name).replace(target / name)
