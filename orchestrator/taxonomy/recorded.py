"""Makes a trace of a session's events, and writes traces out."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from orchestrator.domain.caps import Stop
from orchestrator.domain.events import (
    Compacted,
    Denied,
    Event,
    Feedback,
    Payload,
    Prompt,
    RunEnded,
    RunStarted,
    Said,
    ToolCalled,
    ToolReturned,
)
from orchestrator.domain.trace import TraceLine

_SDK_SUBTYPES: dict[str, str] = {
    Stop.MAX_TURNS: "error_max_turns",
    Stop.BUDGET: "error_max_budget_usd",
    Stop.ERROR: "error_during_execution",
}
_ALWAYS_WRITTEN = {"user": "text", "tool": "output"}


class Recording:
    """Joins a session's runs into one trace: the ticket, what followed, and the last result."""

    def __init__(self, events: Sequence[Event] = ()) -> None:
        self.lines: list[TraceLine] = []
        self.event_ids: list[int] = []
        """The id of the event that produced each line."""
        self._tools: dict[str, str] = {}
        self._denied: set[str] = set()
        self._cost_usd, self._turns = 0.0, 0
        for event in events:
            self.add(event.payload, event.id)

    def add(self, payload: Payload, event_id: int = 0) -> TraceLine | None:
        """Records an event, and returns the line that it adds to the trace, if any."""
        if isinstance(payload, RunStarted):
            self._start_run(resumed=payload.resumed)
        elif isinstance(payload, Denied):
            self._denied.add(payload.id)
        elif line := self._line(payload, len(self.lines) + 1):
            self.lines.append(line)
            self.event_ids.append(event_id)
            return line
        return None

    def _start_run(self, *, resumed: bool) -> None:
        """Clears the trace for a fresh session, or drops the previous result for a resumed one."""
        if not resumed:
            self.lines, self.event_ids = [], []
            self._cost_usd, self._turns = 0.0, 0
        elif self.lines and self.lines[-1].role == "result":
            del self.lines[-1], self.event_ids[-1]

    def _line(self, payload: Payload, n: int) -> TraceLine | None:
        match payload:
            case Prompt(text) | Feedback(text):
                return TraceLine(n, "user", text, source="orchestrator" if n > 1 else "")
            case Compacted(text):
                return TraceLine(n, "user", text, source="compaction")
            case Said(text):
                return TraceLine(n, "assistant", text)
            case ToolCalled(call_id, tool, arguments):
                self._tools[call_id] = tool
                return TraceLine(n, "assistant", tool=tool, input=arguments, id=call_id)
            case ToolReturned(call_id, output, failed):
                tool, denied = self._tools.get(call_id, ""), call_id in self._denied
                self._denied.discard(call_id)
                return TraceLine(
                    n, "tool", tool=tool, output=output, id=call_id, is_error=failed, denied=denied
                )
            case RunEnded(_, stopped_by, turns, cost_usd):
                self._cost_usd = round(self._cost_usd + cost_usd, 6)
                self._turns += turns
                subtype = _SDK_SUBTYPES.get(stopped_by, stopped_by)
                return TraceLine(
                    n, "result", subtype=subtype, cost_usd=self._cost_usd, num_turns=self._turns
                )
        return None


def as_json_line(line: TraceLine) -> str:
    always = "input" if line.role == "assistant" and line.tool else _ALWAYS_WRITTEN.get(line.role)
    fields = asdict(line).items()
    return json.dumps(
        {k: value for k, value in fields if k == always or value not in ("", {}, None)}
    )
