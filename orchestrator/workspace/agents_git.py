"""The agent's own `.git`: what it has staged, stashed and committed there."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path

from orchestrator.domain.errors import GitError
from orchestrator.domain.text import one_line
from orchestrator.workspace import lfs
from orchestrator.workspace.clone import ID, Clone
from orchestrator.workspace.git import as_lines
from orchestrator.workspace.git_state import PACK, GitState, SavedGit, latest_tag, set_latest_tag
from orchestrator.workspace.git_view import GitView
from orchestrator.workspace.tree import blob_of

_DEPARTURE = re.compile(rf"\tcheckout: moving from {ID} to ")
# What git needs to go on with a merge, a cherry-pick, a revert or a rebase.
_OPERATION_FILES = ("MERGE_HEAD", "MERGE_MSG", "MERGE_MODE", "CHERRY_PICK_HEAD", "REVERT_HEAD")
_OPERATION_FOLDERS = ("rebase-merge", "rebase-apply", "sequencer")
_OPERATION_TIPS = ("_HEAD", "/onto", "/orig-head", "/autostash")


@dataclass(frozen=True)
class Stranded:
    """Work that only the agent's `.git` holds, and that a commit of its files would lack."""

    place: str
    paths: tuple[str, ...]
    is_superseded: bool = False
    """Whether the working tree has other changes to these paths, as after a further edit."""

    def __str__(self) -> str:
        return f"{self.place} ({one_line(', '.join(self.paths), 200)})"


