"""Derives spans from a ticket's stored events, so that any process gets the same ones.

Attributes are picked one by one, and none holds prose: that keeps content out of the export.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from orchestrator.domain.caps import Stop
from orchestrator.domain.events import (
    Denied,
    Event,
    PhaseEntered,
    RunEnded,
    RunStarted,
    StateChanged,
    ToolCalled,
    ToolReturned,
)
from orchestrator.domain.prices import Tokens
from orchestrator.domain.ticket import State
from orchestrator.telemetry.readings import History

_P = TypeVar("_P")
_Attributes = dict[str, str | int | float | bool]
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
    attributes: Mapping[str, str | int | float | bool]
    error: str | None


def trace_id(history: History) -> int:
    """The ticket's uid would not do as the id, since `--replace` changes it in mid-trace."""
    first = history.events[0]
    return _hashed(f"{first.ticket_id}:{first.id}:{first.at!r}", size=16)


def span_id(trace: int, key: str) -> int:
    return _hashed(f"{trace}:{key}", size=8)


def may_end_spans(event: Event) -> bool:
    return isinstance(event.payload, StateChanged) and event.payload.state != State.RUNNING


def spans_ended_by(event_id: int, history: History) -> list[Span]:
    """Returns the spans that this state change, and no other, completes. Parents come first."""
    events = [event for event in history.events if event.id <= event_id]
    changes = _of_kind(events, StateChanged)
    states = [State(change.state) for _, change in changes]
    # A retry only begins a span, and cancelling a failed ticket has none to end.
    if len(changes) < 2 or not states[-2].is_active:
        return []
    first, previous, (last, change) = changes[0][0], changes[-2][0], changes[-1]
    reopenings = [e for (e, _), was in zip(changes[1:], states, strict=False) if not was.is_active]
    opening = reopenings[-1] if reopenings else first

    spans = [] if states[-1].is_active else [_ticket(first, opening, last, change.state)]
    if states[-2] is State.RUNNING:
        its_events = [event for event in events if event.id >= previous.id]
        number, parent_key = states.count(State.RUNNING), _ticket_key(opening)
        spans += _attempt(its_events, change, number, parent_key, history.tokens_by_run)
    return spans


def _of_kind(events: Sequence[Event], kind: type[_P]) -> list[tuple[Event, _P]]:
    return [(event, event.payload) for event in events if isinstance(event.payload, kind)]


def _ticket(first: Event, opening: Event, ending: Event, state: str) -> Span:
    """The root span is sent at the first ending and never again, so each retry is a child of it."""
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
    events: Sequence[Event],
    change: StateChanged,
    number: int,
    parent_key: str,
    tokens_by_run: Mapping[int, Tokens],
) -> Iterator[Span]:
    claim, release, key = events[0], events[-1], f"attempt:{events[0].id}"
    error = "lease_lost" if change.lease_lost else _failure(change.state)
    attributes: _Attributes = {
        "orchestrator.ticket.id": claim.ticket_id,
        "orchestrator.ticket.state": change.state,
        "orchestrator.attempt.number": number,
    }
    yield Span("attempt", key, parent_key, claim.at, release.at, attributes, error)

    phases = {event.id: entered.phase for event, entered in _of_kind(events, PhaseEntered)}
    for entered, left in pairwise([*(event for event in events if event.id in phases), release]):
        phase, its_error = phases[entered.id], error if left is release else None
        name, facts = f"phase {phase}", {"orchestrator.phase": phase}
        yield Span(name, f"phase:{entered.id}", key, entered.at, left.at, facts, its_error)

    runs: dict[int, list[Event]] = {}
    for event in events:
        if event.run_id is not None:
            runs.setdefault(event.run_id, []).append(event)
    for run_id, its_events in runs.items():
        earlier = [f"phase:{phase_id}" for phase_id in phases if phase_id < its_events[0].id]
        yield from _run(its_events, [key, *earlier][-1], tokens_by_run.get(run_id, Tokens()))


def _run(events: Sequence[Event], parent_key: str, tokens: Tokens) -> Iterator[Span]:
    if not (endings := _of_kind(events, RunEnded)):
        return
    ended, run = endings[-1]
    role, stop = run.role, run.stopped_by
    attributes: _Attributes = {
        "gen_ai.operation.name": "invoke_agent",
        "gen_ai.provider.name": "anthropic",
        "gen_ai.agent.name": role,
        # OpenTelemetry's GenAI conventions count cached tokens as input; Anthropic's API does not.
        "gen_ai.usage.input_tokens": tokens.input + tokens.cache_read + tokens.cache_write,
        "gen_ai.usage.output_tokens": tokens.output,
        "gen_ai.usage.cache_read.input_tokens": tokens.cache_read,
        "gen_ai.usage.cache_creation.input_tokens": tokens.cache_write,
        "orchestrator.attempt.stopped_by": stop,
        "orchestrator.attempt.turns": run.turns,
        "orchestrator.attempt.cost_usd": float(run.cost_usd),
    }
    # A run starts twice if its session cannot be resumed, and never if it fails to launch.
    for _, started in _of_kind(events, RunStarted):
        attributes |= {
            "gen_ai.request.model": started.model,
            "gen_ai.conversation.id": started.session_id,
            "orchestrator.attempt.resumed": started.resumed,
        }
    key, error = f"run:{ended.run_id}", None if stop in _ORDERLY_STOPS else stop
    yield Span(f"invoke_agent {role}", key, parent_key, events[0].at, ended.at, attributes, error)
    yield from _tool_calls(events, key, ended.at)


def _tool_calls(events: Sequence[Event], parent_key: str, run_end: float) -> Iterator[Span]:
    results = {result.id: (event.at, result) for event, result in _of_kind(events, ToolReturned)}
    denials = {denial.id: denial for _, denial in _of_kind(events, Denied)}
    for event, call in _of_kind(events, ToolCalled):
        end, result = results.get(call.id, (run_end, None))
        tool = _identifier(call.tool)
        attributes = {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": tool,
            "gen_ai.tool.call.id": _identifier(call.id),
        }
        error: str | None
        if denial := denials.get(call.id):
            attributes["orchestrator.rule"] = denial.rule
            error = "denied"
        elif result is None:
            error = "interrupted"
        else:
            error = "tool_error" if result.failed else None
        key = f"tool:{event.id}"
        yield Span(f"execute_tool {tool}", key, parent_key, event.at, end, attributes, error)


def _identifier(text: str) -> str:
    """The model could write a command or a path as a name or id, and those are never exported."""
    return text if _IDENTIFIER.fullmatch(text) else "unknown"


def _ticket_key(opening: Event) -> str:
    return f"ticket:{opening.id}"


def _failure(state: str) -> str | None:
    return state if state == State.FAILED else None


def _hashed(text: str, size: int) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=size).digest())
