"""A ticket's events as the rows of its page."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from orchestrator.domain.command import CommandResult
from orchestrator.domain.events import (
    Denied,
    Event,
    Payload,
    StateChanged,
    Text,
    ToolCalled,
    ToolReturned,
)
from orchestrator.domain.text import one_line
from orchestrator.reports.timeline import Line, describe
from orchestrator.web.rendering import as_json, state_name

_LATEST_ROWS = 300


@dataclass(frozen=True)
class Row:
    id: int
    at: datetime
    line: Line
    detail: str
    """The whole text, if the line shows only a part."""
    is_denial: bool
    is_evidence: bool


def timeline_rows(events: Sequence[Event], evidence: Collection[int]) -> list[Row]:
    return [row for event in events if (row := _row(event, event.id in evidence))]


def latest(rows: Sequence[Row]) -> list[Row]:
    """The end of a long timeline, and whatever stands out before it."""
    earlier = [row for row in rows[:-_LATEST_ROWS] if row.is_denial or row.is_evidence]
    return [*earlier, *rows[-_LATEST_ROWS:]]


def _row(event: Event, is_evidence: bool) -> Row | None:
    payload = event.payload
    whole, line = _whole_text(payload).strip(), describe(event)
    if line and isinstance(payload, StateChanged):
        line = Line(state_name(line.label).lower(), one_line(payload.reason, 600), line.tone)
    if line is None and isinstance(payload, ToolReturned) and whole:
        line = Line("output", one_line(whole, 120), "quiet")
    if line is None and is_evidence:
        whole = whole or as_json(event.data)
        line = Line(event.kind.replace("_", " "), one_line(whole))
    if line is None:
        return None
    return Row(
        id=event.id,
        at=datetime.fromtimestamp(event.at, UTC),
        line=line,
        detail="" if whole == line.text else whole,
        is_denial=isinstance(payload, Denied),
        is_evidence=is_evidence,
    )


def _whole_text(payload: Payload) -> str:
    match payload:
        case Text(text) | ToolReturned(output=text) | CommandResult(output=text):
            return text
        case ToolCalled(input=arguments) if len(arguments) == 1:
            return str(*arguments.values())
        case ToolCalled(input=arguments):
            return "\n".join(f"{name}: {value}" for name, value in arguments.items())
    return ""
