import math

import pytest
from claude_agent_sdk import AssistantMessage, ResultMessage, TextBlock, ToolUseBlock

from orchestrator import Caps, OrchestratorError, Summary, summarise

CAPS = Caps(max_turns=3, max_usd=0.5)
TOOL_CALL = ToolUseBlock("call-1", "Glob", {"pattern": "*"})


def said(content, message_id=None, model="claude-opus-5-5"):
    block = TextBlock(content) if isinstance(content, str) else content
    return AssistantMessage([block], model, message_id=message_id)


def result(subtype="success", usd=0.1, turns=2, is_error=None):
    is_error = subtype != "success" if is_error is None else is_error
    return ResultMessage(subtype, 1, 1, is_error, turns, "session", total_cost_usd=usd)


def test_a_run_is_summed_up_from_any_iterable_of_messages():
    messages = iter([said("Looking.", "a"), said("Done.", "b"), result()])
    assert summarise(messages, CAPS) == Summary(0.1, 2, "success", "Done.")


def test_no_messages_are_an_error_that_cost_nothing():
    assert summarise([], CAPS) == Summary(0, 0, "error", "")


@pytest.mark.parametrize(
    ("total", "previous", "own"),
    [(0.3, 0, 0.3), (0.3, 0.1, 0.2), (None, 0, 0), (None, 0.1, 0), (0.05, 0.2, 0)],
)
def test_the_cost_is_the_total_less_the_earlier_spend_and_never_negative(total, previous, own):
    assert summarise([result(usd=total)], CAPS, previous_cost_usd=previous).cost_usd == own


@pytest.mark.parametrize(
    ("messages", "turns"),
    [
        ([said("x", "a"), result(turns=7)], 7),
        ([said("x", "a"), result(turns=0)], 0),
        ([said("x", "a"), said(TOOL_CALL, "a"), said("y", "b")], 2),
        ([said("x"), said("x"), said("x")], 3),
        ([said("x", "a"), said("y", "a"), said("z")], 2),
        ([said("x", "a"), said("API Error", "b", model="<synthetic>")], 1),
    ],
)
def test_turns_are_the_results_count_or_else_the_distinct_responses(messages, turns):
    assert summarise(messages, CAPS).turns == turns


@pytest.mark.parametrize(
    ("ending", "previous", "stopped_by"),
    [
        (result("error_max_budget_usd"), 0, "budget"),
        (result(usd=0.5), 0, "budget"),
        (result(usd=0.7), 0.2, "budget"),
        (result("error_max_turns", usd=0.6), 0, "budget"),
        (result("error_during_execution", usd=0.6), 0, "budget"),
        (result(usd=0.499999), 0, "success"),
        (result(usd=0.9), 0.8, "success"),
        (result("error_max_turns", turns=1), 0, "max_turns"),
        (result(turns=99), 0, "success"),
        (result(is_error=True), 0, "error"),
        (result("error_during_execution", turns=3), 0, "error"),
        (result("a_future_subtype", is_error=False), 0, "error"),
        (said("All done, and it passes."), 0, "error"),
    ],
)
def test_the_first_rule_that_matches_says_why_a_run_stopped(ending, previous, stopped_by):
    assert summarise([ending], CAPS, previous).stopped_by == stopped_by


@pytest.mark.parametrize(
    ("messages", "text"),
    [
        ([said("First."), said("Last.")], "Last."),
        ([said("Old.", "a"), said("One.", "b"), said("Two.", "b")], "One.\nTwo."),
        ([said("Looking.", "a"), said(TOOL_CALL, "a")], "Looking."),
        ([said("Old.", "a"), said(TOOL_CALL, "b")], ""),
        ([said("Mine.", "a"), said("API Error", "b", model="<synthetic>")], "Mine."),
    ],
)
def test_the_final_text_is_that_of_the_last_response(messages, text):
    assert summarise([*messages, result()], CAPS).final_text == text


@pytest.mark.parametrize(
    ("name", "value"),
    [("max_turns", 0), ("max_turns", -1), *(("max_usd", v) for v in (0, -1, math.inf, math.nan))],
)
def test_a_cap_that_is_no_limit_is_refused_by_name(name, value):
    with pytest.raises(OrchestratorError, match=name):
        Caps(**{"max_turns": 1, "max_usd": 1} | {name: value})
