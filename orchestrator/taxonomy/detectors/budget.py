"""The budget goes on work out of proportion to the ticket, and the run ends on the cap."""

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy.parsed_trace import ParsedTrace, finding

_HUGE = 20_000
"""Characters: several times an ordinary source file."""


def find(trace: ParsedTrace) -> Classification | None:
    if not trace.capped or trace.ending is None:
        return None
    calls, end = trace.calls, trace.ending
    largest = sorted(calls, key=lambda call: -call.size)[:3]
    huge = [call for call in largest if call.size >= _HUGE]
    on_cost = "turn" not in end.text
    edits = sum(bool(call.changed) for call in calls)
    if huge and (on_cost or len(huge) > 1 or not edits):
        cited = [call.result_n for call in huge]
        what = f"outputs such as that of {huge[0].label} at line {cited[0]}"
        what += f" (about {huge[0].size:,} characters)"
    elif len(calls) >= (4 if on_cost else 8) and edits * 6 <= len(calls):
        looks = [call for call in calls if not call.changed and not call.went_wrong]
        if len(looks) * 4 < len(calls) * 3:
            return None
        cited = [call.n for call in sorted(looks, key=lambda call: -call.size)[:3]]
        what = f"{len(looks)} calls that change nothing, such as the one at line {cited[0]}"
    else:
        return None
    evidence = f"The budget went on {what}, and the run ended on its cap at line {end.n}."
    return finding(Category.BUDGET_BLOWOUT, [*cited, end.n], evidence)
