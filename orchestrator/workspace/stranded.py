"""Finds work that only the agent's `.git` holds, and that a commit of its files would lack."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass

from orchestrator.domain.errors import GitError
from orchestrator.domain.text import one_line
from orchestrator.workspace.git import as_lines
from orchestrator.workspace.git_state import GitState, commit_after, commit_before
from orchestrator.workspace.git_view import GitView
from orchestrator.workspace.tree import Tree, blob_of


@dataclass(frozen=True)
class Stranded:
    place: str
    paths: tuple[str, ...]
    is_superseded: bool = False
    """Whether the working tree has other changes to these paths, as after a further edit."""

    def __str__(self) -> str:
        return f"{self.place} ({one_line(', '.join(self.paths), 200)})"


def find_stranded(
    view: GitView, state: GitState, tree: str, known: list[str], on_disk: Collection[str]
) -> list[Stranded]:
    """Returns each stash, ref, commit or index that holds changes which `tree` lacks.

    `tree` has the files to be delivered. `on_disk` are paths that were left out of it.
    """
    found = []
    # Commits with missing objects are reported where the state is saved.
    for place, commit, is_stash in _tips(state):
        with suppress(GitError):
            changes = _stashed(view, commit) if is_stash else _own(view, state, commit, known)
            if paths := missing_from(view, tree, changes):
                found.append(Stranded(place, paths))
    with suppress(GitError):
        found += _staged(view, state, tree, on_disk)
    return found


def missing_from(view: GitView, tree: str, changes: dict[str, str]) -> tuple[str, ...]:
    """Returns the paths in `changes` for which the tree has different content."""
    files = Tree(view.git, tree)
    return tuple(p for p in changes if blob_of(files.entries.get(p, "")) != blob_of(changes[p]))


def _tips(state: GitState) -> Iterator[tuple[str, str, bool]]:
    for number, line in enumerate(reversed(state.stashes)):
        yield f"stash@{{{number}}}", commit_after(line), True
    for name, commit in state.refs.items():
        if commit != state.head:
            kind = "the branch " if name.startswith("refs/heads/") else ""
            yield kind + name.removeprefix("refs/heads/"), commit, False
    for commit in dict.fromkeys(map(commit_before, state.departures)):
        if commit not in (state.head, *state.refs.values()):
            yield f"the detached commit {commit[:12]}", commit, False


def _stashed(view: GitView, stash: str) -> dict[str, str]:
    """Returns all that a stash changes. Its parents are HEAD, the index and any untracked files."""
    parents = view.git("rev-parse", f"{stash}^@").split()
    head, index, *untracked = parents if len(parents) > 1 else [f"{stash}^", stash]
    changes = view.changed(head, index) | view.changed(head, stash)
    for commit in untracked:
        changes |= {path: e for path, e in view.changed(head, commit).items() if blob_of(e)}
    return changes


def _own(view: GitView, state: GitState, tip: str, known: list[str]) -> dict[str, str]:
    """What the tip's commits change, unless HEAD has them or copies of them."""
    others = as_lines(f"^{each}" for each in known)
    listed = ("rev-list", "--reverse", "--topo-order", "--cherry-pick", "--right-only", "--stdin")
    commits = view.git(*listed, f"{state.head or state.start}...{tip}", stdin=others).split()
    if not commits:
        return {}
    before = view.git.maybe("rev-parse", "--verify", f"{commits[0]}^") or state.start
    return view.changed(before, tip)


def _staged(
    view: GitView, state: GitState, tree: str, on_disk: Collection[str]
) -> Iterator[Stranded]:
    staged = {p: entry for p, entry in state.entries.items() if blob_of(entry) and p not in on_disk}
    if not staged:
        return
    committed = view.changed(state.fork, state.head or state.fork)
    edited = {path for path, entry in view.changed(state.fork, tree).items() if blob_of(entry)}
    places: dict[tuple[str, bool], list[str]] = {}
    for path in missing_from(view, tree, staged):
        place = "HEAD" if committed.get(path) == staged[path] else "the index"
        places.setdefault((place, path in edited), []).append(path)
    for (place, is_superseded), paths in places.items():
        yield Stranded(place, tuple(paths), is_superseded)
