"""One line for each event that a person would want to see."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from orchestrator.domain import events
from orchestrator.domain.command import CommandResult
from orchestrator.domain.money import usd
from orchestrator.domain.text import one_line
from orchestrator.domain.verdict import Verdict
from orchestrator.domain.views import TicketRow
from orchestrator.reports.next_steps import with_next_step

Tone = Literal["plain", "quiet", "good", "warning", "bad"]
_STATE_TONES: dict[str, Tone] = {
    "queued": "quiet",
    "running": "plain",
    "succeeded": "good",
    "failed": "bad",
    "needs_human": "warning",
    "cancelled": "quiet",
}
_WORKSPACE = re.compile(r"^/.*/workspaces/[^/]+/(work|pristine|review)/")
_MAIN_ARGUMENTS = ("command", "file_path", "notebook_path", "pattern", "question")


@dataclass(frozen=True)
class Line:
    label: str
    text: str
    tone: Tone = "plain"


def tone_of(ticket: TicketRow) -> Tone:
    return "warning" if ticket.is_abandoned else _STATE_TONES[ticket.state]


def describe(event: events.Event) -> Line | None:
    match event.payload:
        case events.StateChanged(state, reason, cause):
            return Line(state, one_line(with_next_step(reason, cause), 600), _STATE_TONES[state])
        case events.Acted(action, text, _, options, by):
            chosen = ", ".join(k if v is True else f"{k} {v}" for k, v in (options or {}).items())
            words = [f"by {by}", chosen and f" ({one_line(chosen)})", text and f": {text}"]
            return Line(action, one_line("".join(filter(None, words)), 400))
        case events.Note(text):
            return Line("note", text, "warning")
        case events.RunStarted(role, _, granted_usd, session_id, resumed):
            how = "resumes" if resumed else "starts"
            return Line(role, f"{how} session {session_id[:8]}, up to {usd(granted_usd)}")
        case events.RunEnded(role, stopped_by, turns, cost_usd):
            text = f"{stopped_by}, {turns} turn(s), {usd(cost_usd)}"
            return Line(role, text, "plain" if stopped_by == "success" else "warning")
        case events.Said(text):
            return Line("says", one_line(text), "quiet")
        case events.ToolCalled(_, tool, arguments) if tool != "StructuredOutput":
            return Line(tool.rpartition("__")[2], _main_argument(arguments), "quiet")
        case events.Denied(reason=reason):
            return Line("denied", one_line(reason, 300), "bad")
        case events.Feedback(text):
            return Line("feedback", one_line(text, 300), "warning")
        case events.Compacted():
            return Line("compacted", "The conversation was replaced by a summary.", "quiet")
        case CommandResult(command=command, ending=ending, passed=passed):
            return Line("command", f"{one_line(command)} {ending}", "good" if passed else "bad")
        case Verdict(approve=approve, findings=findings):
            notes = "; ".join(f"{finding.severity}: {finding.note}" for finding in findings)
            text = one_line(notes, 300) or "no findings"
            return Line("approved", text, "good") if approve else Line("rejected", text, "bad")
    return None


def _main_argument(arguments: dict[str, Any]) -> str:
    name = next((name for name in _MAIN_ARGUMENTS if name in arguments), None)
    text = str(arguments[name] if name else arguments)
    # The workspace's path is stripped from file paths, since it tells the reader nothing.
    return one_line(_WORKSPACE.sub("", text[:2000]))
