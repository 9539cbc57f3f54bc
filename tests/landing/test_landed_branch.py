"""`landed/<base>` is the base's present tip, plus the landed work that the base never had."""

import pytest

from support.landing import add_file, files_on
from support.world import commit_files, git

pytestmark = pytest.mark.slow
CATCH_UP = ("merge", "--ff-only", "landed/main")


@pytest.fixture
def caught_up(world):
    """`a` is on the checked-out base, and `b` is ready."""
    for name in "ab":
        add_file(world, name)
    world.work()
    world.land("a")
    git(world.repo, *CATCH_UP)


def pull_with_rebase(world):
    """A colleague has pushed meanwhile."""
    git(world.repo, "switch", "--detach", "main^")
    git(world.repo, "rebase", commit_files(world.repo, {"theirs": ""}), "main")


def tickets_on_main(world):
    return git(world.repo, "log", "--format=%(trailers:key=Ticket,valueonly)", "main").split()


def test_the_command_and_the_branch_go_once_it_has_been_run(world, caught_up):
    assert "--ff-only" not in world.show("a").reason + world.cli("report").stdout
    world.work()
    assert "landed/main" not in world.branches()


def test_a_rebase_doubles_no_commit(world, caught_up):
    pull_with_rebase(world)
    world.land("b")
    git(world.repo, *CATCH_UP)
    assert tickets_on_main(world) == ["b", "a"]
    assert world.show("a").landed_commit == git(world.repo, "rev-parse", "main^")


@pytest.mark.parametrize(
    "undo",
    [
        [("revert", "--no-edit", "HEAD")],
        [("reset", "--hard", "HEAD^")],
        [("rm", "a"), ("commit", "--amend", "--allow-empty", "--no-edit")],
    ],
    ids=["revert", "reset", "amend"],
)
@pytest.mark.parametrize("is_rebased", [False, True], ids=["", "rebased"])
def test_work_that_was_taken_out_stays_out(world, caught_up, is_rebased, undo):
    if is_rebased:
        pull_with_rebase(world)
    for command in undo:
        git(world.repo, *command)
    world.land("b")
    git(world.repo, *CATCH_UP)
    assert {"a", "b"} & files_on(world) == {"b"}
    assert world.show("a").delivery == "reverted"


def test_pending_work_that_no_longer_fits_the_base_is_conflicting_again(world):
    for name in "ab":
        add_file(world, name)
    world.work()
    world.land()
    commit_files(world.repo, {"a": "Mine.\n"})
    world.work()
    git(world.repo, *CATCH_UP)
    assert ((world.repo / "a").read_text(), tickets_on_main(world)) == ("Mine.\n", ["b"])
    assert (world.show("a").delivery, world.show("b").delivery) == ("conflicting", "merged")


def test_work_that_is_taken_off_the_branch_stays_off(world):
    for name in "ab":
        add_file(world, name)
    world.work()
    world.land("a")
    git(world.repo, "branch", "-D", "landed/main")
    world.land("b")
    git(world.repo, *CATCH_UP)
    assert (tickets_on_main(world), world.show("a").delivery) == (["b"], "ready")


@pytest.mark.parametrize("is_revert_landed", [False, True])
def test_work_that_never_reached_the_base_is_not_merged_for_its_revert(world, is_revert_landed):
    add_file(world, "a")
    world.work()
    world.land("a")
    world.cli("revert", "a")
    if is_revert_landed:
        world.work()
    commit_files(world.repo, {"a": "Mine.\n"})
    world.work()
    assert (world.show("a").state, world.show("a").delivery) == ("succeeded", "reverted")


def test_a_landing_names_the_folder_that_has_the_branch_checked_out(world):
    for name in "ab":
        add_file(world, name)
    world.work()
    world.land("a")
    git(world.repo, "worktree", "add", folder := world.folder / "trial", "landed/main")
    git(world.repo, *CATCH_UP)
    world.land("b")
    assert f"checked out in {folder}" in world.show("b").reason
    git(folder, "switch", "--detach")
    assert world.retry("b").delivery == "merged"


def test_a_branch_that_may_not_be_deleted_is_in_nobodys_way(world, caught_up):
    git(world.repo, "config", "receive.denyDeletes", "true")
    world.land("b")
    git(world.repo, *CATCH_UP)
    assert tickets_on_main(world) == ["b", "a"]


def test_a_commit_of_somebodys_on_the_branch_is_neither_lost_nor_landed(world):
    for name in "ab":
        add_file(world, name)
    world.work()
    world.land("a")
    git(world.repo, "switch", "landed/main")
    mine = commit_files(world.repo, {"mine": ""})
    git(world.repo, "switch", "main")
    world.land("b")
    assert git(world.repo, "rev-parse", "landed/main") == mine
    assert "no ticket landed" in world.show("b").reason
