"""A bare clone of a repository that this machine keeps, for work that belongs to no attempt."""

import fcntl
import hashlib
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from orchestrator.domain.errors import InputError
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.process_scope import ProcessScope


@contextmanager
def open_mirror(
    mirrors: Path, repo: str, login: Callable[[], Mapping[str, str]] = dict
) -> Iterator[Clone]:
    """Freshly fetched, and the caller's alone until the block ends."""
    root = mirrors / hashlib.sha256(repo.encode()).hexdigest()[:16]
    mirrors.mkdir(mode=0o700, parents=True, exist_ok=True)
    root.mkdir(mode=0o700, exist_ok=True)
    with (
        (root / "lock").open("w") as lock,
        tempfile.TemporaryDirectory() as folder,
        ProcessScope(Path(folder), time.time() + DAY_SECONDS) as scope,
    ):
        fcntl.flock(lock, fcntl.LOCK_EX)
        # The mark is missing after a crash or a fault, which may have left the clone unfit.
        clone, is_sound = Clone(root / "git", repo, scope, login), root / "sound"
        was_sound = is_sound.exists()
        is_sound.unlink(missing_ok=True)
        if was_sound:
            clone.fetch_all()
        else:
            clone.create()
        try:
            yield clone
        except InputError:
            is_sound.touch()
            raise
        is_sound.touch()


def remove_unused_mirrors(mirrors: Path) -> None:
    for lock in mirrors.glob("*/lock"):
        with suppress(OSError):
            if time.time() - lock.stat().st_mtime > DAY_SECONDS:
                remove_tree(lock.parent)
