"""Reads a run's cost, turns, final text and reason for stopping from its messages."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from claude_agent_sdk import AssistantMessage, Message, ResultMessage, SystemMessage, TextBlock

from orchestrator.domain.caps import Caps, Stop, Summary, has_reached

_B = TypeVar("_B")
METERED = "metered"
"""The subtype of the message that `resume_or_fresh` adds to a run in which a stream broke."""


def summarise(messages: Iterable[Message], caps: Caps, previous_cost_usd: float = 0) -> Summary:
    """Sum up one run. `previous_cost_usd` is the total that a resumed session started with."""
    messages = list(messages)
    result, output = last_result(messages), outputs(messages)
    total_usd = (result and result.total_cost_usd) or 0.0
    cost_usd = max(0.0, round(total_usd - previous_cost_usd, 12))
    for message in messages:
        if isinstance(message, SystemMessage) and message.subtype == METERED:
            metered = max(cost_usd, message.data["listed_usd"])
            cost_usd = round(metered + message.data["unlisted_broken_usd"], 12)
    responses = {message.message_id or position for position, message in enumerate(output)}
    return Summary(
        cost_usd=cost_usd,
        turns=result.num_turns if result else len(responses),
        stopped_by=_stopped_by(result, has_reached(cost_usd, caps.max_usd)),
        final_text=_final_text(output),
    )


def last_result(messages: Sequence[Message]) -> ResultMessage | None:
    return next((m for m in reversed(messages) if isinstance(m, ResultMessage)), None)


def outputs(messages: Iterable[Message]) -> list[AssistantMessage]:
    """What the model wrote. The CLI reports errors as synthetic messages, which do not count."""
    return [m for m in messages if isinstance(m, AssistantMessage) and m.model != "<synthetic>"]


def blocks(messages: Iterable[Message], kind: type[_B]) -> list[_B]:
    """The blocks of one kind that the model wrote."""
    return [block for m in outputs(messages) for block in m.content if isinstance(block, kind)]


def _stopped_by(result: ResultMessage | None, cap_reached: bool) -> Stop:
    if cap_reached or (result and result.subtype == "error_max_budget_usd"):
        return Stop.BUDGET
    if result is None:
        return Stop.ERROR
    if result.subtype == "error_max_turns":
        return Stop.MAX_TURNS
    return Stop.SUCCESS if result.subtype == "success" and not result.is_error else Stop.ERROR


def _final_text(output: list[AssistantMessage]) -> str:
    """Joins the text of the last response, whose blocks the SDK sends as separate messages."""
    last_id = output[-1].message_id if output else None
    parts = [m for m in output if m.message_id == last_id] if last_id else output[-1:]
    return "\n".join(block.text for block in blocks(parts, TextBlock))
