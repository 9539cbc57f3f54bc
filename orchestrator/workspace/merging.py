"""Makes new trees out of commits, in the worker's clone."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import accumulate

from orchestrator.domain import diffs
from orchestrator.domain.errors import GitError
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.git import NO_LFS_FILTER, nul_separated
from orchestrator.workspace.patches import FilePatch, Patch, open_patch

_MAX_COMMITS_SEARCHED = 30
_MAX_PATHS_SEARCHED = 200
# Fewer changed characters than this could be anybody's.
_LEAST_DISTINCTIVE = 20
_MAX_COMPARED_BYTES = 2_000_000


@dataclass(frozen=True)
class Merge:
    tree: str
    """With conflict markers, where there are conflicts."""
    conflicts: tuple[str, ...]

    @property
    def clean_tree(self) -> str | None:
        return None if self.conflicts else self.tree


def merge(clone: Clone, ours: str, theirs: str) -> Merge:
    files, index = clone.folder.with_name("merge"), clone.folder / "merge-index"
    remove_tree(files)
    files.mkdir()
    for left in (index, index.with_suffix(".lock")):
        left.unlink(missing_ok=True)
    # Sparse, so that only files with conflicts are written, and those that choose a way to merge.
    (clone.folder / "info").mkdir(exist_ok=True)
    (clone.folder / "info/sparse-checkout").write_text(".gitattributes\n")
    settings = [
        "core.splitIndex=false",
        "core.sparseCheckout=true",
        "core.sparseCheckoutCone=false",
    ]
    settings += ["merge.conflictStyle=merge", "rerere.enabled=false", "merge.directoryRenames=true"]
    git = clone.on(files).with_settings([*NO_LFS_FILTER, *settings])
    git = replace(git, variables={"GIT_INDEX_FILE": str(index)})
    head = (clone.folder / "HEAD").read_bytes()
    try:
        git("checkout", "--force", "--detach", ours)
        try:
            git("merge", "--no-ff", "--no-verify-signatures", "-m", "Merge", theirs)
        except GitError:
            unmerged = {line.partition("\t")[2] for line in git.paths("ls-files", "--unmerged")}
            if not (conflicts := tuple(sorted(unmerged))):
                raise
            git(
                "update-index", "--add", "--remove", "-z", "--stdin", stdin=nul_separated(conflicts)
            )
            return Merge(git("write-tree"), conflicts)
        return Merge(clone.tree_of("HEAD"), ())
    finally:
        # Git LFS takes its server from the `.lfsconfig` at HEAD, which no agent may choose.
        (clone.folder / "HEAD").write_bytes(head)
        remove_tree(files)


def with_change(clone: Clone, onto: str, before: str, after: str) -> Merge:
    """`onto`, with the change from `before` to `after`."""
    if clone.tree_of(onto) == clone.tree_of(before):
        return Merge(clone.tree_of(after), ())
    ours, theirs = (clone.checkpoint(clone.tree_of(each), [before]) for each in (onto, after))
    return merge(clone, ours, theirs)


def own_start(clone: Clone, start: str, head: str, base: str) -> str:
    """Where a branch's own change starts, though people may have merged the base into it since."""
    fork = clone.fork_point(base, head)
    if fork is None or clone.contains(start, fork):
        return start
    both = None if clone.contains(fork, start) else merge(clone, fork, start).clean_tree
    return clone.checkpoint(both, [fork, start]) if both else fork


def was_merged(clone: Clone, base: str, start: str, commit: str) -> bool:
    """Whether the base got the change from `start` to `commit`, even if it was edited since.

    That may have been by a merge, a squash or a rebase, with conflicts resolved by hand.
    """
    if clone.contains(base, commit):
        return True
    paths = [change.path for change in clone.changes(start, commit)][:_MAX_PATHS_SEARCHED]
    listed = ("--literal-pathspecs", "rev-list", "--reverse", "--topo-order", base, f"^{commit}")
    if not (touching := clone.git(*listed, "--", *paths).split()):
        return False
    fork = clone.fork_point(base, commit) or start
    with open_patch(clone.git, start, commit) as ours:
        is_telling = _is_telling(ours)
        for each in dict.fromkeys([touching[-1], *touching[:_MAX_COMMITS_SEARCHED]]):
            if is_telling:
                with open_patch(clone.git, fork, each, paths) as theirs:
                    if _has_lines(theirs, ours):
                        return True
            if holds_change(clone, each, start, commit):
                return True
    return False


def _is_telling(patch: Patch) -> bool:
    """Whether to find its lines is to find the change. A part of them would prove nothing."""
    if not all(file.fits(_MAX_COMPARED_BYTES) for file in patch.files):
        return False
    lengths = (len(line) for file in patch.files for line in _lines([file]))
    return any(total >= _LEAST_DISTINCTIVE for total in accumulate(lengths))


def _has_lines(patch: Patch, wanted: Patch) -> bool:
    found = _by_path(patch)
    return all(_lines(files) <= _lines(found[path]) for path, files in _by_path(wanted).items())


def _by_path(patch: Patch) -> defaultdict[str, list[FilePatch]]:
    """A file that became a link, or the reverse, has two patches."""
    files = defaultdict(list)
    for file in patch.files:
        files[file.path].append(file)
    return files


def _lines(files: list[FilePatch]) -> Counter[str]:
    """How often each line was added or removed. A line starts with its sign."""
    return Counter(
        sign + line.rstrip()
        for text in (file.start(_MAX_COMPARED_BYTES) for file in files)
        for sign in ("+", "-")
        for line in diffs.changed_lines(text, sign)
        if line.strip()
    )


def holds_change(clone: Clone, commit: str, before: str, after: str) -> bool:
    """Whether the commit's files have the whole change, however it got there."""
    return with_change(clone, commit, before, after).clean_tree == clone.tree_of(commit)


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