class AgentsGit:
    """Reads and saves the agent's `.git`. While that is unchanged, no git process is started."""

    def __init__(
        self, clone: Clone, locate: Callable[[], Path], start: str, max_bytes: int
    ) -> None:
        self._clone, self._start, self._max_bytes = clone, start, max_bytes
        self.view = GitView(clone, clone.folder / "agents-git", locate)
        self._record = clone.folder / "git-after-setup.json"
        self._after_setup = self.state = GitState()
        self._version: object = None
        self._operation: dict[str, bytes] = {}
        self._packed: SavedGit | None = None
        self._stored: SavedGit | None = None
        self._tag: str | None = None

    def finish_setup(self) -> None:
        """Records what `setup` staged or committed, so it does not count as the agent's work."""
        self._after_setup = self.state = GitState()
        self._version = None
        self.read()
        self._record.write_text(json.dumps(asdict(self.state)))
        self._after_setup, self._version = self.state, None

    def open(self) -> None:
        if self._record.exists():
            self._after_setup = GitState(**json.loads(self._record.read_text()))
        if tag := latest_tag(self._clone):
            self.state = SavedGit.load(self._clone, tag).state
        self._version = None

    @property
    def entries(self) -> dict[str, str]:
        """What the agent has staged or committed, as of the last `read`."""
        by_setup = self._after_setup.entries
        return {p: entry for p, entry in self.state.entries.items() if by_setup.get(p) != entry}

    def read(self) -> bool:
        """Brings `state` up to date. Returns False if the agent's `.git` has not changed."""
        view, source = self.view, self.view.source
        names = [name for folder in _OPERATION_FOLDERS for name in source.files(folder)]
        files = {name: source.read(name) for name in (*_OPERATION_FILES, *names)}
        operation = {name: text for name, text in files.items() if text or name in names}
        watched = ("index", "HEAD", "packed-refs", "logs/HEAD", "logs/refs/stash")
        version = ([source.version(name) for name in watched], view.loose_refs(), operation)
        if version == self._version:
            return False
        state = self._read_state()
        if (state, operation) != (self.state, self._operation):
            self._packed = None
        self.state, self._operation, self._version = state, operation, version
        return True

    def save(self, untracked: list[str], lacking_filters: list[str]) -> str | None:
        """Stores the state for the next checkpoint. Returns its tag, or None if it is empty."""
        self._packed = self._packed or self._pack()
        state = replace(self._packed.state, untracked=untracked, lacking_filters=lacking_filters)
        saved = SavedGit(state, self._packed.files)
        if saved != self._stored:
            is_untouched = not saved.files and saved.state == replace(self._after_setup, refs={})
            self._tag = None if is_untouched else saved.store(self._clone)
            set_latest_tag(self._clone, self._tag)
            self._stored = saved
        return self._tag

    def stranded(self, tree: str, on_disk: Collection[str]) -> list[Stranded]:
        """Returns each stash, ref, commit or index that holds changes which `tree` lacks.

        `tree` has the files to be delivered. `on_disk` are paths that were left out of it.
        """
        state, known, found = self.state, self._known_commits, []
        tips = state.stash_commits | {
            re.sub("^refs/heads/", "the branch ", name): commit
            for name, commit in state.refs.items()
            if commit != state.head
        }
        for commit in state.detached_commits:
            if commit not in (state.head, *state.refs.values()):
                tips[f"the detached commit {commit[:12]}"] = commit
        for place, tip in tips.items():
            with suppress(GitError):  # `save` reports the commits that have objects missing
                changes = (
                    self._stashed(tip) if place.startswith("stash@") else self._own(tip, known)
                )
                if paths := self.view.missing_from(tree, changes):
                    found.append(Stranded(place, paths))
        with suppress(GitError):
            found += self._staged(tree, on_disk)
        return found

    def _stashed(self, stash: str) -> dict[str, str]:
        """Returns all that a stash changes. Its parents are HEAD, the index and untracked files."""
        view = self.view
        parents = view.git("rev-parse", f"{stash}^@").split()
        head, index, *untracked = parents if len(parents) > 1 else [f"{stash}^", stash]
        changes = view.changed(head, index) | view.changed(head, stash)
        for commit in untracked:
            changes |= {path: e for path, e in view.changed(head, commit).items() if blob_of(e)}
        return changes

    def _own(self, tip: str, known: list[str]) -> dict[str, str]:
        """What the tip's commits change, unless HEAD has them or copies of them."""
        git, state, others = self.view.git, self.state, as_lines(f"^{each}" for each in known)
        listed = ("--reverse", "--topo-order", "--cherry-pick", "--right-only", "--stdin")
        commits = git("rev-list", *listed, f"{state.head or state.start}...{tip}", stdin=others)
        if not commits:
            return {}
        before = git.maybe("rev-parse", "--verify", f"{commits.split()[0]}^") or state.start
        return self.view.changed(before, tip)

    def _staged(self, tree: str, on_disk: Collection[str]) -> Iterator[Stranded]:
        staged = {p: e for p, e in self.entries.items() if blob_of(e) and p not in on_disk}
        if not staged:
            return
        view, state = self.view, self.state
        committed = view.changed(state.fork, state.head or state.fork)
        edited = {path for path, entry in view.changed(state.fork, tree).items() if blob_of(entry)}
        places: dict[tuple[str, bool], list[str]] = {}
        for path in view.missing_from(tree, staged):
            place = "HEAD" if committed.get(path) == staged[path] else "the index"
            places.setdefault((place, path in edited), []).append(path)
        for (place, is_superseded), paths in places.items():
            yield Stranded(place, tuple(paths), is_superseded)

    @cached_property
    def _known_commits(self) -> list[str]:
        """The commits that any clone of the repository has, unless its branches are rewritten."""
        return [self._start, *self._clone.git("for-each-ref", "--format=%(objectname)").split()]

    def _read_state(self) -> GitState:
        view, start = self.view, self._start
        view.take_objects()
        refs, named = view.refs(), view.text("HEAD").strip()
        branch = named.removeprefix("ref: ") if named.startswith("ref: refs/") else ""
        head = refs.get(branch, named if re.fullmatch(ID, named) else "")
        shared = view.git.maybe("merge-base", start, head) if head not in ("", start) else None
        # The worker's clone confirms the fork point, since the agent's objects may be forged.
        fork = shared if shared and self._clone.contains(start, shared) else start
        entries, unmerged = self.state.entries, self.state.unmerged
        if view.take_index():
            entries, unmerged = view.staged(fork), view.git.paths("ls-files", "--unmerged")
        return GitState(
            start=start,
            head=head,
            branch=branch,
            refs={name: at for name, at in refs.items() if self._after_setup.refs.get(name) != at},
            stashes=view.reflog("refs/stash"),
            departures=[line for line in view.reflog("HEAD") if _DEPARTURE.search(line)],
            fork=fork,
            entries=entries,
            unmerged=unmerged,
        )

    def _pack(self) -> SavedGit:
        view = self.view
        kept, lost = self._within_limit(self._descriptions())
        files = dict(self._operation)
        if kept:
            files[PACK] = view.git.raw("pack-objects", "--stdout", "--quiet", stdin=as_lines(kept))
        if kept and view.source.files("lfs/objects", depth=2):
            room = self._max_bytes - sum(kept.values())
            small = (name for name, size in kept.items() if size < lfs.MAX_POINTER_BYTES)
            for path, size in lfs.pointed_to(view.git, small).items():
                if size > room:
                    lost.append(f"the large file {path} (it is over max_change_mb)")
                elif content := view.source.read(path, size):
                    files[path], room = content, room - size
        return SavedGit(replace(self.state, lost=lost), files)

    def _descriptions(self) -> dict[str, str]:
        """Maps the id of each git object to save to a description for messages."""
        state = self.state
        named = [(blob_of(entry), f"the staged {path}") for path, entry in state.entries.items()]
        named += [(line.split()[1], "a side of a conflict") for line in state.unmerged]
        for name, text in self._operation.items():
            if name.endswith(_OPERATION_TIPS):
                named += [(tip, name) for tip in re.findall(ID, text.decode(errors="replace"))]
        named += [(commit, "a detached commit") for commit in state.detached_commits]
        named += [(state.head, "HEAD"), *((at, name) for name, at in state.refs.items())]
        named += [(commit, name) for name, commit in state.stash_commits.items()]
        return {each: name for each, name in named if each and each != self._start}

    def _within_limit(self, descriptions: dict[str, str]) -> tuple[dict[str, int], list[str]]:
        """The objects to keep, with their sizes, and a line for each thing that is left out."""
        kept: dict[str, int] = {}
        lost = []
        pending = [list(descriptions)] if descriptions else []
        while pending:
            sizes = self.view.sizes(some := pending.pop(), self._known_commits)
            if sizes is not None and sum((kept | sizes).values()) <= self._max_bytes:
                kept |= sizes
            elif len(some) > 1:
                pending += [some[: len(some) // 2], some[len(some) // 2 :]]
            else:
                why = "git lacks a part of it" if sizes is None else "it is over max_change_mb"
                lost.append(f"{descriptions[some[0]]} ({why})")
        return kept, lost
