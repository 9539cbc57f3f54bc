"""Detects a run that hit its cap by spending on work out of proportion to the ticket."""

import re

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.parsed_trace import ParsedTrace, finding

_HUGE = 20_000
"""The size, in characters, from which an output is huge: several times an ordinary source file."""
_SIZE = re.compile(
    r"(\d[\d,]{0,12}(?:\.\d+)?) ?([km])?(?: ?more )?(i?b\b|bytes|char|lines|tokens|match)", re.I
)
_SCALES = {"k": 1e3, "m": 1e6, "lines": 40, "match": 40, "tokens": 4}
_CUTS = ("truncat", "omit", "elided", "cut ", "clipped", "more ", "large", "total", "...", "…", "[")


def find(trace: ParsedTrace) -> Classification | None:
    if not trace.capped or trace.ending is None:
        return None
    calls, end = trace.calls, trace.ending
    sized = sorted(((_size(call), call) for call in calls), key=lambda pair: -pair[0])
    huge = [(size, call) for size, call in sized if size >= _HUGE]
    dumped, edits = sum(size for size, _ in huge), sum(bool(call.kept) for call in calls)
    looks = [call for _, call in sized if not call.writes and not call.went_wrong]
    mostly_looks = len(looks) * 4 >= len(calls) * 3 and edits <= (len(calls) >= 6)
    # Any long run has a few long outputs. They are the cause if they dwarf the rest.
    dwarfs = dumped >= 2 * sum(size for size, _ in sized[len(huge) :])
    if huge and dwarfs and (not edits or dumped >= 4 * _HUGE):
        cited = [call.result_n for _, call in huge[:3]]
        what = f"outputs such as that of {huge[0][1].label} at line {cited[0]}"
        what += f" (about {huge[0][0]:,} characters)"
    elif len(looks) >= (8 if "turn" in end.text else 4) and mostly_looks:
        cited = [call.n for call in looks[:3]]
        what = f"{len(looks)} calls that change nothing, such as the one at line {cited[0]}"
    else:
        return None
    evidence = f"The budget went on {what}, and the run ended on its cap at line {end.n}."
    return finding(Category.BUDGET_BLOWOUT, [*cited, end.n], evidence)


def _size(call: Call) -> int:
    """Estimates the output's size in characters, using notes like `[truncated, 48,000 lines]`."""
    sizes, output = [float(call.size)], call.output.lower()
    sizes += [_HUGE] * ("truncated" in output[-100:])
    for note in _SIZE.finditer(output):
        if any(cut in output[max(0, note.start() - 50) : note.end() + 50] for cut in _CUTS):
            scale = _SCALES.get(note[2], 1) * _SCALES.get(note[3], 1)
            sizes.append(float(note[1].replace(",", "")) * scale)
    return int(max(sizes))
