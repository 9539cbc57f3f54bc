"""The tools that the worker runs for the agent: `ask_human`, and the user's own."""

import json
from functools import partial
from typing import Any

from orchestrator.agent.brief import WorkerTool
from orchestrator.attempt.attempt import Attempt
from orchestrator.domain.errors import UnknownOutcomeError
from orchestrator.domain.text import clip
from orchestrator.domain.ticket import slug
from orchestrator.extensions.tools import Tool, ToolUse
from orchestrator.policy.threads import call_within
from orchestrator.store.queueing.effects import keys_in_doubt
from orchestrator.store.queueing.once import Once


def ask_human(attempt: Attempt) -> WorkerTool:
    """A question ends the attempt, so that no worker sits waiting for the answer."""

    def ask(arguments: dict[str, Any]) -> str:
        attempt.save(attempt.progress.asked(clip(arguments["question"], 2000)))
        return "The question was passed on. The answer will come as the next message."

    return WorkerTool(
        name="ask_human",
        description="Ask the ticket's owner for a decision that you cannot make or look up. "
        "Your work pauses, perhaps for hours, and the answer arrives as the next message.",
        schema={
            "type": "object",
            "properties": {"question": {"type": "string", "minLength": 1}},
            "required": ["question"],
        },
        call=ask,
    )


def user_tools(attempt: Attempt) -> list[WorkerTool]:
    """Returns the user's tools, wrapped so that a call runs once for each idempotency key.

    Raises if a crash left in doubt the effect of a tool that has no `recover`. This is checked up
    front, since the agent might not repeat that call.
    """
    tools = attempt.extensions.tools
    beyond_recovery = tuple(_key_prefix(attempt, tool) for tool in tools if tool.recover is None)
    for key in keys_in_doubt(attempt.lease):
        if key.startswith(beyond_recovery):
            raise UnknownOutcomeError(key)
    return [
        WorkerTool(tool.name, tool.description, tool.schema, partial(_call, attempt, tool))
        for tool in tools
    ]


def _key_prefix(attempt: Attempt, tool: Tool) -> str:
    return f"tool:{slug(attempt.ticket.id)}:{attempt.lease.uid[:8]}:{tool.name}:"


def _call(attempt: Attempt, tool: Tool, arguments: dict[str, Any]) -> str:
    key = _key_prefix(attempt, tool) + tool.intent(arguments)
    use = ToolUse(arguments, attempt.ticket.id, key)

    def effect() -> Any:
        attempt.scope.check()
        try:
            return attempt.worker.secrets.redact(call_within(tool.run, use, tool.timeout_seconds))
        except TimeoutError:
            raise UnknownOutcomeError(key) from None

    recover = tool.recover and partial(call_within, tool.recover, use, tool.timeout_seconds)
    result = Once(attempt.lease).run(key, effect, recover=recover)
    return result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
