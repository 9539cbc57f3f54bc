"""Questions and plans: the same attempt, caps and resume as a change, and no file changed."""

import json

import pytest
from fastapi.testclient import TestClient

from orchestrator.domain.errors import InvalidAnswerError
from orchestrator.domain.plan import parse_plan
from orchestrator.scripted import Step
from orchestrator.web.application import create_app
from support.gates import ModelGate, kill_at
from support.steps import DONE, FIX, LOOK, bash, call, say, write
from support.world import CHECK

ANSWER = "It is 41, in <b>src/answer.txt</b>.\n\n" + "Evidence, at length. " * 1000 + "The end."
TABLE = {"id": "table", "title": "Add a table", "body": "Of couriers.", "acceptance": ["true"]}
PICK = TABLE | {"id": "pick", "title": "Pick: one #2", "depends_on": ["table"]}


def plan(*tickets):
    return call("StructuredOutput", summary="In two steps.", tickets=list(tickets))


def add_plan(world, steps, **keys):
    """The scripted model takes whoever has an output schema for a reviewer."""
    world.add("goal", kind="plan", **keys)
    world.model.scripts[:0] = [
        world.model.scripts[1].model_copy(update={"when": ["Ticket goal:"], "steps": steps})
    ]


def client(service):
    return TestClient(create_app(service, "a-token"), headers={"Authorization": "Bearer a-token"})


@pytest.mark.slow
def test_a_question_is_answered_whole_across_a_kill(world, database_url):
    world.add(steps=[bash("cat src/answer.txt"), FIX, say(ANSWER)], kind="question")
    kill_at(world, ModelGate(world.model, step=2))
    world.work()

    ticket = world.show()
    assert (ticket.state, ticket.kind, ticket.answer) == ("succeeded", "question", ANSWER)
    assert [(run.stopped_by, run.resumed) for run in ticket.runs] == [
        ("crash", False),
        ("success", True),
    ]
    assert ticket.cost_usd == pytest.approx(world.model.charged_usd) == pytest.approx(0.15)
    assert (ticket.branch, ticket.delivery, world.branches()) == (None, None, ["main"])
    assert not {"Edit", "Write"} & set(world.requests()[0].tools)
    assert json.loads(world.cli("show", "t", "--json").stdout)["answer"] == ANSWER
    for command in (["show", "t"], *(["report", f"--format={f}"] for f in ("md", "html", "csv"))):
        shown = world.cli(*command).stdout
        assert shown.count("Evidence,") == 1000, command
    with world.service() as service, client(service) as web:
        assert "&lt;b&gt;src/answer.txt" in web.get("/tickets/t").text
        assert "It is 41" in web.get("/").text


def test_an_answer_that_max_tokens_cuts_in_two_is_joined(world):
    steps = [
        say("Let me see."),
        Step(say="The first half, ", ending="max_tokens"),
        say("the rest."),
    ]
    steps[0] = steps[0].model_copy(update={"tool": LOOK.tool, "input": LOOK.input})
    assert world.run(steps, kind="question").answer == "The first half, the rest."


@pytest.mark.slow
def test_a_question_is_held_to_its_caps_and_can_be_followed_up(world):
    ticket = world.run([LOOK, LOOK, say("41."), say("In src.")], kind="question", max_turns=1)
    assert (ticket.state, ticket.answer) == ("failed", None)
    assert world.retry(max_turns=5).answer == "41."
    with world.service() as service:
        service.retry("t", message="Never mind.")
        assert service.cancel("t").answer == "41."
    assert world.retry(message="And where?").answer == "In src."
    assert "And where?" in world.requests()[-1].latest
    assert world.branches() == ["main"]


@pytest.mark.slow
def test_work_that_a_question_depends_on_reaches_what_depends_on_the_question(world):
    world.add("first")
    world.add("ask", [say("Yes.")], kind="question", depends_on="first")
    world.add("last", [write("more.txt", "More."), DONE], depends_on="ask")
    world.work()
    assert world.delivered_paths("last") == ["more.txt", "src/answer.txt"]
    assert "built on first" in world.cli("land", "last", code=2).stderr


