"""Temporary folders that do not outlive their worker for long."""

import fcntl
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from orchestrator.domain.errors import InputError

_LOCKED_MARK = "locked"
_SECONDS_TO_LOCK = 60


def workers_folder() -> Path:
    """Holds every worker's folder, so that one rule hides them all from commands.

    It is under the system's temporary folder, as paths of Unix sockets must be short.
    """
    return Path(os.environ.get("TMPDIR") or "/tmp").resolve() / f"orchestrator-{os.getuid()}"


@contextmanager
def worker_folder() -> Iterator[Path]:
    """A private folder that stays locked while this process lives."""
    folder = _make_folder()
    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        (folder / _LOCKED_MARK).touch()
        yield folder
    finally:
        remove_tree(folder)
        os.close(handle)


def _make_folder() -> Path:
    parent = workers_folder()
    try:
        parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if parent.lstat().st_uid != os.getuid() or parent.is_symlink():
            raise PermissionError("it belongs to somebody else")
        return Path(tempfile.mkdtemp(prefix="", dir=parent))
    except OSError as error:
        raise InputError(
            f"{parent} cannot be used: {error}. Set TMPDIR to another folder."
        ) from None


def remove_dead_workers_folders() -> None:
    for folder in workers_folder().glob("*"):
        # Locked or gone meanwhile: either is a reason to leave it.
        with suppress(OSError):
            has_had_time = time.time() - folder.lstat().st_mtime > _SECONDS_TO_LOCK
            if has_had_time or (folder / _LOCKED_MARK).exists():
                handle = os.open(folder, os.O_RDONLY | os.O_NOFOLLOW | os.O_DIRECTORY)
                try:
                    fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    remove_tree(folder)
                finally:
                    os.close(handle)


def remove_tree(folder: Path) -> None:
    """Remove what can be removed, also the read-only folders that some build tools leave."""
    shutil.rmtree(folder, ignore_errors=True)
    for parent, children, _ in os.walk(folder):
        for path in (Path(parent, child) for child in children):
            if not path.is_symlink():
                with suppress(OSError):
                    path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


def digest(file: Path) -> str:
    """Empty if there is no such file, or it cannot be read."""
    if not (os.access(file, os.R_OK) and file.is_file()):
        return ""
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
