"""Lets git read a checkout's `.git` without obeying anything that is configured there.

Git runs in a repository of the worker's own, which is given copies of the checkout's objects and
index. It never sees the checkout's configuration, hooks, alternates or symlinks, so no object
outside the ticket's clones can be reached by its id.
"""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from orchestrator.domain.errors import GitError
from orchestrator.workspace.clone import ID, Clone
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.git import Git, as_lines
from orchestrator.workspace.tree import Tree, blob_of
from orchestrator.workspace.untrusted_folder import UntrustedFolder, is_plain_path

STASH = "refs/stash"
_OBJECT = re.compile(r"objects/([0-9a-f]{2}/[0-9a-f]+|pack/pack-[0-9a-f]+\.(pack|idx))")
_PACKED_REF = re.compile(rf"^({ID}) (refs/\S+)$", re.M)
_REFLOG_LINE = re.compile(rf"^{ID} {ID} .*$", re.M)


class GitView:
    def __init__(self, clone: Clone, folder: Path, locate: Callable[[], Path]) -> None:
        """`folder` is for the worker's repository. `locate` gives the checkout's `.git`."""
        self._clone, self._folder, self._locate = clone, folder, locate

    @property
    def source(self) -> UntrustedFolder:
        return UntrustedFolder(self._locate())

    @cached_property
    def git(self) -> Git:
        """The scratch repository is made anew for each attempt, so no crash leaves it damaged."""
        clone, folder = self._clone, self._folder
        remove_tree(folder)
        hashes = f"--object-format={clone.git('rev-parse', '--show-object-format')}"
        folder.mkdir()
        git = replace(clone.git, folder=folder, options=[f"--git-dir={folder}"])
        git("init", "--quiet", "--bare", "--template=", hashes)
        (folder / "objects/info/alternates").write_text(f"{clone.folder}/objects\n")
        if (clone.folder / "shallow").exists():
            (folder / "shallow").write_bytes((clone.folder / "shallow").read_bytes())
        return git

    def text(self, path: str) -> str:
        return os.fsdecode(self.source.read(path))

    def write(self, path: str, *lines: str) -> None:
        self.source.write(path, as_lines(lines))

    def reflog(self, ref: str) -> list[str]:
        return _REFLOG_LINE.findall(self.text(f"logs/{ref}"))

    def loose_refs(self) -> dict[str, str]:
        names = (name for name in self.source.files("refs") if _is_own(name))
        refs = {name: self.text(name).strip() for name in names if not name.endswith(".lock")}
        return {name: value for name, value in refs.items() if re.fullmatch(ID, value)}

    def refs(self) -> dict[str, str]:
        packed = _PACKED_REF.findall(self.text("packed-refs"))
        return {name: value for value, name in packed if _is_own(name)} | self.loose_refs()

    def take_objects(self) -> None:
        folder, source = self.git.folder, self.source
        for path in source.files("objects", depth=1):
            if _OBJECT.fullmatch(path) and not (folder / path).exists():
                source.copy(path, folder / path)

    def take_index(self) -> bool:
        """Copies the checkout's index. Returns False if it has none that git can read."""
        git, source = self.git, self.source
        for name in source.files(depth=0):
            if name.startswith("sharedindex.") and not (self._folder / name).exists():
                source.copy(name, self._folder / name)
        is_copied = source.copy("index", self._folder / "index")
        return is_copied and git.maybe("ls-files", "--unmerged") is not None

    def staged(self, since: str) -> dict[str, str]:
        """The mode and id of each index entry that differs from `since`, except for conflicts."""
        return _plain(self.git.changed_entries("diff-index", "--cached", since))

    def changed(self, before: str, after: str) -> dict[str, str]:
        return _plain(self.git.changed_entries("diff-tree", "-r", before, after))

    def missing_from(self, tree: str, changes: dict[str, str]) -> tuple[str, ...]:
        """Returns the paths in `changes` for which the tree has different content."""
        files = Tree(self.git, tree)
        return tuple(p for p in changes if blob_of(files.entries.get(p, "")) != blob_of(changes[p]))

    def stage(self, entries: dict[str, str], unmerged: Iterable[str] = ()) -> None:
        """Changes the worker's copy of the index, and gives the checkout the result."""
        self.git.set_entries(entries, unmerged)
        self._give("index")

    def add_pack(self, pack: bytes) -> None:
        """Adds the pack to the worker's repository and to the checkout's."""
        name = self.git("index-pack", "--stdin", stdin=pack).split()[-1]
        for kind in ("pack", "idx"):
            self._give(f"objects/pack/pack-{name}.{kind}")

    def sizes(self, ids: Iterable[str], known: Iterable[str]) -> dict[str, int] | None:
        """Returns the size of each object that `ids` add to `known`, or None if any is missing."""
        wanted = as_lines([*ids, *(f"^{each}" for each in known)])
        try:
            added = self.git("rev-list", "--objects", "--no-object-names", "--stdin", stdin=wanted)
            sizes = {name: size for name, (_, size) in self.git.objects(added.split()).items()}
        except GitError:
            return None
        return sizes if sizes.keys() == set(added.split()) else None

    def _give(self, path: str) -> None:
        self.source.write(path, (self._folder / path).read_bytes())


def _plain(entries: dict[str, str]) -> dict[str, str]:
    return {path: entry for path, entry in entries.items() if is_plain_path(path)}


def _is_own(ref: str) -> bool:
    """The stash is saved through its reflog, and the remote's branches come with every clone."""
    return is_plain_path(ref) and ref != STASH and not ref.startswith("refs/remotes/")
