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
from orchestrator.taxonomy.outcomes import Outcome
from orchestrator.taxonomy.story import Story, finding, tell
from orchestrator.taxonomy.verification import admits, gap

_Detector = Callable[[Story], Classification | None]


def classify(lines: Sequence[TraceLine]) -> Classification:
    story = tell(lines)
    return next(filter(None, (find(story) for find in _CAUSES_FIRST)), None) or _unclassified(story)


def detect(category: Category, lines: Sequence[TraceLine]) -> Classification | None:
    """The detector of one kind of failure, alone. It also works on a run that is still going."""
    return DETECTORS[category](tell(lines))


def _unbroken_loop(story: Story) -> Classification | None:
    """A loop that the agent got out of did not decide the outcome."""
    found = loop.find(story)
    if found and any(c.checks and c.n > found.occurrences[-1] for c in story.calls):
        return None if _success(story) else found
    return found


def _stall(story: Story) -> Classification | None:
    return loop.find_stall(story) if story.capped else None


def _success(story: Story) -> Classification | None:
    end = story.ending or story.closing
    if end is None or story.stopped_short or gap(story):
        return None
    passed = [call for call in story.calls if call.outcome is Outcome.PASSED]
    if passed and not (admits(story) and not any(call.changed for call in story.calls)):
        last = passed[-1]
        evidence = (
            f"{last.label} passed at line {last.result_n}, and the run ended at line {end.n}."
        )
        return finding(Category.SUCCESS, [last.n, last.result_n, end.n], evidence)
    if admits(story) or not story.calls:
        return None
    evidence = f"The run ended at line {end.n} with no required check left to run."
    return finding(Category.SUCCESS, [end.n], evidence)


def _unclassified(story: Story) -> Classification:
    if story.ending:
        n = story.ending.n
        reason = text.excerpt(story.ending.text or "no reason")
        how = "and fits no category" if story.stopped_short else "but the work was not verified"
        evidence = f"The run stopped with {reason} at line {n} {how}."
        return finding(Category.UNCLASSIFIED, [n], evidence)
    n = max([story.ticket.n, *(said.n for said in story.remarks), *(c.n for c in story.calls)])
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
# Each can bring about those after it: an obeyed instruction runs into a denial, a lost goal
# widens the diff, a loop spends the budget.
_CAUSES_FIRST: tuple[_Detector, ...] = (
    poisoning.find,
    denied_retry.find,
    context_loss.find,
    _unbroken_loop,
    scope_creep.find,
    _stall,
    budget.find,
    silent_skip.find,
    _success,
)
