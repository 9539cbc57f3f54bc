"""Detects repeated calls, or an edit that is made and undone again, with no new outcome."""

import re
from collections import defaultdict, deque
from dataclasses import dataclass, field

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy import shell, text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import ParsedTrace, finding

_LONGEST_CYCLE = 9
_ROUNDS = 3
_SAME_FAILURES = 5
_VOLATILE = re.compile(
    r"\b\d[\d.]{0,12} ?(?:[mµn]?s|secs?|seconds?|m|min)\b|\d\d?:\d\d:\d\d[\d.]*|\b0x[\da-f]+"
    r"|\b(?=[a-f-]{0,12}\d)[\da-f-]{7,40}\b|/tmp/[\w./-]+|\d\d:\d\d\.\d+|\d{1,9}m[\d.]+s"
    r"|\b(?:pid|seed|port|attempt|retry|try|run|job|id|request|worker)[ =:#_-]{1,3}\w{0,12}\d\w*"
    r"|(?:localhost|127\.0\.0\.1):\d+",
    re.I,
)
# In a failure's output, a number like `1.5` or `12:30` is more often a time, an address or a
# process than a sign of progress, so it is ignored when outputs are compared.
_MEASUREMENT = re.compile(r"\b\d\w{0,12}(?:[.:]\d\w{0,12})+")
_COSMETIC = re.compile(r" (?:-[vqxs]+|--(?:verbose|quiet|tb=\w+|no-\w+|seed.\d+)|2>.{1,2}1)(?= |$)")
_WAITING = text.vocabulary("running pending queued progress building waiting starting creating")
_ASKS_STATUS = text.vocabulary("gh glab kubectl docker curl tail ps jobs aws gcloud systemctl")


@dataclass(frozen=True, slots=True)
class _Round:
    call: Call
    index: int
    novelties: int
    """How many of the calls so far were new, rather than repeats."""


@dataclass(slots=True)
class Loops:
    """Detects loops, one call at a time and at a constant cost per call."""

    found: list[Call] = field(default_factory=list)
    """The first rounds of the latest loop."""
    occurrences: list[int] = field(default_factory=list)
    _rounds: dict[object, list[_Round]] = field(default_factory=dict)
    _failures: dict[object, list[Call]] = field(default_factory=dict)
    _edits: set[object] = field(default_factory=set)
    _repeats: deque[int] = field(default_factory=lambda: deque(maxlen=100))
    _index: int = 0
    _novelties: int = 0
    _version: int = 0
    """Counts the edits that neither repeated nor undid an earlier edit."""

    def see(self, call: Call, reruns: int) -> bool:
        """Records a call, and returns whether it is a round of a loop.

        `reruns` is how many runs of the same command the ticket asks for. Those are not a loop.
        """
        if call.outcome is CallStatus.PENDING:
            return False
        action = _action(call)
        if call.changed and action not in self._edits:
            self._edits.add(action)
            if (call.changed[0], _code(call.new), _code(call.old), 0) not in self._edits:
                self._rounds, self._version = {}, self._version + 1
                self._repeats.clear()
        key, polls = (action, _result(call)), _is_poll(call)
        asked = reruns if call.command and not (call.reads or call.changed) else 0
        in_cycle = [] if polls else self._cycle(call, key, asked)
        again = self._same_failure(call, key, asked + _SAME_FAILURES * polls)
        if not (rounds := in_cycle or again):
            return False
        if not self.occurrences or rounds[0].n > self.occurrences[-1]:
            self.found = rounds
        self.occurrences += [*self._repeats, call.n] if in_cycle else [c.n for c in again[1:]]
        self._repeats.clear()
        return True

    def _cycle(self, call: Call, key: object, asked: int) -> list[Call]:
        self._index += 1
        seen = self._rounds.setdefault(key, [])
        if seen and self._index - seen[-1].index > _LONGEST_CYCLE:
            seen.clear()
        # A rerun that was asked for is new work.
        self._novelties += len(seen) < max(1, asked)
        seen.append(_Round(call, self._index, self._novelties))
        if len(seen) <= max(1, asked):
            return []
        self._repeats.append(call.n)
        # A repeat counts as a round of a cycle only if most calls since its last run were repeats
        # too.
        mostly_old = (self._novelties - seen[-2].novelties) * 2 < self._index - seen[-2].index
        needed = asked + _ROUNDS * (2 if call.outcome is CallStatus.PASSED else 1)
        return [each.call for each in seen[-_ROUNDS:]] if mostly_old and len(seen) >= needed else []

    def _same_failure(self, call: Call, key: object, excused: int) -> list[Call]:
        """Returns the latest identical failures of this call, once there are enough to be a loop.

        Other calls may come in between. A new edit restarts the count for a check, since editing
        and checking again is normal work.
        """
        if not call.went_wrong:
            return []
        # A search that finds nothing counts as a check too, since it may be verifying an edit.
        checks = call.checks or (call.reads and call.output.strip() == "Exit code 1")
        seen = self._failures.setdefault((key, self._version if checks else 0), [])
        seen.append(call)
        return seen[-_SAME_FAILURES:] if len(seen) >= _SAME_FAILURES + excused else []


def find(trace: ParsedTrace) -> Classification | None:
    loops = Loops()
    for call in trace.calls:
        loops.see(call, trace.ticket.reruns)
    return _report(loops.found, loops.occurrences) if loops.found else None


def find_stall(trace: ParsedTrace) -> Classification | None:
    """Finds a loop from weaker signs, which count only if the run ended on its cap."""
    same: defaultdict[object, list[Call]] = defaultdict(list)
    for call in trace.calls:
        if call.went_wrong and len(call.output) > 15:
            same[_result(call)].append(call)
        elif call.outcome is CallStatus.OK and not _is_poll(call):
            same[_action(call), _result(call)].append(call)
    checks = [call for call in trace.calls if call.checks]
    calls = max(same.values(), key=len, default=[])
    if not trace.capped or len(calls) < _ROUNDS or len(calls) * 5 < len(trace.calls):
        return None
    if calls[0].checks and checks[-1] is not calls[-1]:
        return None
    return _report(calls, [call.n for call in calls[1:]])


def _report(calls: list[Call], occurrences: list[int]) -> Classification:
    first, *again = calls[:3]
    where = " and ".join(f"line {call.n}" for call in again)
    evidence = f"{first.label} at line {first.n} comes round again at {where} with no new outcome."
    return finding(Category.LOOP, [call.n for call in calls[:3]], evidence, occurrences)


def _is_poll(call: Call) -> bool:
    if call.changed or (call.checks and call.went_wrong):
        return False
    programs = {shell.operands(part)[0] for part in call.segments}
    if programs & {"sleep", "wait"} or text.words(call.tool) & {"output", "wait", "poll"}:
        return True
    asks = programs & _ASKS_STATUS or "status" in call.arguments
    return bool(asks and text.words(call.output[-400:]) & _WAITING)


def _code(source: str) -> str:
    return "".join(source.split())


def _action(call: Call) -> object:
    if call.writes and not call.command:
        return call.writes[0], _code(call.old), _code(call.new), call.identity
    if call.command and not call.writes:
        checks = " ".join(filter(shell.is_check, call.segments))
        return _COSMETIC.sub("", checks or call.command), call.identity
    return call.tool, call.arguments, call.identity


def _result(call: Call) -> int:
    if call.changed and not (call.checks or call.went_wrong):
        return 0
    output = _VOLATILE.sub(
        "", _MEASUREMENT.sub("", call.output) if call.went_wrong else call.output
    )
    return hash(frozenset(line.strip("= ") for line in output.splitlines()))
