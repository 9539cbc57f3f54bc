"""What the agent has done in its `.git`, as a checkpoint keeps it and a new checkout gets it back.

The state is a zip archive in one blob, so none of the agent's objects enters the worker's clone. A
tag names the blob, and travels in the checkpoint's pack.
"""

import io
import json
import zipfile
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from orchestrator.workspace.clone import Clone
from orchestrator.workspace.folders import write_whole
from orchestrator.workspace.git import Git, as_lines
from orchestrator.workspace.git_view import STASH, GitView
from orchestrator.workspace.tree import blob_of, removal

PACK = "objects.pack"
_LATEST_TAG = "agents-git-tag"
_MANIFEST = "manifest.json"


@dataclass(frozen=True)
class GitState:
    start: str = ""
    head: str = ""
    """The commit that HEAD is at. Empty on a branch that has no commit yet."""
    branch: str = ""
    """The ref that HEAD names. Empty if HEAD is detached."""
    refs: dict[str, str] = field(default_factory=dict)
    """The refs that the agent made or moved, except for the stash."""
    stashes: list[str] = field(default_factory=list)
    """The lines of the stash's reflog, oldest first."""
    departures: list[str] = field(default_factory=list)
    """The lines of HEAD's reflog at which it left a detached commit."""
    fork: str = ""
    """The last commit that HEAD shares with the start. `entries` are changes to its files."""
    entries: dict[str, str] = field(default_factory=dict)
    """The mode and the id of each path that is staged or committed."""
    unmerged: list[str] = field(default_factory=list)
    """The index's conflicted entries, as `git ls-files --unmerged` prints them."""
    untracked: list[str] = field(default_factory=list)
    """Files that left the index, and are still in the working tree as they were at the start."""
    lacking_filters: list[str] = field(default_factory=list)
    """The repository's filters that the worker lacked, whose files were stored unfiltered."""
    lost: list[str] = field(default_factory=list)
    """A line for each thing that could not be kept, with the reason."""

    @property
    def stash_commits(self) -> dict[str, str]:
        return {f"stash@{{{n}}}": commit_after(line) for n, line in enumerate(self.stashes[::-1])}

    @property
    def detached_commits(self) -> list[str]:
        return list(dict.fromkeys(map(commit_before, self.departures)))


