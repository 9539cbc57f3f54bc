"""Puts a saved state of the agent's `.git` into a new checkout."""

from dataclasses import replace

from orchestrator.workspace.git import as_lines
from orchestrator.workspace.git_state import (
    PACK,
    STASH,
    GitState,
    SavedGit,
    commit_after,
    commit_before,
)
from orchestrator.workspace.git_view import GitView
from orchestrator.workspace.stranded import missing_from
from orchestrator.workspace.tree import blob_of, removal


def restore_in_place(view: GitView, saved: SavedGit) -> list[str]:
    """Restores the saved state exactly, and returns a line for each thing that is lost.

    The checkout must be at the start commit from which the state was saved.
    """
    state, lost = _unpack(view, saved)
    for path, content in saved.files.items():
        if path != PACK:
            view.source.write(path, content)
    _write_refs(view, state, state.refs)
    if state.branch or state.head:
        _write(view, "HEAD", f"ref: {state.branch}" if state.branch else state.head)
    if state.branch and state.head:
        _write(view, state.branch, state.head)
    elif state.branch:
        view.source.remove(state.branch)
    if state.entries or state.unmerged or state.fork != state.start:
        view.take_index()
        view.git("read-tree", "-i", "--reset", state.fork)
        conflicts = {line.partition("\t")[2]: removal(state.start) for line in state.unmerged}
        view.stage(state.entries | conflicts, state.unmerged)
    return lost


def restore_beside(view: GitView, saved: SavedGit, commit: str, branch: str) -> list[str]:
    """Restores the saved refs and stashes, but leaves the checkout's HEAD and index alone.

    This is for a checkout that has moved, as to another base. Work in the saved HEAD or index that
    `commit` lacks gets branches under `kept/`. Returns a line for each thing that is lost.
    """
    state, lost = _unpack(view, saved)
    for path, content in saved.files.items():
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
        if is_new and missing_from(view, commit, view.changed(state.fork, tip)):
            refs[f"refs/heads/kept/{name}-{tip[:8]}"] = tip
    _write_refs(view, state, refs)
    return lost


def _unpack(view: GitView, saved: SavedGit) -> tuple[GitState, list[str]]:
    """Adds the saved pack. Returns the state less its incomplete parts, and a list of losses."""
    state, lost = saved.state, list(saved.state.lost)
    if PACK in saved.files:
        view.add_pack(saved.files[PACK])
    known = view.git.objects([state.start, state.fork])

    def is_whole(commit: str, name: str) -> bool:
        if view.sizes([commit], known) is not None:
            return True
        if not saved.state.lost:
            lost.append(f"{name} (the repository no longer has its history)")
        return False

    blobs = {path: blob_of(entry) for path, entry in state.entries.items()}
    sides = {line: line.split()[1] for line in state.unmerged}
    present = {"", *view.git.objects(filter(None, [*blobs.values(), *sides.values()]))}
    entries = {path: entry for path, entry in state.entries.items() if blobs[path] in present}
    has_head = not state.head or is_whole(state.head, "HEAD")
    fork = state.fork if state.fork in known else ""
    return replace(
        state,
        head=state.head if has_head else fork,
        refs={name: at for name, at in state.refs.items() if is_whole(at, name)},
        stashes=[line for line in state.stashes if is_whole(commit_after(line), "a stash")],
        departures=[line for line in state.departures if is_whole(commit_before(line), "a commit")],
        entries=entries if fork else {},
        unmerged=[line for line in state.unmerged if sides[line] in present],
    ), lost


def _write_refs(view: GitView, state: GitState, refs: dict[str, str]) -> None:
    for name, commit in refs.items():
        _write(view, name, commit)
    if state.stashes:
        _write(view, STASH, commit_after(state.stashes[-1]))
        _write(view, f"logs/{STASH}", *state.stashes)
    if state.departures:
        _write(view, "logs/HEAD", *view.reflog("HEAD"), *state.departures)


def _write(view: GitView, path: str, *lines: str) -> None:
    view.source.write(path, as_lines(lines))
