"""The agent's files, watched through an index of the worker's own."""

import errno
import json
import os
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from orchestrator.domain.errors import DamagedWorkspaceError, GitError
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.disk import full_disk
from orchestrator.workspace.folders import digest
from orchestrator.workspace.git import nul_separated
from orchestrator.workspace.submodules import SubmoduleFiles

# Tools leave these behind even in a repository that does not ignore them.
NEVER_PART_OF_A_CHANGE = (
    *("__pycache__/", "*.pyc", ".pytest_cache/", ".mypy_cache/", ".ruff_cache/", ".hypothesis/"),
    *("*.egg-info/", ".coverage", ".venv/", "node_modules/", ".DS_Store"),
)
_MAX_EXCLUDED_ONE_BY_ONE = 500
_DELETION_SECONDS = 0.02
_CHANGED_AND_NEW = ("ls-files", "--modified", "--others", "--exclude-standard")
_BLOCK_BYTES = 1 << 20
_NO_SUCH_FILE = ".orchestrator-placeholder"


@dataclass(frozen=True)
class Snapshot:
    tree: str
    left_out: tuple[str, ...]
    """Changed files that would take the change past its size limit."""
    linked_checkouts: tuple[str, ...]
    """New submodules and worktrees. A commit could hold neither their files nor their history."""
    refused: tuple[str, ...]
    """A line for each file or folder that git cannot add, with git's reason."""


