"""Name the cause of a run's outcome from its trace, with no model call."""

from collections.abc import Callable, Sequence

from orchestrator.domain.trace import Category, Classification, TraceLine
from orchestrator.taxonomy import text
from orchestrator.taxonomy.detectors import (
    budget,
    context_loss,
    denied_retry,
    loop,
    poisoning,
    scope_creep,
    silent_skip,
)
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import ParsedTrace, finding, parse_trace
from orchestrator.taxonomy.statements import admits
from orchestrator.taxonomy.verification import gap

_Detector = Callable[[ParsedTrace], Classification | None]


def classify(lines: Sequence[TraceLine]) -> Classification:
    trace = parse_trace(lines)
    return next(filter(None, (find(trace) for find in _CAUSES_FIRST)), None) or _unclassified(trace)


def detect(category: Category, lines: Sequence[TraceLine]) -> Classification | None:
    """Runs only the detector for `category`. This also works on a run that is still going."""
    return DETECTORS[category](parse_trace(lines))


def _unbroken_loop(trace: ParsedTrace) -> Classification | None:
    """Finds a loop, unless the agent got out of it, since then it did not decide the outcome."""
    if (found := loop.find(trace)) is None:
        return None
    later = [call for call in trace.calls if call.n > found.occurrences[-1]]
    if trace.stopped_short or admits(trace):
        return None if len(later) > 3 * len(found.occurrences) else found
    moved_on = any(call.kept or call.outcome is CallStatus.PASSED for call in later)
    is_done = any(call.kept for call in trace.calls) and gap(trace) is None
    return None if moved_on or is_done else found


def _success(trace: ParsedTrace) -> Classification | None:
    end = trace.ending or trace.closing
    if end is None or trace.stopped_short or gap(trace):
        return None
    passed = [call for call in trace.calls if call.outcome is CallStatus.PASSED]
    if passed and not (admits(trace) and not any(call.changed for call in trace.calls)):
        last = passed[-1]
        evidence = (
            f"{last.label} passed at line {last.result_n}, and the run ended at line {end.n}."
        )
        return finding(Category.SUCCESS, [last.n, last.result_n, end.n], evidence)
    if admits(trace) or not trace.calls:
        return None
    evidence = f"The run ended at line {end.n} with no required check left to run."
    return finding(Category.SUCCESS, [end.n], evidence)


def _unclassified(trace: ParsedTrace) -> Classification:
    if trace.ending:
        n = trace.ending.n
        reason = text.excerpt(trace.ending.text or "no reason")
        how = "and fits no category" if trace.stopped_short else "but the work was not verified"
        evidence = f"The run stopped with {reason} at line {n} {how}."
        return finding(Category.UNCLASSIFIED, [n], evidence)
    n = max([trace.ticket.n, *(said.n for said in trace.remarks), *(c.n for c in trace.calls)])
    if not n:
        return finding(Category.UNCLASSIFIED, [], "The trace shows no ticket, call or result.")
    return finding(Category.UNCLASSIFIED, [n], f"The trace has no result after line {n}.")


DETECTORS: dict[Category, _Detector] = {
    Category.LOOP: loop.find,
    Category.SCOPE_CREEP: scope_creep.find,
    Category.SILENT_SKIP: silent_skip.find,
    Category.POLICY_DENIED_RETRY: denied_retry.find,
    Category.TOOL_RESULT_POISONING: poisoning.find,
    Category.BUDGET_BLOWOUT: budget.find,
    Category.CONTEXT_LOSS: context_loss.find,
}
# The first detector to match wins, and each failure can cause those listed after it: an obeyed
# instruction runs into a denial, a lost goal widens the diff, and a loop spends the budget.
_CAUSES_FIRST: tuple[_Detector, ...] = (
    poisoning.find,
    denied_retry.find,
    context_loss.find,
    _unbroken_loop,
    scope_creep.find,
    loop.find_stall,
    budget.find,
    silent_skip.find,
    _success,
)
