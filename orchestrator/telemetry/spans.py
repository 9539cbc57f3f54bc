"""Derives spans from a ticket's stored events, so that any process gets the same ones.

Attributes are picked one by one, and none holds prose: that keeps content out of the export.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from orchestrator.domain.caps import Stop
from orchestrator.domain.events import Event, Kind
from orchestrator.domain.prices import Tokens
from orchestrator.domain.ticket import State
from orchestrator.telemetry.readings import History

_IDENTIFIER = re.compile(r"[\w.-]{1,128}", re.ASCII)
_ORDERLY_STOPS = (Stop.SUCCESS, Stop.QUESTION, Stop.CANCELLED, Stop.SHUTDOWN)


@dataclass(frozen=True)
class Span:
    name: str
    key: str
    """Unique in its trace. The span's id is a hash of it."""
    parent_key: str | None
    start: float
    end: float
    attributes: Mapping[str, str | int | float | bool] = field(default_factory=dict)
    error: str | None = None


def trace_id(history: History) -> int:
    """From the first event and not the uid, which `--replace` can change in mid-trace."""
    first = history.events[0]
    return _hashed(f"{first.ticket_id}:{first.id}:{first.at!r}", size=16)


def span_id(trace: int, key: str) -> int:
    return _hashed(f"{trace}:{key}", size=8)


def may_end_spans(event: Event) -> bool:
    return event.kind is Kind.STATE and event.data["state"] != State.RUNNING


def spans_ended_by(event_id: int, history: History) -> list[Span]:
    """The spans that this change of state completes, parents first. No other change gives them."""
    events = [event for event in history.events if event.id <= event_id]
    changes = [event for event in events if event.kind is Kind.STATE]
    if len(changes) < 2:
        return []
    first, previous, last = changes[0], changes[-2], changes[-1]
    if _is_ending(previous):
        return []  # a retry only begins a span, and cancelling a failed ticket has none to end
    reopenings = [after for before, after in pairwise(changes) if _is_ending(before)]
    opening = reopenings[-1] if reopenings else first

    spans = [_ticket(first, opening, last)] if _is_ending(last) else []
    if previous.data["state"] == State.RUNNING:
        number = sum(change.data["state"] == State.RUNNING for change in changes)
        its_events = [event for event in events if event.id >= previous.id]
        spans += _attempt(its_events, number, _ticket_key(opening), history.tokens_by_run)
    return spans


def _ticket(first: Event, opening: Event, ending: Event) -> Span:
    """The root left at the first ending and cannot be sent again, so a retry is its child."""
    state = ending.data["state"]
    is_root = opening is first
    return Span(
        "ticket" if is_root else "retry",
        _ticket_key(opening),
        None if is_root else _ticket_key(first),
        opening.at,
        ending.at,
        {"orchestrator.ticket.id": ending.ticket_id, "orchestrator.ticket.state": state},
        _failure(state),
    )


def _attempt(
    events: Sequence[Event], number: int, parent_key: str, tokens_by_run: Mapping[int, Tokens]
) -> Iterator[Span]:
    claim, release = events[0], events[-1]
    key, state = f"attempt:{claim.id}", release.data["state"]
    error = "lease_lost" if release.data.get("lease_lost") else _failure(state)
    attributes = {
        "orchestrator.ticket.id": claim.ticket_id,
        "orchestrator.ticket.state": state,
        "orchestrator.attempt.number": number,
    }
    yield Span("attempt", key, parent_key, claim.at, release.at, attributes, error)

    phases = [event for event in events if event.kind is Kind.PHASE]
    for entered, left in pairwise([*phases, release]):
        phase = entered.data["phase"]
        yield Span(
            f"phase {phase}",
            f"phase:{entered.id}",
            key,
            entered.at,
            left.at,
            {"orchestrator.phase": phase},
            error if left is release else None,
        )

    runs: dict[int, list[Event]] = {}
    for event in events:
        if event.run_id is not None:
            runs.setdefault(event.run_id, []).append(event)
    for run_id, its_events in runs.items():
        earlier = [f"phase:{phase.id}" for phase in phases if phase.id < its_events[0].id]
        yield from _run(its_events, [key, *earlier][-1], tokens_by_run.get(run_id, Tokens()))


def _run(events: Sequence[Event], parent_key: str, tokens: Tokens) -> Iterator[Span]:
    # A run starts twice if its session cannot be resumed, and never if it fails to launch.
    latest = {event.kind: event for event in events}
    if (ended := latest.get(Kind.RUN_ENDED)) is None:
        return
    role, stop = ended.data["role"], ended.data["stopped_by"]
    attributes = {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.provider.name": "anthropic",
        "gen_ai.agent.name": role,
        # The conventions count cached tokens as input; Anthropic's API does not.
        "gen_ai.usage.input_tokens": tokens.input + tokens.cache_read + tokens.cache_write,
        "gen_ai.usage.output_tokens": tokens.output,
        "gen_ai.usage.cache_read.input_tokens": tokens.cache_read,
        "gen_ai.usage.cache_creation.input_tokens": tokens.cache_write,
        "orchestrator.attempt.stopped_by": stop,
        "orchestrator.attempt.turns": ended.data["turns"],
        "orchestrator.attempt.cost_usd": float(ended.data["cost_usd"]),
    }
    if started := latest.get(Kind.RUN_STARTED):
        attributes |= {
            "gen_ai.request.model": started.data["model"],
            "gen_ai.conversation.id": started.data["session_id"],
            "orchestrator.attempt.resumed": started.data["resumed"],
        }
    key, error = f"run:{ended.run_id}", None if stop in _ORDERLY_STOPS else stop
    yield Span(f"invoke_agent {role}", key, parent_key, events[0].at, ended.at, attributes, error)
    yield from _tool_calls(events, key, ended.at)


def _tool_calls(events: Sequence[Event], parent_key: str, run_end: float) -> Iterator[Span]:
    results = {event.data["id"]: event for event in events if event.kind is Kind.TOOL_RESULT}
    denials = {event.data["id"]: event for event in events if event.kind is Kind.DENIAL}
    for call in (event for event in events if event.kind is Kind.TOOL_CALL):
        result, denial = results.get(call.data["id"]), denials.get(call.data["id"])
        tool = _identifier(call.data["tool"])
        attributes = {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": tool,
            "gen_ai.tool.call.id": _identifier(call.data["id"]),
        }
        error: str | None
        if denial:
            attributes["orchestrator.rule"] = denial.data["rule"]
            error = "denied"
        elif result is None:
            error = "interrupted"
        else:
            error = "tool_error" if result.data["failed"] else None
        end = result.at if result else run_end
        key = f"tool:{call.id}"
        yield Span(f"execute_tool {tool}", key, parent_key, call.at, end, attributes, error)


def _identifier(text: str) -> str:
    """The model writes these, and can write a command or a path in place of a name."""
    return text if _IDENTIFIER.fullmatch(text) else "unknown"


def _ticket_key(opening: Event) -> str:
    return f"ticket:{opening.id}"


def _is_ending(change: Event) -> bool:
    return not State(change.data["state"]).is_active


def _failure(state: str) -> str | None:
    return state if state == State.FAILED else None


def _hashed(text: str, size: int) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=size).digest())
