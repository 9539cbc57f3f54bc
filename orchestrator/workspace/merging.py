"""Makes new trees out of commits, in the worker's clone."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from orchestrator.domain.errors import GitError
from orchestrator.domain.jobs import Conflict
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.git import Git, filter_off
from orchestrator.workspace.tree import SUBMODULE

_SETTINGS = (
    *filter_off("lfs"),
    *("core.sparseCheckout=true", "core.sparseCheckoutCone=false"),
    *("merge.conflictStyle=merge", "rerere.enabled=false", "merge.directoryRenames=true"),
)


@dataclass(frozen=True)
class Merge:
    tree: str
    """The merged tree. Files that conflict have conflict markers."""
    conflicts: tuple[Conflict, ...] = ()
    conflicted_submodules: tuple[str, ...] = ()

    @property
    def clean_tree(self) -> str | None:
        return None if self.conflicts else self.tree


def merge(clone: Clone, ours: str, theirs: str, *, exactly: bool = False) -> Merge:
    """`exactly` turns off the attributes' merge drivers, which could drop or repeat a side."""
    files = clone.folder.with_name("merge")
    remove_tree(files)
    files.mkdir()
    # A sparse checkout writes only files that conflict, and `.gitattributes` for merge drivers.
    (clone.folder / "info").mkdir(exist_ok=True)
    (clone.folder / "info/sparse-checkout").write_text(".gitattributes\n")
    (attributes := clone.folder / "info/attributes").write_text("* merge\n" * exactly)
    git = clone.on(files).with_settings(_SETTINGS).with_empty_index(clone.folder / "merge-index")
    head = (clone.folder / "HEAD").read_bytes()
    try:
        git("checkout", "--force", "--detach", ours)
        try:
            git("merge", "--no-ff", "--no-verify-signatures", "-m", "Merge", theirs)
        except GitError:
            if not (unmerged := git.paths("ls-files", "--unmerged")):
                raise
            return _conflicted(git, unmerged)
        return Merge(clone.tree_of("HEAD"))
    finally:
        attributes.unlink()
        # Git LFS takes its server from the `.lfsconfig` at HEAD, which no agent may choose.
        (clone.folder / "HEAD").write_bytes(head)
        remove_tree(files)


def _conflicted(git: Git, unmerged: list[str]) -> Merge:
    """`unmerged` has a line for each stage of each path. Stage 2 is ours, and 3 is theirs."""
    blobs: dict[str, dict[str, str]] = {}
    submodules = set()
    for facts, _, path in (line.partition("\t") for line in unmerged):
        mode, blob, stage = facts.split()
        blobs.setdefault(path, {})[stage] = blob
        if mode == SUBMODULE:
            submodules.add(path)
    git.update_index(blobs, "--add", "--remove")
    git.update_index(submodules, "--force-remove")
    conflicts = tuple(Conflict(path, ids.get("2"), ids.get("3")) for path, ids in blobs.items())
    return Merge(git("write-tree"), conflicts, tuple(sorted(submodules)))


def with_change(
    clone: Clone, onto: str, before: str, after: str, *, exactly: bool = False
) -> Merge:
    """Applies the change from `before` to `after` to `onto`, as a cherry-pick would."""
    if clone.tree_of(onto) == clone.tree_of(before):
        return Merge(clone.tree_of(after))
    ours, theirs = (clone.checkpoint(clone.tree_of(each), [before]) for each in (onto, after))
    return merge(clone, ours, theirs, exactly=exactly)


def own_start(clone: Clone, start: str, head: str, base: str) -> str:
    """Where a branch's own change starts, though people may have merged the base into it since."""
    fork = clone.fork_point(base, head)
    if fork is None:
        return start
    if clone.git("rev-list", "-1", "--no-merges", start, f"^{head}", "--"):
        return fork  # the branch was rewritten, and no longer has its old start
    if clone.contains(start, fork):
        return start
    both = None if clone.contains(fork, start) else merge(clone, fork, start).clean_tree
    return clone.checkpoint(both, [fork, start]) if both else fork


def holds_change(clone: Clone, commit: str, before: str, after: str) -> bool:
    """Whether the commit's files hold the whole change from `before` to `after`, by any route."""
    paths = set(clone.changed_paths(before, after))
    # A file that is absent may only have been moved, which takes a merge to find out.
    deleted = clone.changed_paths(before, after, "D")
    if not deleted and paths.isdisjoint(clone.changed_paths(after, commit)):
        return True
    if not paths.issubset(clone.changed_paths(before, commit)):
        return False
    merged = with_change(clone, commit, before, after, exactly=True)
    return merged.clean_tree == clone.tree_of(commit)


def with_paths(clone: Clone, onto: str, source: str, paths: Collection[str]) -> str:
    """The tree of `onto`, with these paths as `source` has them."""
    changed = clone.git.changed_entries("diff-tree", "-r", onto, source)
    return with_entries(clone, onto, {p: entry for p, entry in changed.items() if p in paths})


def with_entries(clone: Clone, onto: str, entries: Mapping[str, str]) -> str:
    """The tree of `onto`, with another mode and id for each of these paths."""
    if not entries:
        return clone.tree_of(onto)
    git = clone.git.with_empty_index(clone.folder / "partial-index")
    git("read-tree", onto)
    git.set_entries(entries)
    return git("write-tree")
