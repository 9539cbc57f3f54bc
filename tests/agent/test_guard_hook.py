import asyncio
from types import SimpleNamespace

import pytest

from orchestrator import Guard, guard_hook


@pytest.fixture
def guard(tmp_path):
    return Guard([tmp_path / "src"], [r"make\s+release"])


def ask(hook, event):
    return asyncio.run(hook(event, "call-1", {"signal": None}))


def before(tool, **arguments):
    return {"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": arguments}


def denial(answer):
    output = answer["hookSpecificOutput"]
    assert (output["hookEventName"], output["permissionDecision"]) == ("PreToolUse", "deny")
    return output["permissionDecisionReason"]


def broken(*_):
    raise RuntimeError("the rules are missing")


def test_allowing_is_an_empty_answer(guard, tmp_path):
    write = before("Write", file_path=str(tmp_path / "src/a.py"), content="")
    assert ask(guard_hook(guard), write) == {}
    assert ask(guard_hook(guard), before("Bash", command="ls")) == {}


@pytest.mark.parametrize("path", ["a.py", "src/../a.py", "src-old/a.py"])
def test_a_write_outside_the_roots_is_denied_and_told_where_to_write(guard, tmp_path, path):
    write = before("Write", file_path=f"{tmp_path}/{path}", content="")
    assert "src" in denial(ask(guard_hook(guard), write))


def test_a_relative_path_starts_where_the_agent_is(guard, tmp_path):
    write = before("Write", file_path="a.py", content="")
    assert ask(guard_hook(guard), write | {"cwd": str(tmp_path / "src")}) == {}
    assert denial(ask(guard_hook(guard), write | {"cwd": str(tmp_path)}))


@pytest.mark.parametrize("command", ["make release", "make  RELEASE", "ls && make release"])
def test_a_blocked_pattern_is_a_regular_expression_that_ignores_case(guard, command):
    reason = denial(ask(guard_hook(guard), before("Bash", command=command)))
    assert reason.startswith("blocked-pattern")


@pytest.mark.parametrize("name", ["PostToolUse", "Stop", "UserPromptSubmit"])
def test_other_events_are_not_judged(name):
    assert ask(guard_hook(SimpleNamespace(check=broken)), {"hook_event_name": name}) == {}


@pytest.mark.parametrize(
    "event",
    [
        None,
        {},
        {"hook_event_name": "PreToolUse"},
        before("Bash"),
        before("Bash", command=7),
        before("Write"),
        before("Write") | {"tool_input": None},
    ],
)
def test_a_call_that_cannot_be_read_is_denied(guard, event):
    assert denial(ask(guard_hook(guard), event))


def test_an_exception_denies_and_its_text_is_the_reason(guard):
    for hook in (guard_hook(SimpleNamespace(check=broken)), guard_hook(guard, on_decision=broken)):
        assert "the rules are missing" in denial(ask(hook, before("Bash", command="ls")))


@pytest.mark.parametrize("answer", [None, True, "deny", (False, "No.")])
def test_a_guard_that_gives_no_decision_denies(answer):
    hook = guard_hook(SimpleNamespace(check=lambda *_: answer))
    assert denial(ask(hook, before("Bash", command="ls"))).startswith("guard-error")


def test_every_decision_is_reported_with_its_call(guard):
    heard = []
    hook = guard_hook(
        guard, on_decision=lambda call_id, decision: heard.append((call_id, decision.allowed))
    )
    for command in ("ls", "make release"):
        ask(hook, before("Bash", command=command))
    assert heard == [("call-1", True), ("call-1", False)]
