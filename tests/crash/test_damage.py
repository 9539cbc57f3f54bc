"""Damaged workspaces, full disks and unfit repositories strand no ticket, and cost no round."""

import os
import shutil
from pathlib import Path

import pytest

from support import wait_until
from support.disks import small_disk
from support.steps import DONE, FIX, bash
from support.world import CHECK, commit_files, git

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
    world.run()
    assert len(list(projects.iterdir())) == 3
    world.set(keep_days=0)
    world.work()
    assert [path.name for path in projects.iterdir()] == ["the-users-own"]
