"""A dependent starts from its dependencies' work, whatever people did with their branches."""

import shutil

import pytest

from orchestrator.store.records.retention import Retention
from support.steps import DONE, FIX, bash, call, write
from support.world import commit_files, git

pytestmark = pytest.mark.slow


def test_a_dependent_starts_from_the_work_of_all_its_dependencies(world):
    world.add("a", [write("a.txt", "a"), DONE], acceptance="true")
    world.add("b", [write("b.txt", "b"), DONE], acceptance="true")
    steps = [bash("cat a.txt b.txt > src/both"), DONE]
    world.add("c", steps, acceptance="true", depends_on=["a", "b"], writable=["src"], priority=9)
    world.work()
    assert world.delivered("src/both", "c") == "ab"
    assert "a.txt" not in world.requests("reviewer")[-1].opening


def test_conflicting_dependencies_need_a_person(world):
    world.add("a", [write("same.txt", "a"), DONE], acceptance="true")
    world.add("b", [write("same.txt", "b"), DONE], acceptance="true")
    world.add("c", depends_on=["a", "b"])
    world.work()
    assert (world.show("c").state, world.show("c").cost_usd) == ("needs_human", 0)
    assert "dependency b conflicts" in world.show("c").reason


def squash(repo, name="a"):
    git(repo, "merge", "--squash", f"orchestrator/{name}")
    git(repo, "commit", "-m", "Squashed")


def edit(repo):
    commit_files(repo, {"a.txt": "edited since\n"})


def delete(repo):
    git(repo, "branch", "-D", "orchestrator/a")


def prune(repo):
    git(repo, "reflog", "expire", "--expire=now", "--all")
    git(repo, "gc", "--prune=now")


def merge(repo):
    git(repo, "merge", "orchestrator/a")


def revert(repo):
    git(repo, "revert", "--no-edit", "HEAD")


def amend(repo):
    git(repo, "switch", "orchestrator/a")
    edit(repo)
    git(repo, "switch", "main")


def after(world, *acts):
    world.add("a", [write("a.txt", "from a\n"), DONE], acceptance=None)
    world.work()
    for act in acts:
        act(world.repo)
    return world.run(depends_on=["a"])


def names(acts):
    return "-".join(act.__name__ for act in acts)


@pytest.mark.parametrize(
    "acts", [(squash, edit), (squash, edit, delete, prune), (amend, squash), (merge,)], ids=names
)
def test_work_that_is_in_the_base_is_not_merged_again(world, acts):
    ticket = after(world, *acts)
    assert ticket.state == "succeeded", ticket.reason
    assert git(world.repo, "rev-parse", f"{ticket.commit}^") == git(world.repo, "rev-parse", "main")


@pytest.mark.parametrize(
    "acts", [(delete,), (delete, prune), (merge, revert), (squash, revert)], ids=names
)
def test_work_that_was_thrown_away_needs_a_person(world, acts):
    ticket = after(world, *acts)
    assert (ticket.state, ticket.cost_usd) == ("needs_human", 0)
    assert "its dependency a is" in ticket.reason

    commit_files(world.repo, {"a.txt": "from a\n"})
    assert world.retry().state == "succeeded"


def test_a_chain_goes_on_after_its_first_link_was_squashed_and_edited(world):
    world.add("a", [write("a.txt", "from a\n"), DONE], acceptance=None)
    world.add("b", [write("b.txt", "from b\n"), DONE], acceptance=None, depends_on=["a"])
    world.work()
    squash(world.repo)
    edit(world.repo)
    assert world.run(depends_on=["b"]).state == "succeeded"
    assert (world.delivered("a.txt"), world.delivered("b.txt")) == ("edited since", "from b")


def test_a_dependent_resumes_elsewhere_when_nothing_is_left_of_its_dependencies(world):
    world.add("a", [write("a.txt", "from a\n"), DONE], acceptance=None)
    world.add("b", [write("b.txt", "from b\n"), DONE], acceptance=None, depends_on=["a"])
    ask = call("mcp__orchestrator__ask_human", question="Go on?")
    assert world.run([FIX, ask, DONE], depends_on=["b"]).cause == "question"
    git(world.repo, "branch", "-D", "orchestrator/a", "orchestrator/b")
    prune(world.repo)
    shutil.rmtree(world.workspace())
    with world.service() as service:
        with service.database.write() as connection:
            connection.exec_driver_sql("DELETE FROM checkpoints WHERE ticket_id != 't'")
            connection.exec_driver_sql("UPDATE shared_commits SET reserved_at = 0")
        Retention(service.database, keep_days=0).delete_unused_commits()

    assert "+42" in world.cli("diff", "t").stdout
    assert world.retry(message="Yes.").state == "succeeded"
    assert world.delivered_paths() == ["a.txt", "b.txt", "src/answer.txt"]
