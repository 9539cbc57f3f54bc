"""Temporary folders that do not outlive their worker for long."""

import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "orchestrator-worker-"
_LOCKED_MARK = "locked"
_SECONDS_TO_LOCK = 60


@contextmanager
def worker_folder() -> Iterator[Path]:
    """A private folder that stays locked while this process lives.

    It is under the system's temporary folder, as paths of Unix sockets must be short.
    """
    folder = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX)
        (folder / _LOCKED_MARK).touch()
        yield folder
    finally:
        remove_tree(folder)
        os.close(handle)


def remove_dead_workers_folders(beside: Path) -> None:
    for folder in beside.parent.glob(f"{_PREFIX}*"):
        # Locked, gone meanwhile, or another user's: all are reasons to leave it.
        with suppress(OSError):
            status = folder.lstat()
            has_had_time = time.time() - status.st_mtime > _SECONDS_TO_LOCK
            if status.st_uid == os.getuid() and (has_had_time or (folder / _LOCKED_MARK).exists()):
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