class WorkingFiles:
    def __init__(
        self, folder: Path, clone: Clone, start: str, max_bytes: int, left_out: Sequence[str] = ()
    ) -> None:
        """`left_out` are more patterns of new files that are no part of the change."""
        self.folder = folder
        self._patterns = (*NEVER_PART_OF_A_CHANGE, *left_out)
        self._clone = clone
        self._git = clone.on(folder)
        self._start = start
        self._max_bytes = max_bytes
        self._setup_record = clone.folder / "changed-by-setup.json"
        self.in_submodules = SubmoduleFiles(folder, clone.on, clone.folder / "submodules.json")
        self._changed_by_setup: dict[str, str] = {}
        self._sizes: dict[str, int] = {}
        self._tree: str | None = None
        self.is_open = False

    @property
    def is_set_up(self) -> bool:
        return self._setup_record.exists() and self.in_submodules.is_known and self._is_intact

    @property
    def _is_intact(self) -> bool:
        return (self.folder / ".git/HEAD").is_file()

    def create(self, branch: str, origin: str) -> None:
        self._setup_record.unlink(missing_ok=True)
        self._remove_stale_locks()
        self._clone.check_out(self.folder, branch, origin, self._start)
        # The fresh index knows every file's size and time, which saves reading them all.
        shutil.copy2(self.folder / ".git/index", self._clone.folder / "index")
        self._exclude([])
        if self._clone.files_of(self._start).has_submodules:
            self.in_submodules.list_in_new_checkout()

    def finish_setup(self, checkpoint: str) -> None:
        """Keep what `setup` made out of the change, then bring back the checkpoint's files."""
        made, changed = self._made_and_changed_by_setup()
        self._exclude(made)
        self.in_submodules.remember()
        if checkpoint != self._start:
            self._take_from(
                checkpoint, [c.path for c in self._clone.changes(self._start, checkpoint)]
            )
        self._record_setup(changed)

    def open(self) -> None:
        self._remove_stale_locks()
        self.is_open = True
        self._changed_by_setup = json.loads(self._setup_record.read_text())
        self._tree = self._git("write-tree")
        self._sizes = {
            change.path: self._size(change.path) or 0
            for change in self._clone.changes(self._start, self._tree)
        }

    def snapshot(self) -> Snapshot:
        """The files as they are now, uncommitted and new ones too. Ignored ones are left out.

        `git add` would do, but it runs git inside nested repositories, with their configuration.
        """
        self._refuse_if_deleted([])
        listed, unreadable = self._changed_and_new()
        linked = tuple(path for path in listed if path.endswith("/"))
        listed = [path for path in listed if path not in linked]
        sizes = {path: self._size(path) for path in listed if self._is_agents_change(path)}
        gone = [path for path, size in sizes.items() if size is None]
        self._refuse_if_deleted(gone)
        present = {path: size for path, size in sizes.items() if size is not None}
        self._update_index(["--force-remove"], gone)
        self._sizes |= {path: 0 for path in gone if not path.endswith(_NO_SUCH_FILE)}

        room = self._max_bytes - sum(n for path, n in self._sizes.items() if path not in present)
        taken, left_out = [], []
        for path in sorted(present, key=present.__getitem__):
            room -= present[path]
            if room >= 0:
                taken.append(path)
                self._sizes[path] = present[path]
            else:
                left_out.append(path)
        refused = self._add(taken)
        if any(Path(path).name == ".gitignore" for path in taken):
            self._drop_newly_ignored()
        self._tree = self._tree or self._git("write-tree")
        return Snapshot(self._tree, tuple(left_out), linked, (*refused, *unreadable))

    @contextmanager
    def leaving_out_what_is_made(self) -> Iterator[list[str]]:
        """For a service's own files. Its new folders are left out whole, as it goes on writing.

        The list that it yields then has the new paths.
        """
        untracked = ("ls-files", "--others", "--exclude-standard", "--directory")
        before = set(self._git.paths(*untracked))
        made: list[str] = []
        try:
            yield made
        finally:
            made += [path for path in self._git.paths(*untracked) if path not in before]
            self._exclude(made, keep=True)
            self._record_setup(self._changed_by_setup | self._modified())

    @property
    def changed_paths(self) -> list[str]:
        """As of the last snapshot."""
        return list(self._sizes)

    def holds(self, path: str, text: str) -> bool:
        """Whether the text is in the file, in its name or in its target as a link."""
        file = self.folder / path
        if text in path or file.is_symlink():
            return text in path or text in str(file.readlink())
        return bool(self._size(path)) and _has_bytes(file, os.fsencode(text))

    def undo(self, paths: list[str]) -> None:
        """Put the paths back as they were at the start."""
        self._take_from(self._start, paths)

    def _refuse_if_deleted(self, gone: list[str]) -> None:
        """Or "every file deleted" would replace the only checkpoint."""
        # What deletes the folder may be in the middle of it.
        left = None
        while gone and left != (left := self._git.paths("ls-files", "--deleted")):
            time.sleep(_DELETION_SECONDS)
        is_empty = len(gone) > 1 and set(self._git.paths("ls-files")) <= set(left or ())
        if is_empty or not self._is_intact:
            self._setup_record.unlink(missing_ok=True)
            raise DamagedWorkspaceError(f"{self.folder} was deleted, and will be made anew")

    def _add(self, paths: list[str]) -> list[str]:
        """Adds what git will take, and says why it would not take the rest."""
        try:
            self._update_index(["--add", "--remove", "--replace"], paths)
        except GitError as error:
            if len(paths) > 1:
                return self._add(paths[: len(paths) // 2]) + self._add(paths[len(paths) // 2 :])
            if full_disk(self._clone.folder) or os.strerror(errno.ENOSPC) in str(error):
                raise
            # These raise if the clone is at fault, and not the file.
            self._git("write-tree")
            self._git("hash-object", "-w", "--stdin", stdin=os.urandom(8))
            return [f"{paths[0]}: {str(error).removeprefix('git update-index failed: ')}"]
        return []

    def _changed_and_new(self) -> tuple[list[str], list[str]]:
        """The files, and git's warning for each folder that it cannot read.

        Git lists a new folder with a `.git` folder, such as `cargo new` makes, as one path, unless
        the index has an entry in it. So it is given one, for a file that does not exist, and the
        snapshot then removes that like any other.
        """
        entered: set[str] = set()
        while True:
            listed, warnings = self._git.paths_and_warnings(*_CHANGED_AND_NEW)
            folders = {path for path in listed if path.endswith("/")} - entered
            if not (nested := [p for p in folders if (self.folder / p / ".git").is_dir()]):
                return listed, [line for line in warnings if "could not open directory" in line]
            blob = self._git("hash-object", "-w", "--stdin")
            entries = [f"100644 {blob}\t{path}{_NO_SUCH_FILE}" for path in nested]
            self._git(
                "update-index", "--replace", "-z", "--index-info", stdin=nul_separated(entries)
            )
            entered.update(nested)

    def _modified(self) -> dict[str, str]:
        return {p: digest(self.folder / p) for p in self._git.paths("ls-files", "--modified")}

    def _record_setup(self, changed: dict[str, str]) -> None:
        self._changed_by_setup = changed
        unfinished = self._setup_record.with_suffix(".tmp")
        unfinished.write_text(json.dumps(changed))
        unfinished.replace(self._setup_record)

    def _made_and_changed_by_setup(self) -> tuple[list[str], dict[str, str]]:
        """File by file, so that the agent can add its own beside them, unless there are many."""
        tagged = [(line[0], line[2:]) for line in self._git.paths(*_CHANGED_AND_NEW, "-t")]
        made = [path for tag, path in tagged if tag == "?"]
        if len(made) > _MAX_EXCLUDED_ONE_BY_ONE:
            untracked = ("ls-files", "--others", "--exclude-standard")
            made = self._git.paths(*untracked, "--directory", "--no-empty-directory")
        return made, {path: digest(self.folder / path) for tag, path in tagged if tag != "?"}

    def _take_from(self, commit: str, paths: list[str]) -> None:
        # Where a file and a folder have swapped places, git wants only the outer path.
        listed = set(paths)
        if paths := [p for p in paths if listed.isdisjoint(map(str, Path(p).parents))]:
            self._git(
                *("--literal-pathspecs", "restore", f"--source={commit}", "--staged", "--worktree"),
                *("--no-recurse-submodules", "--pathspec-from-file=-", "--pathspec-file-nul"),
                stdin=nul_separated(paths),
            )
            self._tree = None

    def _is_agents_change(self, path: str) -> bool:
        if path in self._sizes or path not in self._changed_by_setup:
            return True
        return digest(self.folder / path) != self._changed_by_setup[path]

    def _drop_newly_ignored(self) -> None:
        """An earlier snapshot may have taken build output that has been ignored since."""
        changes = self._clone.changes(self._start, self._git("write-tree"))
        ignored = set(self._git.paths("ls-files", "--cached", "--ignored", "--exclude-standard"))
        dropped = [c.path for c in changes if c.status == "A" and c.path in ignored]
        self._update_index(["--force-remove"], dropped)
        self._sizes |= dict.fromkeys(dropped, 0)

    def _update_index(self, flags: list[str], paths: list[str]) -> None:
        if paths:
            self._git("update-index", *flags, "-z", "--stdin", stdin=nul_separated(paths))
            self._tree = None

    def _exclude(self, paths: list[str], *, keep: bool = False) -> None:
        literal = ["/" + re.sub(r"[\\*?\[ ]", r"\\\g<0>", p) for p in paths if "\n" not in p]
        (self._clone.folder / "info").mkdir(exist_ok=True)
        patterns = literal if keep else (*self._patterns, *literal)
        with (self._clone.folder / "info/exclude").open("ab" if keep else "wb") as file:
            file.write(os.fsencode("".join(f"{pattern}\n" for pattern in patterns)))

    def _size(self, path: str) -> int | None:
        """None if git would find no file there, as behind a symbolic link."""
        file = self.folder / path
        try:
            if file.parent.resolve() != file.parent:
                return None
            if file.is_symlink() or file.is_file():
                return file.lstat().st_size
            return 0 if file.is_dir() else None
        except PermissionError:
            return 0  # not gone, as git will find
        except (OSError, RuntimeError):
            return None

    def _remove_stale_locks(self) -> None:
        """A killed git leaves its lock behind."""
        (self._clone.folder / "index.lock").unlink(missing_ok=True)
        agents_lock = self.folder / ".git/index.lock"
        if agents_lock.resolve() == agents_lock and agents_lock.is_file():
            agents_lock.unlink()


def _has_bytes(file: Path, wanted: bytes) -> bool:
    with file.open("rb") as stream:
        window = b""
        while wanted not in window and (block := stream.read(_BLOCK_BYTES)):
            window = window[-len(wanted) :] + block
    return wanted in window
