"""Snapshots and checkpoints of the agent's files, with real git."""

import os
import subprocess
import time

import pytest

from orchestrator.domain.caps import Stop
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.files import WorkingFiles
from orchestrator.workspace.process_scope import ProcessScope
from support.world import FILES, git, make_repo


@pytest.fixture
def open_files(tmp_path):
    """Gives a machine's clone and files, brought to a checkpoint if there is one."""
    repo = make_repo(tmp_path / "repo", FILES | {"large.txt": os.urandom(200_000).hex()})
    scope = ProcessScope(tmp_path, time.time() + 600)
    start = git(repo, "rev-parse", "HEAD")

    def open_files(machine, checkpoint=None, max_bytes=10**6):
        (tmp_path / machine).mkdir()
        clone = Clone(tmp_path / machine / "git", str(repo), scope)
        clone.create()
        if checkpoint:
            clone.unpack(checkpoint[1])
        work = tmp_path / machine / "work"
        files = WorkingFiles(work, lambda: work / ".git", clone, start, max_bytes)
        files.create("branch", start)
        files.finish_setup(checkpoint[0] if checkpoint else start)
        files.open()

        def change(command):
            subprocess.run(["bash", "-ec", command], cwd=files.folder, check=True)
            snapshot = files.snapshot()
            commit = clone.commit(snapshot.tree, [start], "Checkpoint")
            paths = [change.path for change in clone.changes(start, commit)]
            return snapshot, paths, (commit, clone.pack(commit, start))

        return change

    yield open_files
    scope.close(Stop.SHUTDOWN)


@pytest.mark.parametrize(
    "command",
    [
        "rm -r tests; echo x > tests",
        "rm README.md; mkdir README.md; echo x > README.md/inner",
        "git init -q new; echo x > new/file",
        "mv src elsewhere; ln -s elsewhere src",
        "echo x > $'new\\nline'; echo x > ' :(glob)*'; echo x > -n; chmod +x README.md",
    ],
)
def test_a_checkpoint_restores_the_same_files_elsewhere(open_files, command):
    snapshot, paths, checkpoint = open_files("first")(command)
    assert paths
    assert open_files("second", checkpoint)("true")[0] == snapshot


def test_stored_bytes_follow_the_change_and_not_the_repository_or_its_history(open_files):
    change = open_files("machine")
    sizes = [len(change(f"echo {number} > src/answer.txt")[2][1]) for number in range(5)]
    assert max(sizes) < 1000


def test_the_smallest_files_are_kept_within_the_limit(open_files):
    change = open_files("machine", max_bytes=1000)
    snapshot, paths, _ = change("head -c 600 /dev/zero > a; head -c 700 /dev/zero > b; touch c")
    assert (paths, snapshot.left_out) == (["a", "c"], ("b",))
    snapshot, paths, _ = change("rm a")
    assert (paths, snapshot.left_out) == (["b", "c"], ())


def test_output_that_is_ignored_later_leaves_the_change(open_files):
    change = open_files("machine")
    assert change("mkdir out; touch out/a; git init -q nested; mkfifo pipe")[1] == ["out/a"]
    assert change("echo out/ >> .gitignore")[1] == [".gitignore"]
