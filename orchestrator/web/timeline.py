"""Turns a ticket's events into the rows of the timeline on its page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from orchestrator.domain import events as kinds
from orchestrator.domain.command import CommandResult
from orchestrator.domain.events import Event, Payload, Phase
from orchestrator.domain.text import one_line
from orchestrator.reports.next_steps import without_next_step
from orchestrator.reports.timeline import Line, describe
from orchestrator.web.rendering import as_json, state_name

_LATEST_ROWS = 300
ACTIVITIES: dict[str, str] = {
    Phase.SETUP: "Preparing the checkout.",
    Phase.IMPLEMENT: "The agent is working.",
    Phase.CHECK: "Running the check.",
    Phase.REVIEW: "The reviewer is reading the change.",
    Phase.DELIVER: "Delivering the branch.",
    Phase.LAND: "Putting the change on its base.",
}
# The implement and review phases need no row: each begins with a run, which has a row of its own.
_PHASES_WITH_ROWS = (Phase.SETUP, Phase.CHECK)


@dataclass(frozen=True)
class Row:
    id: int
    at: datetime
    line: Line
    detail: str
    """The whole text, if the line shows only a part."""
    is_denial: bool
    cited_as: int | None
    """The line's number in the evidence about a failure."""


def timeline_rows(events: Sequence[Event], cited: Mapping[int, int]) -> list[Row]:
    return [row for event in events if (row := _row(event, cited.get(event.id)))]


def latest(rows: Sequence[Row]) -> list[Row]:
    """Returns the last rows of a timeline, after any earlier denials and rows cited as evidence."""
    earlier = [row for row in rows[:-_LATEST_ROWS] if row.is_denial or row.cited_as]
    return [*earlier, *rows[-_LATEST_ROWS:]]


def _row(event: Event, cited_as: int | None) -> Row | None:
    payload = event.payload
    whole, line = _whole_text(payload).strip(), describe(event)
    if line and isinstance(payload, kinds.StateChanged):
        account = without_next_step(payload.reason, payload.cause)
        line = Line(state_name(line.label).lower(), one_line(account, 600), line.tone)
    if line is None and isinstance(payload, kinds.ToolReturned) and whole:
        line = Line("output", one_line(whole, 120), "quiet")
    if isinstance(payload, kinds.PhaseEntered) and payload.phase in _PHASES_WITH_ROWS:
        line = Line(payload.phase, ACTIVITIES[payload.phase], "quiet")
    if line is None and cited_as:
        whole = whole or as_json(event.data)
        line = Line(event.kind.replace("_", " "), one_line(whole))
    if line is None:
        return None
    return Row(
        id=event.id,
        at=datetime.fromtimestamp(event.at, UTC),
        line=line,
        detail="" if whole == line.text else whole,
        is_denial=isinstance(payload, kinds.Denied),
        cited_as=cited_as,
    )


def _whole_text(payload: Payload) -> str:
    match payload:
        case kinds.Text(text) | kinds.ToolReturned(output=text) | CommandResult(output=text):
            return text
        case kinds.Acted(text=str(text), question=question) if question or text != one_line(text):
            return f"The question: {question}\n\nThe answer: {text}" if question else text
        case kinds.ToolCalled(input=arguments) if len(arguments) == 1:
            return str(*arguments.values())
        case kinds.ToolCalled(input=arguments):
            return "\n".join(f"{name}: {value}" for name, value in arguments.items())
    return ""
