"""Damaged workspaces, full disks and unfit repositories strand no ticket, and cost no round."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

import pytest

from orchestrator.domain.errors import GitError
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.process_scope import ProcessScope
from support import wait_until
from support.disks import small_disk
from support.steps import APPROVE, DONE, FIX, LOOK, STEP_USD, bash, call, verdict
from support.world import CHECK, commit_files, git, make_repo

pytestmark = pytest.mark.slow


def once(world, role, step, act):
    """Does something while the model is asked for that step."""
    left = [act]

    def intercept(request):
        if (request.role, request.step) == (role, step) and left:
            left.pop()()

    world.model.intercept = intercept


def remove(world, *patterns):
    for path in [path for pattern in patterns for path in world.workspace().glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


@pytest.mark.parametrize(
    ("role", "step", "lost"),
    [
        ("implementer", 1, "work"),
        ("implementer", 2, "work"),
        ("implementer", 1, "work/[!.]*,work/.gitignore"),
        ("implementer", 1, "*"),
        ("implementer", 1, "git/objects/??"),
        ("reviewer", 0, "git/objects/??"),
    ],
)
def test_what_is_deleted_in_mid_run_comes_back_from_the_database(world, role, step, lost):
    world.set(max_rounds=0)
    once(world, role, step, lambda: remove(world, *lost.split(",")))
    ticket = world.run([FIX, bash("ls"), DONE])
    assert ticket.state == "succeeded", ticket.reason
    assert world.delivered_paths() == ["src/answer.txt"]


@pytest.mark.parametrize(("role", "lost"), [("implementer", "work"), ("reviewer", "review")])
def test_an_agent_that_only_reads_does_not_go_on_in_a_deleted_folder(world, role, lost):
    once(world, role, 0, lambda: remove(world, lost))
    ticket = world.run([LOOK, FIX, DONE], [LOOK, APPROVE])
    assert ticket.state == "succeeded", ticket.reason
    assert next(run.cost_usd for run in ticket.runs if run.role == role) == STEP_USD


def test_a_damaged_clone_does_not_pass_for_a_force_push(tmp_path):
    repo = make_repo(tmp_path / "repo")
    with ProcessScope(tmp_path, time.time() + 60) as scope:
        clone = Clone(tmp_path / "git", str(repo), scope)
        clone.create()
        base = clone.find_commit("HEAD")
        assert clone.find_commit("no-such-branch") is None
        for folder in clone.folder.glob("objects/??"):
            shutil.rmtree(folder)
        with pytest.raises(GitError):
            clone.find_commit(base)
        with pytest.raises(GitError):
            clone.contains(base, base)
        with pytest.raises(GitError):
            clone.branches()


def test_a_checkout_that_is_deleted_under_the_check_costs_no_round(world):
    world.set(max_rounds=0)
    flag = world.folder / "deleted"
    check = f'test -e {flag} || {{ touch {flag}; rm -rf "$PWD"; }}; {CHECK}'
    assert world.run(acceptance=check).state == "succeeded"


@pytest.mark.parametrize(
    ("damage", "repair"),
    [
        (
            "echo x > a.txt; echo 'a.txt working-tree-encoding=UTF-16' > .gitattributes",
            "rm .gitattributes",
        ),
        ("echo x > a.txt; chmod 000 a.txt", "chmod 644 a.txt"),
        ("mkdir a.txt; echo x > a.txt/b; chmod 000 a.txt", "chmod 755 a.txt"),
    ],
)
def test_a_file_that_git_cannot_add_goes_back_to_the_agent(world, damage, repair):
    if "chmod" in damage and os.geteuid() == 0:
        pytest.skip("root reads any file")
    world.set(max_rounds=0)
    commit_files(world.repo, {"damage.sh": damage, "repair.sh": repair})
    ticket = world.run([FIX, bash("sh damage.sh"), DONE, bash("sh repair.sh"), DONE])
    assert (ticket.state, "a.txt" in ticket.reason) == ("failed", True)
    assert world.retry(message="Mend that.").state == "succeeded"
    assert "a.txt" in world.requests()[3].latest
    assert world.delivered_paths()[0].startswith("a.txt")


@pytest.mark.parametrize("key", ["setup", "acceptance"])
def test_a_full_disk_is_waited_out_and_starts_no_ticket(world, key):
    with small_disk(world.folder / "disk") as disk:
        world.set(home=disk / "state", database_url=world.folder / "queue.db", max_rounds=0)
        flag = world.folder / "filled"
        filling = f"test -e {flag} || {{ touch {flag}; cat /dev/zero > {disk}/filler 2>&-; }}"
        world.add(**{key: filling})
        world.add("u")
        worker = world.start_worker("--until-idle", concurrency=1)
        wait_until(lambda: "No ticket starts while the disk" in worker.log.read_text())
        assert (world.show().state, "nearly full" in world.show().reason) == ("queued", True)
        assert world.show("u").runs == []
        (disk / "filler").unlink()
        assert worker.wait() == 0
        assert [len(world.show(name).runs) for name in "tu"] == [2, 2]
        assert world.show().state == "succeeded"


def fill(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(9_000_000))


def test_a_call_that_fails_on_a_full_disk_ends_the_run(world):
    with small_disk(world.folder / "disk") as disk:
        world.set(home=disk / "state", database_url=world.folder / "queue.db")
        once(world, "implementer", 0, lambda: fill(disk))
        world.add(steps=[call("Read", file_path="missing.txt"), FIX, DONE])
        worker = world.start_worker("--until-idle")
        wait_until(lambda: "No ticket starts while the disk" in worker.log.read_text())
        assert ("nearly full" in world.show().reason, len(world.requests())) == (True, 1)
        (disk / "filler").unlink()
        assert (worker.wait(), world.show().state) == (0, "succeeded")


def test_a_transcript_that_the_cli_cannot_write_costs_one_response(world):
    with small_disk(world.folder / "disk") as disk:
        os.environ["CLAUDE_CONFIG_DIR"] = str(disk / "claude")
        once(world, "implementer", 1, lambda: fill(disk))
        # Too long for what is left of the file's last page.
        world.add(steps=[LOOK, FIX.model_copy(update={"say": "word " * 2000}), DONE])
        worker = world.start_worker("--until-idle")
        wait_until(lambda: "did not write all of its transcript" in worker.log.read_text())
        (disk / "filler").unlink()
        assert (worker.wait(), world.show().state) == (0, "succeeded")
        assert [request.step for request in world.requests()] == [0, 1, 1, 2]


def test_a_test_that_only_speaks_of_a_full_disk_is_the_tickets_fault_in_the_end(world):
    world.set(max_rounds=0)
    assert world.run(acceptance="echo No space left on device; false").state == "failed"


@pytest.mark.parametrize("name", ["orchestrator", "orchestrator/t/old"])
def test_a_branch_in_the_way_is_noticed_before_any_spend(world, name):
    git(world.repo, "branch", name)
    ticket = world.run()
    assert (ticket.state, ticket.cost_usd) == ("needs_human", 0)
    assert f"has a branch {name}," in ticket.reason


def test_a_push_that_is_rejected_for_good_is_tried_once(world):
    tries, hook = world.folder / "tries", world.repo / ".git/hooks/pre-receive"
    hook.write_text(f"#!/bin/sh\necho >> {tries}; echo Commits must be signed; false\n")
    hook.chmod(0o755)
    ticket = world.run()
    assert (ticket.state, tries.read_text()) == ("needs_human", "\n")
    assert "Commits must be signed" in ticket.reason
    hook.unlink()
    assert (world.retry().state, world.show().cost_usd) == ("succeeded", ticket.cost_usd)


def test_work_on_a_force_pushed_base_is_held_and_then_moved(world):
    commit_files(world.repo, {"leaked.txt": "Meant to go."})
    once(world, "reviewer", 0, lambda: git(world.repo, "reset", "--hard", "HEAD^"))
    ticket = world.run()
    assert (ticket.state, world.branches()) == ("needs_human", ["main"])
    assert "force-pushed" in ticket.reason
    ticket = world.retry()
    assert [run.role for run in ticket.runs] == ["implementer", "reviewer", "reviewer"]
    assert world.delivered_paths() == ["src/answer.txt"]


def test_the_clis_own_transcripts_go_with_the_workspace(world):
    projects = Path(os.environ["CLAUDE_CONFIG_DIR"], "projects")
    (projects / "the-users-own").mkdir(parents=True)
    world.set(max_rounds=0)
    world.add("delivered")
    assert world.run(review=[verdict(False)]).state == "failed"
    assert len(list(projects.iterdir())) == 3
    world.set(keep_days=0)
    world.work()
    assert [path.name for path in projects.iterdir()] == ["the-users-own"]
