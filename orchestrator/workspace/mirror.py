"""This machine's bare clone of a repository. It saves downloads, and serves work of no attempt."""

import fcntl
import hashlib
import math
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from orchestrator.domain.errors import GitError, InputError
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.workspace.clone import Clone, Committer
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.process_scope import ProcessScope
from orchestrator.workspace.repository import is_url

# A mirror is cloned afresh at this age, since objects that no branch needs pile up in it.
_MAX_AGE_SECONDS = 7 * DAY_SECONDS
_NOBODY_IN_PARTICULAR = Committer()


@contextmanager
def open_mirror(
    mirrors: Path,
    repo: str,
    login: Callable[[], Mapping[str, str]] = dict,
    committer: Committer = _NOBODY_IN_PARTICULAR,
) -> Iterator[Clone]:
    """Yields the repository's mirror, freshly fetched and locked until the block ends."""
    root = _root(mirrors, repo)
    with (
        (root / "lock").open("w") as lock,
        tempfile.TemporaryDirectory() as folder,
        ProcessScope(Path(folder), time.time() + DAY_SECONDS) as scope,
    ):
        fcntl.flock(lock, fcntl.LOCK_EX)
        # The `sound` file is missing after a crash or a fault, which may have damaged the clone.
        clone, is_sound = Clone(root / "git", repo, scope, login, committer), root / "sound"
        was_sound = is_sound.exists() and _age(root / "git/config") < _MAX_AGE_SECONDS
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


def clone_through_mirror(clone: Clone, mirrors: Path, repo: str, scope: ProcessScope) -> None:
    """Creates the clone, copying from the mirror only objects that the repository's refs reach."""
    if not is_url(repo):
        clone.create()
        return
    root = _root(mirrors, repo)
    if (root / "git").is_dir():
        with suppress(GitError):  # the mirror may be damaged, or in the middle of being remade
            clone.create_with_objects_of(root / "git")
            return
    clone.create()
    with (root / "lock").open("w") as lock, suppress(BlockingIOError):
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        (root / "sound").unlink(missing_ok=True)
        Clone(root / "git", str(clone.folder), scope).create()
        (root / "sound").touch()


def remove_unused_mirrors(mirrors: Path) -> None:
    for lock in mirrors.glob("*/lock"):
        if _age(lock) > DAY_SECONDS:
            remove_tree(lock.parent)


def _root(mirrors: Path, repo: str) -> Path:
    root = mirrors / hashlib.sha256(repo.encode()).hexdigest()[:16]
    mirrors.mkdir(mode=0o700, parents=True, exist_ok=True)
    root.mkdir(mode=0o700, exist_ok=True)
    return root


def _age(file: Path) -> float:
    with suppress(OSError):
        return time.time() - file.stat().st_mtime
    return math.inf