@dataclass(frozen=True)
class SavedGit:
    state: GitState
    files: Mapping[str, bytes]
    """Files by their paths in `.git`: a pack, LFS files, and the state of a merge or a rebase."""

    def store(self, clone: Clone) -> str:
        """Writes the archive into the clone. Returns its tag's id, the same for equal content."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            manifest = json.dumps(asdict(self.state)).encode()
            for name, content in {_MANIFEST: manifest, **self.files}.items():
                archive.writestr(zipfile.ZipInfo(name), content)
        blob = clone.git("hash-object", "-w", "--stdin", stdin=buffer.getvalue())
        tag = f"object {blob}\ntype blob\ntag agents-git\ntagger {Git.identity} 0 +0000\n\n"
        return clone.git("mktag", stdin=tag.encode())

    @classmethod
    def load(cls, clone: Clone, tag: str) -> Self:
        with zipfile.ZipFile(io.BytesIO(clone.git.raw("cat-file", "blob", tag))) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        return cls(GitState(**json.loads(files.pop(_MANIFEST))), files)

    def restore_in_place(self, view: GitView) -> list[str]:
        """Restores all, in a checkout at the state's own start. Returns a line for each loss."""
        state, lost = self._unpack(view)
        for path, content in self.files.items():
            if path != PACK:
                view.source.write(path, content)
        _write_refs(view, state, state.refs)
        if state.branch or state.head:
            view.write("HEAD", f"ref: {state.branch}" if state.branch else state.head)
        if state.branch and state.head:
            view.write(state.branch, state.head)
        elif state.branch:
            view.source.remove(state.branch)
        if state.entries or state.unmerged or state.fork != state.start:
            view.take_index()
            view.git("read-tree", "-i", "--reset", state.fork)
            conflicts = {line.partition("\t")[2]: removal(state.start) for line in state.unmerged}
            view.stage(state.entries | conflicts, state.unmerged)
        return lost

    def restore_beside(self, view: GitView, commit: str, branch: str) -> list[str]:
        """Restores only refs and stashes, in a checkout that has moved, as to another base.

        Work in the saved HEAD or index that `commit` lacks gets branches under `kept/`. Returns a
        line for each loss.
        """
        state, lost = self._unpack(view)
        for path, content in self.files.items():
            if path.startswith("lfs/"):
                view.source.write(path, content)
        refs = dict(state.refs)
        tips = {"head": state.head, "branch": refs.pop(f"refs/heads/{branch}", "")}
        if state.entries:
            view.git("read-tree", state.fork)
            view.git.set_entries(state.entries)
            parent, tree = state.head or state.fork, view.git("write-tree")
            if view.changed(parent, tree):
                tips["staged"] = view.git("commit-tree", "-p", parent, "-m", "Staged", tree)
                wanted = as_lines([tips["staged"], f"^{parent}"])
                view.add_pack(view.git.raw("pack-objects", "--revs", "--stdout", stdin=wanted))
        for name, tip in tips.items():
            is_new = tip and tip not in refs.values()
            if is_new and view.missing_from(commit, view.changed(state.fork, tip)):
                refs[f"refs/heads/kept/{name}-{tip[:8]}"] = tip
        _write_refs(view, state, refs)
        return lost

    def _unpack(self, view: GitView) -> tuple[GitState, list[str]]:
        """Adds the saved pack. Returns the state less its incomplete parts, and the losses."""
        state, lost = self.state, list(self.state.lost)
        if PACK in self.files:
            view.add_pack(self.files[PACK])
        known = view.git.objects([state.start, state.fork])

        def is_whole(commit: str, name: str) -> bool:
            if view.sizes([commit], known) is not None:
                return True
            if not state.lost:
                lost.append(f"{name} (the repository no longer has its history)")
            return False

        blobs = {path: blob_of(entry) for path, entry in state.entries.items()}
        sides = {line: line.split()[1] for line in state.unmerged}
        present = {"", *view.git.objects(filter(None, [*blobs.values(), *sides.values()]))}
        fork = state.fork if state.fork in known else ""
        return replace(
            state,
            head=state.head if not state.head or is_whole(state.head, "HEAD") else fork,
            refs={name: at for name, at in state.refs.items() if is_whole(at, name)},
            stashes=[line for line in state.stashes if is_whole(commit_after(line), "a stash")],
            departures=[at for at in state.departures if is_whole(commit_before(at), "a commit")],
            entries={
                p: entry for p, entry in state.entries.items() if fork and blobs[p] in present
            },
            unmerged=[line for line in state.unmerged if sides[line] in present],
        ), lost


def _write_refs(view: GitView, state: GitState, refs: dict[str, str]) -> None:
    for name, commit in refs.items():
        view.write(name, commit)
    if state.stashes:
        view.write(STASH, commit_after(state.stashes[-1]))
        view.write(f"logs/{STASH}", *state.stashes)
    if state.departures:
        view.write("logs/HEAD", *view.reflog("HEAD"), *state.departures)


def latest_tag(clone: Clone) -> str | None:
    """Returns the tag of the saved state for the next checkpoint, from a ticket's own clone."""
    record = clone.folder / _LATEST_TAG
    return (record.read_text() or None) if record.exists() else None


def set_latest_tag(clone: Clone, tag: str | None) -> None:
    write_whole(clone.folder / _LATEST_TAG, tag or "")


def commit_after(reflog_line: str) -> str:
    return reflog_line.split()[1]


def commit_before(reflog_line: str) -> str:
    return reflog_line.split()[0]
