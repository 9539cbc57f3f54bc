"""One pass that turns lines into what was asked, called, changed, returned and said."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from orchestrator.domain.trace import Category, Classification, TraceLine
from orchestrator.taxonomy import text
from orchestrator.taxonomy.calls import Call, is_bookkeeping, read_call
from orchestrator.taxonomy.ticket import TicketText, read_ticket

_SUMMARISES = re.compile(
    r"summar|compact|condens|continued from|context|so far|earlier|previous|recap|progress|resum"
    r"|truncat|\b(?:has|have|had) been \w+ing|\b(?:was|were) \w+ing|\bnext(?: steps?)?:"
    r"|carried over|hand-?off|<memory|\byou(?: are|'re) (?:working|in the middle)",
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
    """The result's subtype, unless the run went on after it."""

    @property
    def stopped_short(self) -> bool:
        return self.ending is not None and self.ending.text not in ("success", "completed", "")

    @property
    def capped(self) -> bool:
        reason = self.ending.text if self.ending else ""
        return any(word in reason for word in ("max", "budget", "limit", "cap", "cost"))


def parse_trace(lines: Sequence[TraceLine]) -> ParsedTrace:
    first = next((line for line in lines if line.role == "user"), None)
    trace = ParsedTrace(read_ticket(first.n, first.text) if first else read_ticket(0, ""))
    waiting = _Waiting()
    for line in lines:
        words = text.plain(text.both_ends(line.text, 4000))
        if line.role == "assistant":
            trace.ending = None
            if words.strip():
                trace.remarks.append(Remark(line.n, words))
                before = trace.closing.text[-1000:] + "\n" if trace.closing else ""
                trace.closing = Remark(line.n, before + words)
            if line.tool:
                said = trace.closing or Remark(line.n, "")
                call = read_call(line, said.text, said.n)
                waiting.add(line.id, call)
                if not is_bookkeeping(call.tool):
                    _add(trace, call)
        elif line.role == "tool":
            if answered := waiting.take(line.id, line.tool):
                answered.answer(line)
        elif line.role == "result":
            trace.ending = Remark(line.n, line.subtype[:80])
            if words.strip() and not trace.closing:
                trace.closing = Remark(line.n, words)
        elif line.role == "user" and line is not first:
            summarises = not line.source and _SUMMARISES.search(words)
            compacted = summarises or line.source == "compaction"
            (trace.compactions if compacted else trace.feedback).append(Remark(line.n, words))
    return trace


def _add(trace: ParsedTrace, call: Call) -> None:
    required = trace.ticket.commands
    call.checks = call.checks or any(part in required for part in call.segments)
    trace.calls.append(call)
    trace.closing = None


class _Waiting:
    """Calls with no result yet, found by id or else in order."""

    def __init__(self) -> None:
        self._by_id: dict[str, Call] = {}
        self._by_tool: defaultdict[str, deque[Call]] = defaultdict(deque)
        self._answering = False

    def add(self, call_id: str, call: Call) -> None:
        if self._answering:
            # A result that never came must not shift every later one.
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
