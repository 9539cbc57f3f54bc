"""Runs the base's own tests against the changed code, and rules out innocent failures."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from orchestrator.attempt.evidence.checker import Checker
from orchestrator.attempt.evidence.concerns import lost_tests
from orchestrator.attempt.evidence.split_change import SplitChange
from orchestrator.domain.check_run import CheckRun, Ran, Status, with_status
from orchestrator.domain.proof import Concern, ConcernKind, listed

# These words only prompt one more run, and that run decides.
_LOW_COVERAGE = re.compile(r"(?i)coverage.{,200}(not (meet|met|reached)|less than fail-under)")
_COMMAND_NOT_FOUND = 127


@dataclass(frozen=True)
class BaseTests:
    run: CheckRun | None = None
    concerns: list[Concern] = field(default_factory=list)


def run_base_tests(checker: Checker, change: SplitChange, base: CheckRun | None) -> BaseTests:
    """`base` is the run on the base itself, which is None without `test_reports`."""
    if not change.test_files:
        return BaseTests()
    has_tests = change.base_has_test_files or (base and with_status(base.tests, *Status))
    acceptance = checker.attempt.ticket.acceptance
    if change.adds_test_files and not has_tests:
        runnable = dict.fromkeys(acceptance, "")
    else:
        runnable = {command: change.without_new_tests(command) for command in acceptance}
    concerns = []
    left_out = [command for command in acceptance if not runnable[command]]
    if left_out and change.alters_existing_tests:
        concerns += _gap(
            f"The change alters {listed(change.test_files)}. These commands need its new tests, so "
            f"they could not be run with the base's own: {listed(left_out)}."
        )
    if not (commands := list(filter(None, runnable.values()))):
        return BaseTests(concerns=concerns)
    found = _run(checker, change, base, commands)
    return BaseTests(found.run, found.concerns + concerns)


def _run(
    checker: Checker, change: SplitChange, base: CheckRun | None, commands: Sequence[str]
) -> BaseTests:
    tree, build_files = change.with_base_tests(), change.base_build_files()
    probe = partial(checker.probe, commands=commands, like=checker.attempt.checkout.change_start)
    run = probe(tree, after_setup=build_files)
    if not run.has_started:
        return BaseTests(None, _gap(f"With the base's own tests, {run.results[0].account}."))

    if not run.failed:
        return BaseTests(run, _lost(run, base))

    if build_files and _may_be_the_build(run, base, change):
        fitted = probe(tree)
        if not fitted.failed:
            return _passes_only_with(f"the change's {listed(build_files)}", fitted, base)
    if build_files and _may_lack_a_dependency(run, base):
        fitted = probe(change.with_base_dependencies(tree))
        if not fitted.failed:
            return _passes_only_with("the base's dependencies", fitted, base)
    if all(map(_may_lack_coverage, run.failed)):
        fitted = probe(change.with_new_tests_beside(tree), after_setup=build_files)
        if not fitted.failed:
            return BaseTests(run, [_needs_new_tests(run.failed[0]), *_lost(run, base)])

    # A test that is known to flake may be broken all the same, so only passing excuses it.
    again = probe(tree, after_setup=build_files)
    passed_once = with_status(run.tests, Status.PASSED) | with_status(again.tests, Status.PASSED)
    run = again if again.has_started else run
    if not (failed := run.failed_beyond(passed_once)):
        return BaseTests(run, _lost(run, base))
    failures = "; ".join(listed(ran.failing - passed_once) or ran.result.account for ran in failed)
    detail = (
        f"The base's own tests fail against this change: {failures}. The check passes only with "
        f"its edits to {listed(change.test_files)}."
    )
    return BaseTests(run, [Concern(ConcernKind.BASE_TESTS_FAIL, detail)])


def _may_be_the_build(run: CheckRun, base: CheckRun | None, change: SplitChange) -> bool:
    """Whether the run may have failed before its tests, since the base's build files do not fit."""
    if base and base.tests:
        return not _fails_by_assertion(run, base)
    return change.has_reason_to_change_the_build


def _may_lack_a_dependency(run: CheckRun, base: CheckRun | None) -> bool:
    """Whether the base's tests may need something that the change drops, such as their runner."""
    if base and base.tests:
        return not _fails_by_assertion(run, base)
    return any(ran.result.exit_code == _COMMAND_NOT_FOUND for ran in run.failed)


def _may_lack_coverage(ran: Ran) -> bool:
    if ran.tests is None:
        return bool(_LOW_COVERAGE.search(ran.result.output))
    return bool(with_status(ran.tests, Status.PASSED)) and not ran.failing


def _fails_by_assertion(run: CheckRun, base: CheckRun) -> bool:
    named = with_status(base.tests, Status.PASSED, Status.FAILED)
    return not named.isdisjoint(with_status(run.tests, Status.FAILED))


def _passes_only_with(what: str, run: CheckRun, base: CheckRun | None) -> BaseTests:
    gap = _gap(
        f"The base's own tests run only with {what}. See that no edit of the build weakens them."
    )
    return BaseTests(run, _lost(run, base) + gap)


def _needs_new_tests(ran: Ran) -> Concern:
    """Without a report, nothing shows that the base's tests pass when they run alone."""
    return Concern(
        ConcernKind.FAILS_WITHOUT_NEW_TESTS if ran.tests else ConcernKind.NOT_COMPARED,
        "The base's own tests pass beside the new ones, yet their command fails without those, as "
        f"for too little coverage: {ran.result.account}.",
    )


def _lost(run: CheckRun, base: CheckRun | None) -> list[Concern]:
    lost = lost_tests(run, base.only([result.command for result in run.results])) if base else ()
    return [concern for concern in lost if concern.kind is not ConcernKind.TESTS_REPLACED]


def _gap(detail: str) -> list[Concern]:
    return [Concern(ConcernKind.NOT_COMPARED, detail)]
