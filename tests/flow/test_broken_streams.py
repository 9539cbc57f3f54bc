"""A stream costs what it carried, wherever and however it breaks."""

import asyncio

import pytest
from claude_agent_sdk import ClaudeAgentOptions, StreamEvent

from orchestrator import Caps, TicketSessions, resume_or_fresh, summarise
from orchestrator.scripted import Refusal, Step
from orchestrator.store.sql.database import Database
from support.steps import DONE, FIX, call
from support.world import commit_files

pytestmark = pytest.mark.slow
WORDS = "four" * 11_000
BLOCKS = {
    "text": {"say": WORDS},
    "thinking": {"think": WORDS},
    "tool input": {"tool": "Glob", "input": {"pattern": WORDS}},
}
BROKEN_USD = 0.22
DELEGATE = call("Agent", subagent_type="helper", description="Part", prompt="Do the part")


@pytest.fixture(autouse=True)
def with_retries(model, monkeypatch):
    """The CLI's own retries are the requests that a cap can most easily miss."""
    monkeypatch.setenv("CLAUDE_CODE_MAX_RETRIES", "2")


def most(ending):
    """For a lost connection the CLI has an estimate of its own, a third higher, and that counts."""
    return 1.01 if ending == "error" else 1.35


def broken(block, ending):
    return Step(**BLOCKS[block], output_tokens=10_000, ending=ending, breaks_after=40_000)


@pytest.mark.parametrize("ending", ["error", "dropped", "closed"])
@pytest.mark.parametrize("block", BLOCKS)
def test_a_break_inside_a_block_is_charged_and_capped(world, block, ending):
    world.model.intercept = lambda _: broken(block, ending)
    ticket = world.run(max_usd=0.4)
    assert (ticket.state, len(world.model.requests)) == ("failed", 2)
    assert 2 * BROKEN_USD <= ticket.cost_usd <= 2 * BROKEN_USD * most(ending)


@pytest.fixture
def with_helper(world):
    helper = "---\nname: helper\ndescription: Helps\n---\nHelp."
    commit_files(world.repo, {".claude/agents/helper.md": helper})


@pytest.mark.parametrize(
    ("block", "ending"),
    [("text", "error"), ("tool input", "error"), ("text", "closed"), ("thinking", "dropped")],
)
def test_a_subagents_break_is_charged_and_capped(world, with_helper, block, ending):
    step = broken(block, ending)
    world.model.intercept = lambda request: step if "Do the part" in request.opening else DELEGATE
    ticket = world.run(max_usd=0.5)
    assert ticket.runs[-1].stopped_by == "budget"
    assert world.model.charged_usd <= min(ticket.cost_usd, 0.5 + BROKEN_USD)


@pytest.mark.parametrize("times", [1, 3])
def test_a_refusal_costs_a_subagent_nothing(world, with_helper, times):
    refusals = [Refusal(529, "Overloaded", "overloaded_error")] * times
    world.model.intercept = lambda r: "Do the part" in r.opening and refusals and refusals.pop()
    ticket = world.run([DELEGATE, FIX, DONE])
    assert ticket.state == "succeeded"
    assert ticket.cost_usd == pytest.approx(world.model.charged_usd)


@pytest.mark.parametrize(
    ("block", "ending", "requests", "stopped_by"),
    [
        ("text", "error", 1, "error"),
        ("thinking", "error", 2, "budget"),
        ("tool input", "dropped", 2, "budget"),
    ],
)
def test_in_an_own_script_too(model, tmp_path, block, ending, requests, stopped_by):
    model.intercept, seen = lambda _: broken(block, ending), []
    options = ClaudeAgentOptions(
        cwd=tmp_path,
        model="claude-opus-5-5",
        max_budget_usd=0.4,
        setting_sources=[],
        env={"CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK": "1"},
    )
    with Database(tmp_path / "own.db") as database:
        sessions = TicketSessions(database)
        run = asyncio.run(resume_or_fresh(sessions, "t", "Go.", options, on_message=seen.append))
    summary = summarise(run.messages, Caps(max_turns=9, max_usd=0.4), run.previous_cost_usd)
    assert (len(model.requests), summary.stopped_by) == (requests, stopped_by)
    assert model.charged_usd <= summary.cost_usd <= model.charged_usd * most(ending)
    assert not any(isinstance(message, StreamEvent) for message in seen)
