"""What the worker's clone remembers, and what it asks again."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from orchestrator.domain.errors import GitError, MachineError
from orchestrator.workspace import git as git_module
from orchestrator.workspace.clone import Clone, FileChange
from orchestrator.workspace.git import Git
from orchestrator.workspace.process_scope import ProcessScope
from support.world import commit_files, git, make_repo


@pytest.fixture
def repo(own_environment, tmp_path):
    return make_repo(tmp_path / "repo")


@pytest.fixture
def clone(repo, tmp_path):
    with ProcessScope(tmp_path, time.time() + 600) as scope:
        clone = Clone(tmp_path / "git", str(repo), scope)
        clone.create()
        yield clone


def test_an_answer_about_ids_takes_one_process_at_most(repo, clone, monkeypatch):
    start = git(repo, "rev-parse", "HEAD")
    git(repo, "switch", "-c", "work")
    commit = commit_files(repo, {"new": ""})
    clone.fetch_all()
    commands, run = [], git_module._run
    monkeypatch.setattr(git_module, "_run", lambda *given: commands.append(given) or run(*given))

    branches = clone.branches()
    assert (branches.default, branches.heads) == ("main", {"main": start, "work": commit})
    assert clone.changes(start, clone.tree_of(start)) == ()
    for after in (commit, clone.tree_of(commit)):
        assert clone.changes(start, after) == (FileChange("A", "new"),)
    assert not clone.contains(start, commit)
    assert len(commands) == 3


def test_what_a_name_stands_for_is_asked_again(repo, clone):
    start, tree = clone.head_of("main"), clone.tree_of("main")
    assert clone.changes(start, "main") == ()
    commit_files(repo, {"new": ""})
    clone.fetch_all()
    assert clone.tree_of("main") != tree
    assert clone.changes(start, "main") == (FileChange("A", "new"),)


def test_two_threads_can_use_the_clone_for_different_folders(clone, tmp_path):
    start = clone.head_of("main")

    def use(name):
        commit = clone.checkpoint(clone.tree_of(start), [start])
        clone.check_out(tmp_path / name, "work", start, commit)
        assert git(tmp_path / name, "rev-parse", "HEAD^{tree}") == clone.tree_of(commit)
        assert not clone.mentions(commit, "no file says this")
        return clone.files_of(commit).paths

    with ThreadPoolExecutor(2) as threads:
        one, other = threads.map(use, ["one", "other"])
    assert one == other == git(tmp_path / "one", "ls-files").splitlines()


def test_a_lost_commit_is_no_plain_no(repo, clone):
    start = clone.head_of("main")
    lost = clone.checkpoint(clone.tree_of(start), [start])
    (clone.folder / "objects" / lost[:2] / lost[2:]).unlink()
    with pytest.raises(GitError):
        clone.contains(lost, start)


def test_a_question_that_git_does_not_answer_in_time_is_no_no(repo):
    slow = Git(repo, options=("-c", "alias.hang=!sleep 2"), timeout_seconds=0.1)
    with pytest.raises(MachineError, match="no answer"):
        slow.maybe("hang")
