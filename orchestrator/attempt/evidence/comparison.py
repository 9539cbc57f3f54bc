"""After a check has passed, runs it without the change and with the base's own tests."""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from orchestrator.attempt.evidence import concerns
from orchestrator.attempt.evidence.checker import Checker
from orchestrator.attempt.evidence.parting import PartedChange
from orchestrator.domain.check_run import CheckRun, Status, with_status
from orchestrator.domain.proof import Comparison, Concern, ConcernKind, OtherRun, listed
from orchestrator.domain.text import clip
from orchestrator.store.records.flakes import known_flakes

_MAX_OUTPUT = 6000
_MAX_TEST_FILES = 200


@dataclass(frozen=True)
class _BaseTests:
    """The outcome of running the base's own tests against the changed code."""

    run: CheckRun | None = None
    gap: str | None = None
    """Why the run, or the lack of one, leaves open whether those tests still pass."""


def compare(checker: Checker, passed: CheckRun) -> tuple[Comparison, bool | None]:
    """Returns the evidence, and whether the check fails without the change, if that is known."""
    attempt, clone = checker.attempt, checker.attempt.clone
    start, commands = attempt.checkout.change_start, attempt.ticket.acceptance
    change = PartedChange(clone, start, attempt.commit, commands)
    base = checker.base() if attempt.settings.test_reports else None
    flaky = known_flakes(attempt.lease, attempt.ticket.repo, attempt.ticket.id)
    without_code, with_base_tests = change.without_code(), change.with_base_tests()

    def run_without_code() -> CheckRun:
        has_no_code = without_code == clone.tree_of(attempt.commit)
        return passed if has_no_code else checker.baseline(without_code)

    without, own = _side_by_side(
        checker,
        run_without_code,
        lambda free: _base_tests(free, change, with_base_tests, base, flaky),
    )
    found = [
        *concerns.in_reports(passed, base, attempt.settings.test_reports),
        *concerns.without_change(without, passed, flaky),
        *(concerns.with_base_tests(own.run, base, flaky, change.test_files) if own.run else ()),
        *([Concern(ConcernKind.NOT_COMPARED, own.gap)] if own.gap else ()),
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


def _side_by_side(
    checker: Checker, first: Callable[[], CheckRun], second: Callable[[Checker], _BaseTests]
) -> tuple[CheckRun, _BaseTests]:
    if (beside := checker.beside()) is None:
        return first(), second(checker)
    with ThreadPoolExecutor(1) as thread:
        other = thread.submit(second, beside)
        return first(), other.result()


def _base_tests(
    checker: Checker, change: PartedChange, tree: str, base: CheckRun | None, flaky: Collection[str]
) -> _BaseTests:
    if not change.test_files or change.adds_the_first_tests:
        return _BaseTests()
    acceptance, gap = checker.attempt.ticket.acceptance, None
    commands = [command for command in acceptance if not change.needs_new_tests(command)]
    if change.alters_existing_tests and (left_out := set(acceptance) - set(commands)):
        gap = (
            f"The change alters {listed(change.test_files)}. These commands name its new tests, so "
            f"they could not be run with the base's own: {listed(left_out)}."
        )
    if not commands:
        return _BaseTests(gap=gap)

    build_files = change.base_build_files()
    run = checker.probe(tree, commands=commands, after_setup=build_files)
    if run.failed_beyond(flaky):
        # A second run rules out a flake, or a failure for want of the change's own build files.
        is_build = bool(build_files) and _may_be_the_build(run, base, change)
        run = checker.probe(tree, commands=commands, after_setup={} if is_build else build_files)
        if is_build and not run.failed_beyond(flaky):
            gap = (
                f"The base's own tests run only with the change's {listed(build_files)}. See that "
                "those edits leave the tests alone."
            )
    if not run.has_started:
        return _BaseTests(gap=f"With the base's own tests, {run.results[0].account}.")
    return _BaseTests(run, gap)


def _may_be_the_build(run: CheckRun, base: CheckRun | None, change: PartedChange) -> bool:
    """Whether the run may have failed before its tests, since the base's build files do not fit."""
    if named := with_status(base.tests if base else None, Status.PASSED, Status.FAILED):
        return named.isdisjoint(with_status(run.tests, Status.FAILED))
    return change.has_reason_to_change_the_build


def _for_reviewer(title: str, run: CheckRun) -> OtherRun:
    results = (r.model_copy(update={"output": clip(r.output, _MAX_OUTPUT)}) for r in run.results)
    return OtherRun(title, tuple(results))
