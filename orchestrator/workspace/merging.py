"""Makes new trees out of commits, in the worker's clone."""

from collections.abc import Collection
from dataclasses import replace

from orchestrator.domain.errors import GitError
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.git import NO_LFS_FILTER, nul_separated


def merged_tree(clone: Clone, ours: str, theirs: str) -> str | None:
    """None if the two conflict."""
    files, index = clone.folder.with_name("merge"), clone.folder / "merge-index"
    remove_tree(files)
    files.mkdir()
    index.unlink(missing_ok=True)
    git = clone.on(files).with_settings([*NO_LFS_FILTER, "core.splitIndex=false"])
    git = replace(git, variables={"GIT_INDEX_FILE": str(index)})
    head = (clone.folder / "HEAD").read_bytes()
    try:
        git("checkout", "--force", "--detach", ours)
        try:
            git("merge", "--no-ff", "--no-verify-signatures", "-m", "Merge", theirs)
        except GitError:
            if git("ls-files", "--unmerged"):
                return None
            raise
        return clone.tree_of("HEAD")
    finally:
        # Git LFS takes its server from the `.lfsconfig` at HEAD, which no agent may choose.
        (clone.folder / "HEAD").write_bytes(head)
        remove_tree(files)


def with_change(clone: Clone, onto: str, before: str, after: str) -> str | None:
    """The tree of `onto` with the change from `before` to `after`, or None if they conflict."""
    ours, theirs = (clone.checkpoint(clone.tree_of(each), [before]) for each in (onto, after))
    return merged_tree(clone, ours, theirs)


def holds_change(clone: Clone, commit: str, before: str, after: str) -> bool:
    """Whether the commit's files have the whole change, however it got there."""
    return with_change(clone, commit, before, after) == clone.tree_of(commit)


def with_paths(clone: Clone, onto: str, source: str, paths: Collection[str]) -> str:
    """The tree of `onto`, with these paths as `source` has them."""
    if not paths:
        return clone.tree_of(onto)
    index = clone.folder / "partial-index"
    index.with_suffix(".lock").unlink(missing_ok=True)
    git = replace(clone.git, variables={"GIT_INDEX_FILE": str(index)})
    fields, entries = git.paths("diff-tree", "-r", "--raw", "--no-renames", onto, source), []
    for facts, path in zip(fields[::2], fields[1::2], strict=True):
        _, mode, _, blob, _ = facts.split()
        entries += [f"{mode} {blob}\t{path}"] if path in paths else []
    git("read-tree", onto)
    git("update-index", "--replace", "-z", "--index-info", stdin=nul_separated(entries))
    return git("write-tree")
