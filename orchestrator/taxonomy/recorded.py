"""Makes a trace of a session's events, and writes traces out."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from orchestrator.domain.caps import Stop
from orchestrator.domain.events import Event, Kind
from orchestrator.domain.trace import TraceLine

_SDK_SUBTYPES: dict[str, str] = {
    Stop.MAX_TURNS: "error_max_turns",
    Stop.BUDGET: "error_max_budget_usd",
    Stop.ERROR: "error_during_execution",
}
_ALWAYS_WRITTEN = {"user": "text", "tool": "output"}


class Recording:
    """The runs of one session as one trace: the ticket, all that followed, and the last result."""

    def __init__(self, events: Sequence[Event] = ()) -> None:
        self.lines: list[TraceLine] = []
        self.event_ids: list[int] = []
        """The event behind each line."""
        self._tools: dict[str, str] = {}
        self._cost_usd, self._turns = 0.0, 0
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        if event.kind is Kind.RUN_STARTED:
            self._start_run(resumed=event.data["resumed"])
        elif line := self._line(event, len(self.lines) + 1):
            self.lines.append(line)
            self.event_ids.append(event.id)

    def _start_run(self, *, resumed: bool) -> None:
        """A fresh session begins anew. A resumed one goes on past the earlier result."""
        if not resumed:
            self.lines, self.event_ids = [], []
            self._cost_usd, self._turns = 0.0, 0
        elif self.lines and self.lines[-1].role == "result":
            del self.lines[-1], self.event_ids[-1]

    def _line(self, event: Event, n: int) -> TraceLine | None:
        data = event.data
        match event.kind:
            case Kind.PROMPT | Kind.FEEDBACK:
                return TraceLine(n, "user", data["text"], source="orchestrator" if n > 1 else "")
            case Kind.COMPACTED:
                return TraceLine(n, "user", data["text"], source="compaction")
            case Kind.SAID:
                return TraceLine(n, "assistant", data["text"])
            case Kind.TOOL_CALL:
                self._tools[data["id"]] = data["tool"]
                return TraceLine(
                    n, "assistant", tool=data["tool"], input=data["input"], id=data["id"]
                )
            case Kind.TOOL_RESULT:
                tool, failed = self._tools.get(data["id"], ""), data["failed"]
                return TraceLine(
                    n, "tool", tool=tool, output=data["output"], id=data["id"], is_error=failed
                )
            case Kind.RUN_ENDED:
                self._cost_usd = round(self._cost_usd + data["cost_usd"], 6)
                self._turns += data["turns"]
                subtype = _SDK_SUBTYPES.get(data["stopped_by"], data["stopped_by"])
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
