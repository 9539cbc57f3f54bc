"""What a code host merges is what was approved and checked. Gitea is the real one."""

import pytest

from orchestrator.forges.gitea import Gitea
from support import wait_until
from support.steps import DONE, FIX, write
from support.world import git

pytestmark = pytest.mark.slow


@pytest.fixture
def gitea(start, configure):
    configure(driver := start("gitea"))
    return driver


def deliver(world, steps=(FIX, DONE)):
    world.add("t", steps, repo="shop", acceptance=None)
    world.work()


def settle(world, delivery):
    """A real server hears of a push a moment after it."""
    world.set(poll_seconds=0.5)
    wait_until(lambda: world.work() or world.show().delivery == delivery, delivery)


def test_a_retargeted_pull_request_carries_nothing_into_another_branch(world, gitea, clone):
    git(clone(gitea), "push", "origin", "main:release")
    deliver(world)
    clone(gitea, "main", {"unreleased.txt": ""})
    before = git(world.folder, "ls-remote", "--heads", gitea.remote)
    world.cli("land", "t")
    gitea.call("PATCH", f"/pulls/{gitea.pulls[0]['number']}", "maintainer", base="release")
    world.work()
    assert (world.show().delivery, "now leads to release" in world.show().reason) == ("ready", True)
    assert git(world.folder, "ls-remote", "--heads", gitea.remote) == before


def test_a_commit_that_is_pushed_to_the_pull_request_makes_the_approval_lapse(world, host, clone):
    deliver(world)
    world.cli("land", "t")
    head = git(clone(host, "orchestrator/t", {"by-hand.txt": ""}), "rev-parse", "HEAD")
    world.work()
    assert (world.show().commit, host.pulls[0]["state"]) == (head, "open")
    assert "approval has lapsed" in world.show().reason


@pytest.mark.parametrize(
    ("files", "words"),
    [({"theirs.txt": ""}, "passes on them too"), ({"tests/check.sh": "false"}, "FAILS on them")],
)
def test_a_base_that_moves_in_the_instant_before_the_merge_is_checked(
    world, gitea, clone, monkeypatch, files, words
):
    deliver(world)
    merge = Gitea.merge

    def overtaken(self, *arguments):
        monkeypatch.undo()
        clone(gitea, "main", files)
        wait_until(lambda: merge(self, *arguments) is None, "the merge")

    monkeypatch.setattr(Gitea, "merge", overtaken)
    world.cli("land", "t")
    settle(world, "merged")
    assert words in world.show().reason


def test_work_that_was_reverted_and_dismissed_can_still_land(world, host, clone):
    deliver(world)
    steps = {"land": "merged", "revert": "reverted", "dismiss": "dismissed"}
    for verb, delivery in [*steps.items(), ("land", "merged")]:
        world.cli(verb, "t")
        settle(world, delivery)
    assert (clone(host) / "src/answer.txt").read_text() == "42\n"


def test_a_revert_and_the_work_after_it_each_get_a_pull_request(world, host, clone):
    deliver(world, [FIX, DONE, write("better.txt", ""), DONE])
    world.cli("land", "t")
    settle(world, "merged")
    assert world.show().landed_commit == git(clone(host), "rev-parse", "HEAD")
    world.cli("revert", "t")
    settle(world, "reverted")
    assert (clone(host) / "src/answer.txt").read_text() == "41\n"

    world.retry(message="Do it better.")
    world.cli("land", "t")
    settle(world, "merged")
    assert git(clone(host), "diff", "--name-only", "HEAD^").split() == [
        "better.txt",
        "src/answer.txt",
    ]
    assert [pull["state"] for pull in host.pulls] == ["merged"] * 3
