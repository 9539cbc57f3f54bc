"""A commit holds a change only if it has all of it, each part in its place."""

import time

import pytest

from orchestrator.workspace.clone import Clone
from orchestrator.workspace.merging import holds_change
from orchestrator.workspace.process_scope import ProcessScope
from support.world import commit_files, git, make_repo

LINES = "".join(f"line {number}\n" for number in range(20))


@pytest.mark.parametrize(
    ("on_base", "is_held"),
    [
        (f"first\n{LINES}last\n", True),
        (f"first\n{LINES.replace('line 9', 'edited')}last\n", True),
        (f"first\n{LINES}", False),
        (f"first\n{LINES}another\n", False),
        (f"last\n{LINES}first\n", False),
    ],
    ids=["all", "all and more", "a part", "a part and a conflict", "in other places"],
)
def test_which_commits_hold_a_change(own_environment, tmp_path, on_base, is_held):
    repo = make_repo(tmp_path / "repo", {"a": LINES})
    start = git(repo, "rev-parse", "HEAD")
    git(repo, "switch", "-c", "work")
    commit = commit_files(repo, {"a": f"first\n{LINES}last\n"})
    git(repo, "switch", "main")
    base = commit_files(repo, {"a": on_base}, "On the base")
    with ProcessScope(tmp_path, time.time() + 600) as scope:
        clone = Clone(tmp_path / "git", str(repo), scope)
        clone.create()
        assert holds_change(clone, base, start, commit) is is_held
