"""Parses a trace's lines, in one pass, into the ticket, the tool calls and the messages."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from orchestrator.domain.trace import Category, Classification, TraceLine
from orchestrator.taxonomy import text
from orchestrator.taxonomy.calls import Call, is_bookkeeping
from orchestrator.taxonomy.throwaways import mark_kept
from orchestrator.taxonomy.ticket import TicketText

_FINISHED = ("success", "completed", "submitted", "finished", "")
_SUMMARISES = re.compile(
    r"summar(?:y|i[sz]ed)|compact|condens|continue[ds] (?:from|an)|\bcontext\b|so far|recap|<memory"
    r"|(?:earlier|previous) (?:conversation|session|messages|turns|work)|hand-?off|carried over"
    r"|\bresum(?:ed|ing)|\byou(?: are|'re| were| have been) (?:working|in the middle)",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Remark:
    n: int
    text: str


@dataclass(slots=True)
class ParsedTrace:
    ticket: TicketText
    calls: list[Call] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    """What the agent said."""
    compactions: list[Remark] = field(default_factory=list)
    feedback: list[Remark] = field(default_factory=list)
    """What the orchestrator or a person said after the ticket."""
    closing: Remark | None = None
    """What the agent said after its last call."""
    ending: Remark | None = None
    """The subtype of the result line, or None if there is no result or the run went on after it."""

    @property
    def last_words(self) -> str:
        return self.closing.text if self.closing else ""

    @property
    def stopped_short(self) -> bool:
        return self.ending is not None and self.ending.text not in _FINISHED

    @property
    def capped(self) -> bool:
        reason = self.ending.text if self.ending else ""
        return any(word in reason for word in ("max", "budget", "limit", "cap", "cost"))


def parse_trace(lines: Sequence[TraceLine]) -> ParsedTrace:
    parser = TraceParser()
    for line in lines:
        parser.add(line)
    mark_kept(parser.trace.calls, parser.trace.ticket.named)
    return parser.trace


class TraceParser:
    """Parses a trace one line at a time, so that a run can be followed while it is going."""

    def __init__(self) -> None:
        self.trace = ParsedTrace(TicketText(0, ""))
        self._has_ticket = False
        self._waiting = _Waiting()

    def add(self, line: TraceLine) -> Call | None:
        """Adds a line. If it is a tool result, returns its call, unless that is bookkeeping."""
        trace, words = self.trace, text.plain(text.both_ends(line.text, 4000))
        if line.role == "assistant":
            trace.ending = None
            if words.strip():
                trace.remarks.append(Remark(line.n, words))
                before = trace.last_words[-1000:] + "\n" if trace.closing else ""
                trace.closing = Remark(line.n, before + words)
            if line.tool:
                self._add_call(line)
        elif line.role == "tool":
            if call := self._waiting.take(line.id, line.tool):
                call.answer(line)
                return None if is_bookkeeping(call.tool) else call
        elif line.role == "result":
            trace.ending = Remark(line.n, line.subtype[:80])
            if words.strip() and not trace.closing:
                trace.closing = Remark(line.n, words)
        elif line.role == "user" and not self._has_ticket:
            trace.ticket, self._has_ticket = TicketText(line.n, line.text), True
        elif line.role == "user":
            summarises = not line.source and _SUMMARISES.search(words[:300])
            compacted = summarises or line.source == "compaction"
            (trace.compactions if compacted else trace.feedback).append(Remark(line.n, words))
        return None

    def _add_call(self, line: TraceLine) -> None:
        trace = self.trace
        said = trace.closing or Remark(line.n, "")
        call = Call(line, said.text, said.n)
        self._waiting.add(line.id, call)
        if not is_bookkeeping(call.tool):
            call.checks |= any(part in trace.ticket.commands for part in call.segments)
            trace.calls.append(call)
            trace.closing = None


class _Waiting:
    """Holds the calls that have no result yet, and matches results by id, or else in order."""

    def __init__(self) -> None:
        self._by_id: dict[str, Call] = {}
        self._by_tool: defaultdict[str, deque[Call]] = defaultdict(deque)
        self._answering = False

    def add(self, call_id: str, call: Call) -> None:
        if self._answering:
            # Unanswered calls of the previous batch leave the queues, so that a missing result does
            # not pair every later result with the wrong call.
            self._by_tool.clear()
            self._answering = False
        if call_id:
            self._by_id[call_id] = call
        self._by_tool[call.tool].append(call)
        self._by_tool[""].append(call)

    def take(self, call_id: str, tool: str) -> Call | None:
        self._answering = True
        if call_id in self._by_id:
            return self._by_id.pop(call_id)
        queue = self._by_tool[tool if tool in self._by_tool else ""]
        while queue:
            if not (call := queue.popleft()).result_n:
                return call
        return None


def finding(
    category: Category, lines: Iterable[int], evidence: str, occurrences: Iterable[int] = ()
) -> Classification:
    cited = sorted(list(dict.fromkeys(lines))[:4])
    return Classification(category, tuple(cited), evidence, tuple(sorted(set(occurrences))))
