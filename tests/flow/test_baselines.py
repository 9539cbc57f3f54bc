"""What the check does without the change: evidence for the reviewer, and a base that is red."""

import json

import pytest

from support.steps import DONE, FIX, bash, say, write
from support.world import CHECK, commit_files, git

pytestmark = pytest.mark.slow
SUITE = "python -m pytest -q --junitxml=report.xml"
NOTHING_MORE = say("That test has nothing to do with the ticket.")


def a_test(name, condition):
    return (
        f"import unittest\nclass T(unittest.TestCase):\n def test_{name}(_): assert {condition}\n"
    )


ADD_TEST = write("tests/test_new.py", a_test("new", "'42' in open('src/answer.txt').read()"))


def roles(ticket):
    return [run.role for run in ticket.runs]


@pytest.mark.parametrize(("steps", "fails"), [([FIX, ADD_TEST], True), ([FIX], False)])
def test_the_check_is_run_on_the_start_with_only_the_test_files(world, steps, fails):
    world.set(test_reports="report.xml")
    commit_files(world.repo, {"tests/test_old.py": a_test("old", True)})
    assert world.run([*steps, DONE], acceptance=SUITE).state == "succeeded"
    shown = json.loads(world.cli("show", "t", "--json").stdout)
    assert shown["fails_without_change"] is fails
    assert ("also passes without the change" in world.requests("reviewer")[0].opening) is not fails
    assert [event["exit_code"] for event in world.events("command")] == [0]


def test_tickets_share_one_run_for_each_tree(world, database_url):
    world.set(concurrency=3)
    seen = world.folder / "seen"
    for name in "abc":
        world.add(name, acceptance=f"cat src/answer.txt >> {seen}; {CHECK}")
    world.work()
    assert [world.show(name).fails_without_change for name in "abc"] == [True] * 3
    assert sorted(seen.read_text().split()) == ["41", "42", "42", "42"]


def test_it_is_unknown_where_setup_needs_the_change(world):
    setup = "case $PWD in */pristine) grep 42 src/answer.txt; esac"
    ticket = world.run(setup=setup)
    assert (ticket.state, ticket.fails_without_change) == ("succeeded", None)


@pytest.fixture
def on_red_base(world):
    world.set(test_reports="report.xml")
    commit_files(world.repo, {"tests/test_old.py": a_test("old", False)})
    steps = [FIX, ADD_TEST, DONE, NOTHING_MORE, write("NOTES.md", "As asked."), DONE]
    return world.run(steps, acceptance=[CHECK, SUITE])


def test_a_red_base_is_told_once_and_the_work_moves_onto_the_mended_one(world, on_red_base):
    assert (on_red_base.state, roles(on_red_base)) == ("needs_human", ["implementer"] * 2)
    assert f"the base (main at {git(world.repo, 'rev-parse', '--short=12', 'main')})" in (
        on_red_base.reason
    )
    assert "tests.test_old.T::test_old" in on_red_base.reason
    assert "already fail on the base" in world.requests()[0].opening
    assert "- tests.test_old.T::test_old" in world.requests()[0].opening
    assert "the same way on the base" in world.requests()[3].latest
    assert world.retry().state == "needs_human"
    commit_files(world.repo, {"unrelated.txt": "The base moves, and is still red."})
    assert world.retry().state == "needs_human"

    mended = commit_files(world.repo, {"tests/test_old.py": a_test("old", True)})
    ticket = world.retry()
    assert (ticket.state, roles(ticket)) == ("succeeded", [*roles(on_red_base), "reviewer"])
    assert git(world.repo, "rev-parse", f"{ticket.commit}^") == mended
    assert world.delivered_paths() == ["src/answer.txt", "tests/test_new.py"]


def test_a_message_reaches_the_agent_on_the_mended_base(world, on_red_base):
    commit_files(world.repo, {"tests/test_old.py": a_test("old", True)})
    assert world.retry(message="Add notes.").state == "succeeded"
    assert world.delivered_paths() == ["NOTES.md", "src/answer.txt", "tests/test_new.py"]


def test_work_that_conflicts_with_the_mended_base_needs_a_person(world, on_red_base):
    commit_files(world.repo, {"tests/test_old.py": a_test("old", True), "src/answer.txt": "7\n"})
    ticket = world.retry()
    assert (ticket.state, roles(ticket)) == ("needs_human", roles(on_red_base))
    assert "conflicts" in ticket.reason


def test_a_failure_of_its_own_is_not_blamed_on_a_red_base(world):
    world.set(max_rounds=1, test_reports="report.xml")
    commit_files(world.repo, {"tests/test_old.py": a_test("old", False)})
    ticket = world.run([bash("echo 43 > src/answer.txt"), ADD_TEST, DONE, DONE], acceptance=SUITE)
    assert ticket.state == "failed"
    assert "base" not in world.requests()[3].latest


@pytest.mark.parametrize(("code", "is_the_bases"), [(3, True), (4, False)])
def test_without_reports_a_red_base_is_told_by_its_exit_code(world, code, is_the_bases):
    world.set(max_rounds=1)
    check = f"cat src/answer.txt; grep -q 41 src/answer.txt && exit 3; exit {code}"
    ticket = world.run([FIX, DONE, NOTHING_MORE], acceptance=check)
    assert ticket.state == ("needs_human" if is_the_bases else "failed")