@pytest.mark.slow
def test_a_plan_that_reaches_its_cap_counts_and_passes_on_its_dependencies(world):
    world.add("first")
    add_plan(world, [LOOK, plan(TABLE)], depends_on="first", max_usd=0.08)
    world.work()
    assert world.show("goal").state == "succeeded"
    world.cli("plan", "goal", "--enqueue")
    assert world.show("goal-table").depends_on == ["first"]


@pytest.mark.slow
def test_a_plan_survives_a_kill_and_nothing_of_it_runs_until_it_is_enqueued(world):
    ran = world.folder / "ran"
    first = TABLE | {"acceptance": [f"touch {ran}"], "body": "See [it](../repo/README.md)."}
    add_plan(world, [LOOK, plan(first, PICK)], setup=f"touch {ran}")
    kill_at(world, ModelGate(world.model, role="reviewer", step=1))
    world.work()

    goal = world.show("goal")
    assert (goal.state, goal.answer, goal.cost_usd) == ("succeeded", None, pytest.approx(0.10))
    assert [run.resumed for run in goal.runs] == [False, True]
    assert "Bash" not in world.model.requests[0].tools
    assert f"$ touch {ran}" in world.cli("show", "goal").stdout
    assert len(json.loads(world.cli("list", "--json").stdout)) == 1
    assert (ran.exists(), world.branches()) == (False, ["main"])

    world.cli("plan", "goal", "--enqueue")
    pick = world.show("goal-pick")
    assert (pick.title, pick.depends_on) == ("Pick: one #2", ["goal-table"])
    assert pick.acceptance == ["true", CHECK]
    with world.service() as service:
        assert service.queries.record("goal-table").spec["attachments"] == []
    world.script("goal-table")
    world.script("goal-pick", [write("more.txt", "More."), DONE])
    world.work()
    assert (world.show("goal-pick").state, ran.exists()) == ("succeeded", True)


@pytest.mark.slow
def test_a_plan_that_does_not_hold_together_goes_back_and_a_good_one_can_be_edited(world):
    add_plan(world, [say("Here it is."), plan(PICK), plan(TABLE, PICK)])
    world.work()
    assert "gave no plan" in world.model.requests[1].latest
    assert "depends on table, which the plan lacks" in world.model.requests[2].latest

    folder = world.folder / "planned"
    world.cli("plan", "goal", "--write", folder)
    with world.service() as service, client(service) as web:
        assert "Pick: one #2" in web.get("/tickets/goal").text
        assert [t["result"] for t in web.post("/api/tickets/goal/plan").json()] == ["queued"] * 2
        assert web.post("/api/tickets/goal-pick/plan").status_code == 409
        assert [ticket.result for ticket in service.enqueue(folder)] == ["unchanged"] * 2
        assert [ticket.result for ticket in service.enqueue_plan("goal")] == ["unchanged"] * 2
    assert world.show("goal").reason == "Its 2 ticket(s) have been enqueued."
    assert world.cli("logs", "goal").stdout.count("by api_token: goal-table, goal-pick") == 1
    (folder / "goal-pick.md").write_text("Edited.")
    assert "with other content" in world.cli("plan", "goal", "--write", folder, code=2).stderr
    assert (folder / "goal-pick.md").read_text() == "Edited."


@pytest.mark.parametrize(
    ("tickets", "problem"),
    [
        ([], "at least 1"),
        ([TABLE, TABLE | {"id": "TABLE"}], "2 tickets have the id table"),
        ([TABLE | {"id": "../x"}], "tickets.0.id"),
        ([TABLE | {"depends_on": ["pick"]}, PICK], "cycle"),
        ([TABLE | {"max_usd": 1000}], "max_usd"),
        ([TABLE | {"acceptance": ["rm -r ~\rtrue    "]}], "control character"),
        ([TABLE | {"title": " "}], "title"),
    ],
)
def test_a_plan_is_checked(tickets, problem):
    with pytest.raises(InvalidAnswerError, match=problem):
        parse_plan(json.dumps({"tickets": tickets}))
