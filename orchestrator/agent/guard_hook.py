"""The PreToolUse hook that puts a guard in front of every tool call."""

from collections.abc import Callable
from typing import Any

from claude_agent_sdk import HookCallback, HookJSONOutput

from orchestrator.domain.decision import Decision, Judge, in_doubt
from orchestrator.policy.threads import in_thread


def guard_hook(
    guard: Judge, *, on_decision: Callable[[str | None, Decision], None] | None = None
) -> HookCallback:
    """A PreToolUse hook that denies on any doubt, since the SDK runs the tool if a hook raises.

    `on_decision` is given the id of each tool call and what was decided.
    """

    async def hook(event: Any, tool_use_id: str | None, context: object) -> HookJSONOutput:
        try:
            if event["hook_event_name"] != "PreToolUse":
                return {}
            decision = await _decide(guard, event)
            if on_decision:
                on_decision(tool_use_id, decision)
        except Exception as error:
            decision = in_doubt(error)
        if decision.allowed:
            return {}
        return {
            "hookSpecificOutput": {
                "hookEventName": "PreToolUse",
                "permissionDecision": "deny",
                "permissionDecisionReason": decision.reason,
            }
        }

    return hook


async def _decide(guard: Judge, event: Any) -> Decision:
    try:
        # The guard runs in a thread, since a user's guard may block.
        call = (event["tool_name"], event["tool_input"], event.get("cwd"))
        decision = await in_thread(guard.check, *call)
        if not isinstance(decision, Decision):
            raise TypeError(f"the guard returned {decision!r}, which is not a Decision")
        return decision
    except Exception as error:
        return in_doubt(error)
