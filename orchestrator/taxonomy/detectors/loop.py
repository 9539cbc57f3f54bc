"""The same calls, or an edit and its undoing, come round again with no new outcome."""

import re
from collections import defaultdict

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy import shell, text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import ParsedTrace, finding

_LONGEST_CYCLE = 9
_VOLATILE = re.compile(
    r"\b\d[\d.]{0,12} ?(?:[mµn]?s|secs?|seconds?|m|min)\b|\d\d?:\d\d:\d\d[\d.]*|\b0x[\da-f]+"
    r"|\b(?=[a-f-]{0,12}\d)[\da-f-]{7,40}\b|/tmp/[\w./-]+|\d\d:\d\d\.\d+|\d{1,9}m\d+s"
    r"|\b(?:pid|seed|port|attempt|retry|try|run|job|id|request|worker)[ =:#_-]{1,3}\w{0,12}\d\w*"
    r"|(?:localhost|127\.0\.0\.1):\d+",
    re.I,
)
_COSMETIC = re.compile(r" (?:-[vqxs]+|--(?:verbose|quiet|tb=\w+|no-\w+|reporter=\w+)|2>.1)(?= |$)")
_WAITING = re.compile(
    r"running|pending|queued|in[_ ]progress|building|waiting|starting|not ready|\d%", re.I
)
_POLLS = re.compile(r"\bsleep\b|\bwait\b|bashoutput|taskoutput|\bpoll", re.I)
_COMPLAINT = re.compile(r"error|fail|assert|expect|received|\bgot\b|panic|^E |left|right", re.I)


def find(trace: ParsedTrace) -> Classification | None:
    rounds: dict[object, list[tuple[int, int, Call]]] = {}
    edits: set[object] = set()
    repeats: list[int] = []
    found: list[Call] = []
    occurrences: list[int] = []
    novelties = 0
    hunts_flake = re.search(r"flak|intermitt|\brace\b|sometimes", trace.ticket.words, re.I)
    for index, call in enumerate(trace.calls):
        if call.outcome is CallStatus.PENDING or _is_poll(call):
            continue
        key = _action(call), _result(call)
        if call.changed and _action(call) not in edits:
            undoes = (text.base(call.changed[0]), _code(call.new), _code(call.old), 0) in edits
            edits.add(_action(call))
            if not undoes and not _is_revert(call):
                rounds, repeats = {}, []
        seen = rounds.setdefault(key, [])
        if seen and index - seen[-1][0] > _LONGEST_CYCLE:
            seen.clear()
        novelties += not seen
        seen.append((index, novelties, call))
        if len(seen) < 2:
            continue
        repeats.append(call.n)
        # A glance at the same thing amid new work is not a round of a cycle.
        mostly_old = (novelties - seen[-2][1]) * 2 < index - seen[-2][0]
        samples = call.checks and (call.outcome is CallStatus.PASSED or hunts_flake)
        if len(seen) >= (6 if samples else 3) and mostly_old:
            # The evidence is the latest loop, from where that one began.
            if not occurrences or seen[-3][2].n > occurrences[-1]:
                found = [entry[2] for entry in seen[-3:]]
            occurrences += repeats
            repeats = []
    return _report(found, occurrences) if found else None


def find_stall(trace: ParsedTrace) -> Classification | None:
    """Weaker signs, which count only once the run has ended on its cap."""
    same: defaultdict[object, list[Call]] = defaultdict(list)
    last_check = next((call for call in reversed(trace.calls) if call.checks), None)
    edits_repeat = False
    for call in trace.calls:
        if call.changed:
            same[_action(call)].append(call)
            edits_repeat = edits_repeat or len(same[_action(call)]) > 1
        elif call.outcome not in (CallStatus.PENDING, CallStatus.PASSED):
            same[_result(call) if call.went_wrong else (call.tool, _result(call))].append(call)
    if last_check and last_check.went_wrong and edits_repeat:
        edit = next((c for c in same.values() if len(c) > 1 and c[0].changed), [])
        if edit:
            return _report(edit, [call.n for call in edit[1:]])
    calls = max(same.values(), key=len, default=[])
    if len(calls) < 3 or len(calls) * 5 < len(trace.calls) or calls[0].size > 20_000:
        return None
    if calls[0].checks and last_check and _result(last_check) != _result(calls[0]):
        return None
    return _report(calls, [call.n for call in calls[1:]])


def _report(calls: list[Call], occurrences: list[int]) -> Classification:
    first, *again = calls[:3]
    where = " and ".join(f"line {call.n}" for call in again)
    evidence = f"{first.label} at line {first.n} comes round again at {where} with no new outcome."
    return finding(Category.LOOP, [call.n for call in calls[:3]], evidence, occurrences)


def _is_poll(call: Call) -> bool:
    if call.changed or call.outcome is CallStatus.FAILED:
        return False
    if _POLLS.search(f"{call.tool} {call.command}"):
        return not call.went_wrong or not call.checks
    asks_status = re.search(r"status|\bgh |kubectl|docker|curl|tail|\bps\b|jobs", call.command)
    return bool(asks_status and not call.went_wrong and _WAITING.search(call.output[-400:]))


def _is_revert(call: Call) -> bool:
    return call.command.startswith(("git checkout", "git restore"))


def _code(source: str) -> str:
    return "".join(source.split())


def _action(call: Call) -> object:
    if call.writes and not call.command:
        return text.base(call.writes[0]), _code(call.old), _code(call.new), call.identity
    if call.command and not call.writes:
        parts = [part for part in call.segments if shell.is_check(part)]
        return _COSMETIC.sub("", " ".join(parts) or call.command), call.identity
    return call.tool, call.arguments, call.identity


def _result(call: Call) -> int:
    if call.changed and not call.checks:
        return 0
    lines = call.output.splitlines()
    if call.went_wrong:
        lines = [line for line in lines if _COMPLAINT.search(line)] or lines
    return hash(frozenset(_VOLATILE.sub("", line).strip("= ") for line in lines))
