"""The branch that work lands on.

Moving a branch that a user has checked out would leave their files behind it. Such a base stays
where it is, and work lands on `landed/<base>`, which they fast-forward to.
"""

import shlex
from dataclasses import dataclass
from pathlib import Path

from orchestrator.workspace.clone import Branches, Clone
from orchestrator.workspace.git import Git
from orchestrator.workspace.merging import merge
from orchestrator.workspace.repository import is_url

LANDED = "landed/"


@dataclass(frozen=True)
class Base:
    branch: str | None
    """None if the base is a commit."""
    head: str
    tips: tuple[str, ...]
    """The newer of the base and `landed/<base>`, or both if each has commits of its own."""


def find_base(clone: Clone, branches: Branches, repo: str, name: str | None) -> Base | None:
    name = name or branches.default or "HEAD"
    if (head := branches.heads.get(name)) is None:
        commit = clone.find_commit(name)
        return Base(None, commit, (commit,)) if commit else None
    landed = None if is_url(repo) else branches.heads.get(LANDED + name)
    if landed is None or clone.contains(head, landed):
        return Base(name, head, (head,))
    return Base(name, head, (landed,) if clone.contains(landed, head) else (head, landed))


def joined(clone: Clone, base: Base) -> str | None:
    """One commit with all of the base's tips, or None if they conflict."""
    if len(base.tips) == 1:
        return base.tips[0]
    tree = merge(clone, *base.tips).clean_tree
    return tree and clone.commit(tree, list(base.tips), f"Merge {LANDED}{base.branch}")


def checkout_of(repo: str, branch: str) -> str | None:
    """The folder in which a local repository has the branch checked out, if it has."""
    folder = None
    listed = "" if is_url(repo) else Git(Path(repo))("worktree", "list", "--porcelain")
    for line in listed.split("\n"):
        folder = line.removeprefix("worktree ") if line.startswith("worktree ") else folder
        if line == f"branch refs/heads/{branch}":
            return folder
    return None


def fast_forward_command(folder: str, branch: str) -> str:
    return shlex.join(["git", "-C", folder, "merge", "--ff-only", LANDED + branch])
