"""After a check has passed, runs it without the change and with the base's own tests."""

from concurrent.futures import ThreadPoolExecutor

from orchestrator.attempt.evidence import concerns
from orchestrator.attempt.evidence.base_tests import run_base_tests
from orchestrator.attempt.evidence.checker import Checker
from orchestrator.attempt.evidence.split_change import SplitChange
from orchestrator.domain.check_run import CheckRun
from orchestrator.domain.proof import Comparison, OtherRun
from orchestrator.domain.text import clip
from orchestrator.store.records.flakes import known_flakes

_MAX_OUTPUT = 6000
_MAX_TEST_FILES = 200


def compare(checker: Checker, passed: CheckRun) -> tuple[Comparison, bool | None]:
    """Returns the evidence, and whether the check fails without the change, if that is known."""
    attempt, clone = checker.attempt, checker.attempt.clone
    start, commands = attempt.checkout.change_start, attempt.ticket.acceptance
    change = SplitChange(clone, start, attempt.commit, commands)
    base = checker.base() if attempt.settings.test_reports else None
    flaky = known_flakes(attempt.lease, attempt.ticket.repo, attempt.ticket.id)
    tree = change.without_code()
    with ThreadPoolExecutor(1) as thread:
        beside = checker.beside()
        started = beside and thread.submit(run_base_tests, beside, change, base)
        without = passed if tree == clone.tree_of(attempt.commit) else checker.baseline(tree)
        own = started.result() if started else run_base_tests(checker, change, base)
    found = [
        *concerns.in_reports(passed, base, attempt.settings.test_reports),
        *concerns.without_change(without, passed, flaky),
        *own.concerns,
    ]
    runs = {
        "Without the change, but with its tests": None if without is passed else without,
        "The base's own tests and their settings, against the changed code": own.run,
    }
    comparison = Comparison(
        concerns=tuple(dict.fromkeys(found)),
        runs=tuple(_for_reviewer(title, run) for title, run in runs.items() if run),
        test_files=tuple(sorted(change.test_files)[:_MAX_TEST_FILES]),
    )
    return comparison, bool(without.failed_beyond(flaky)) if without.has_started else None


def _for_reviewer(title: str, run: CheckRun) -> OtherRun:
    results = (r.model_copy(update={"output": clip(r.output, _MAX_OUTPUT)}) for r in run.results)
    return OtherRun(title, tuple(results))
