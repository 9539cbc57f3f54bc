"""The reviewer knows what was asked, what was found before, and what is installed."""

import pytest

from support.github_driver import configure, make_github
from support.steps import APPROVE, DONE, FIX, LOOK, call, finding, say, verdict, write

pytestmark = pytest.mark.slow


def last_review(world):
    return world.requests("reviewer")[-1].opening


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


def test_it_hears_questions_answers_and_follow_ups_in_order(world):
    ask = call("mcp__orchestrator__ask_human", question="Tabs or spaces?")
    world.run([ask, FIX, DONE, write("a", ""), DONE, write("b", ""), DONE])
    world.retry(message="Use tabs.")
    with world.service() as service:
        service.retry("t", message="Never mind this one.")
        service.cancel("t")
    world.retry(message="Use spaces after all.")
    world.retry(message="Add b.")
    review = last_review(world)
    assert in_order(review, "Tabs or spaces?", "Use tabs.", "Use spaces after all.", "Add b.")
    assert "Never mind" not in review


def test_it_hears_what_the_agent_was_told_at_work(world):
    world.add(steps=[LOOK, LOOK, FIX, DONE])
    with world.service() as service:
        service.tell("t", "Leave the README alone.")
    world.work()
    assert "Leave the README alone." in last_review(world)


def test_a_new_session_hears_the_same_words_as_its_reviewer(world):
    world.run([call("mcp__orchestrator__ask_human", question="Which?"), say("No change.")])
    world.retry(message="The second one.")
    world.script("t", [FIX, DONE])
    assert world.retry(fresh=True).state == "succeeded"
    assert "The second one." in world.requests()[-1].opening
    assert "The second one." in last_review(world)


@pytest.mark.parametrize(
    ("mending", "proof", "kinds"),
    [
        ([], "doubtful", ["finding_overruled"]),
        ([write("NOTES.md", "Elsewhere.")], "proven", ["earlier_finding"]),
        ([call("Bash", command="echo >> src/answer.txt")], "proven", []),
    ],
)
def test_an_earlier_finding_stays_in_sight(world, evidence, mending, proof, kinds):
    rejection = verdict(False, finding("critical", "It leaks a key."))
    world.add(steps=[FIX, DONE, *mending, say("That key is a dummy.")], review=[rejection])
    world.model.scripts.insert(
        0, world.model.scripts[1].model_copy(update={"when": ("It leaks",), "steps": (APPROVE,)})
    )
    world.work()
    assert in_order(last_review(world), "It leaks a key.", "claim in reply", "That key is a dummy.")
    assert (evidence().proof, [each.kind for each in evidence().concerns]) == (proof, kinds)
    assert all("It leaks a key." in each.detail for each in evidence().concerns)


def test_an_important_finding_that_is_left_makes_the_work_doubtful(world, evidence):
    world.run(review=[verdict(True, finding("minor", "A nit."), finding("important", "Slow."))])
    (concern,) = evidence().concerns
    assert (evidence().proof, concern.detail) == ("doubtful", "src/answer.txt:1 (important): Slow.")


@pytest.mark.parametrize("sandbox", ["off", "auto"])
def test_it_reads_the_dependencies_and_the_commits_own_files(world, sandbox):
    world.set(reviewer_max_turns=7, sandbox=sandbox)
    setup = "mkdir -p src/node_modules/dep; echo 'the library' > src/node_modules/dep/index.js"
    check = "sh tests/check.sh && echo spoilt > src/answer.txt"
    reads = [
        call("Read", file_path=f"src/{p}") for p in ("node_modules/dep/index.js", "answer.txt")
    ]
    world.run(review=[*reads, APPROVE], setup=setup, acceptance=check)
    first, second, third = world.requests("reviewer")
    assert "src/node_modules" in first.opening
    assert "at most 7 turns" in str(first.body["system"])
    assert "the library" in second.latest
    assert "42" in third.latest


def test_a_finding_that_nobody_acted_on_outlasts_a_follow_up(world, evidence):
    steps = [FIX, DONE, write("NOTES.md", ""), DONE]
    world.run(steps, review=[verdict(True, finding(note="It is slow."))])
    world.script("t", steps)
    world.retry(message="Add notes.")
    assert "It is slow." in last_review(world)
    assert (evidence().proof, evidence().concerns[0].kind) == ("unproven", "earlier_doubt")


def test_starting_over_keeps_a_finding_on_the_same_files_in_sight(world, evidence):
    world.set(max_rounds=0)
    world.run(review=[verdict(False, finding("critical", "It leaks a key."))])
    world.script("t")
    world.retry(fresh=True)
    assert (evidence().proof, evidence().concerns[0].kind) == ("doubtful", "finding_overruled")


def test_it_hears_each_request_on_the_pull_request(world, tmp_path):
    with make_github(tmp_path / "github") as github:
        configure(world, github)
        world.script("shop-issue-1", [FIX, DONE, write("a", ""), DONE, write("b", ""), DONE])
        github.label(github.open_issue("Mend the answer", "It must be 42."))
        world.work()
        for text in ("Use spaces.", "Add b."):
            github.review(github.pulls[0]["number"], "CHANGES_REQUESTED", text)
            world.work()
    assert in_order(last_review(world), "Use spaces.", "Add b.")
