"""One line for each event that a person would want to see."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from orchestrator.domain.events import Event, Kind
from orchestrator.domain.money import usd
from orchestrator.domain.progress import CommandResult
from orchestrator.domain.text import one_line

Tone = Literal["plain", "quiet", "good", "warning", "bad"]
STATE_TONES: dict[str, Tone] = {
    "queued": "quiet",
    "running": "plain",
    "succeeded": "good",
    "failed": "bad",
    "needs_human": "warning",
    "cancelled": "quiet",
}
_WORKSPACE = re.compile(r"^/.*/workspaces/[^/]+/(work|pristine)/")
_MAIN_ARGUMENTS = ("command", "file_path", "notebook_path", "pattern", "question")


@dataclass(frozen=True)
class Line:
    label: str
    text: str
    tone: Tone = "plain"


def describe(event: Event) -> Line | None:
    data = event.data
    match event.kind:
        case Kind.STATE:
            return Line(data["state"], one_line(data["reason"], 600), STATE_TONES[data["state"]])
        case Kind.NOTE:
            return Line("note", data["text"], "warning")
        case Kind.RUN_STARTED:
            how = "resumes" if data["resumed"] else "starts"
            budget = f"up to {usd(data['granted_usd'])}"
            return Line(data["role"], f"{how} session {data['session_id'][:8]}, {budget}")
        case Kind.RUN_ENDED:
            text = f"{data['stopped_by']}, {data['turns']} turn(s), {usd(data['cost_usd'])}"
            return Line(
                data["role"], text, "plain" if data["stopped_by"] == "success" else "warning"
            )
        case Kind.SAID:
            return Line("says", one_line(data["text"]), "quiet")
        case Kind.TOOL_CALL if data["tool"] != "StructuredOutput":
            return Line(data["tool"].rpartition("__")[2], _main_argument(data["input"]), "quiet")
        case Kind.DENIAL:
            return Line("denied", one_line(data["reason"], 300), "bad")
        case Kind.FEEDBACK:
            return Line("feedback", one_line(data["text"], 300), "warning")
        case Kind.COMPACTED:
            return Line("compacted", "The conversation was replaced by a summary.", "quiet")
        case Kind.COMMAND:
            result = CommandResult(**data)
            text = f"{one_line(result.command)} {result.ending}"
            return Line("command", text, "good" if result.passed else "bad")
        case Kind.VERDICT:
            notes = "; ".join(f"{f['severity']}: {f['note']}" for f in data["findings"])
            text = one_line(notes, 300) or "no findings"
            return (
                Line("approved", text, "good") if data["approve"] else Line("rejected", text, "bad")
            )
    return None


def _main_argument(arguments: dict[str, Any]) -> str:
    name = next((name for name in _MAIN_ARGUMENTS if name in arguments), None)
    text = str(arguments[name] if name else arguments)
    # The workspace's own path says nothing.
    return one_line(_WORKSPACE.sub("", text[:2000]))
