"""Step: the worker runs the acceptance commands itself, with the change and without it."""

import hashlib
import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.commits.records import diff_between
from orchestrator.attempt.environment.setup import Setup
from orchestrator.attempt.runs.changed_tests import is_test_file
from orchestrator.domain.candidate import AlsoFails
from orchestrator.domain.command import CommandResult
from orchestrator.domain.events import Phase
from orchestrator.domain.jobs import Landing, Purpose
from orchestrator.store.queueing.baselines import Baseline
from orchestrator.workspace.merging import with_paths

_POLL_SECONDS = 0.2
_SETTINGS = {"env", "pass_env", "services", "forward_ports", "allowed_domains", "sandbox"}
_SETTINGS |= {"sandbox_readable", "sandbox_writable", "command_timeout_seconds"}


def check(attempt: Attempt) -> None:
    attempt.enter(Phase.CHECK)
    progress = attempt.progress
    if not isinstance(progress.job, Landing):
        attempt.lease.save_diff(
            diff_between(attempt, attempt.checkout.change_start, attempt.commit)
        )
    if not attempt.ticket.acceptance:
        attempt.save(progress.checked(()))
        return
    with _pristine(attempt):
        # Set up anew, so that nothing that the agent left lying about can make the check pass.
        setup = _setup(attempt, attempt.commit)
        results = _run(setup)
        if results[-1].passed:
            evidence = attempt.candidate.fails_without_change
            if not (isinstance(progress.job, Landing) or attempt.candidate.verdict):
                evidence = _fails_without_change(attempt)
            attempt.save(attempt.progress.checked(results, fails_without_change=evidence))
            return
        if also_fails := _also_fails(attempt, results[-1]):
            # The cached result of `setup` may be at fault, so a retry must not reuse it.
            setup.forget()
        elif _leave_out_what_needs_the_work(attempt, results[-1]):
            return
        attempt.save(attempt.progress.checked(results, also_fails=also_fails))


def check_merged(attempt: Attempt, commit: str) -> CommandResult | None:
    """Runs the check on a commit that is on the base already. Returns what failed, if anything."""
    if not attempt.ticket.acceptance:
        return None
    attempt.enter(Phase.CHECK)
    with _pristine(attempt):
        last = _run(_setup(attempt, commit))[-1]
    return None if last.passed else last


@contextmanager
def _pristine(attempt: Attempt) -> Iterator[None]:
    with (
        attempt.workspace.work_set_aside(),
        attempt.checkout.containment.throwaway(attempt.workspace.pristine),
    ):
        yield


def _setup(attempt: Attempt, commit: str) -> Setup:
    folder, branch = attempt.workspace.pristine, attempt.ticket.branch
    check_out = partial(attempt.clone.check_out, folder, branch, attempt.origin, commit)
    containment = attempt.checkout.containment
    return Setup(
        attempt.ticket, containment, attempt.clone, folder, commit, check_out, attempt.note
    )


def _run(
    setup: Setup, *, like: str | None = None, keep_going: bool = False
) -> tuple[CommandResult, ...]:
    """Runs `setup` and the acceptance commands, and returns the commands' results.

    If `setup` or a service fails first, only that failure is returned.
    """
    if failed := setup.run(like=like):
        return (failed,)
    return setup.containment.check(setup.checkout, setup.ticket.acceptance, keep_going=keep_going)


def _fails_without_change(attempt: Attempt) -> bool | None:
    """Whether the check fails on the start commit plus only the change's test files.

    Returns None if `setup` or a service fails there, so that the commands never ran.
    """
    clone, start, commit = attempt.clone, attempt.start, attempt.commit
    changed = {change.path for change in clone.changes(start, commit)}
    if (tests := set(filter(is_test_file, changed))) == changed:
        return False
    results = _baseline(attempt, with_paths(clone, start, commit, tests))
    if results[0].command != attempt.worker.secrets.redact(attempt.ticket.acceptance[0]):
        return None
    return not all(result.passed for result in results)


def _also_fails(attempt: Attempt, failed: CommandResult) -> AlsoFails | None:
    """Finds out whether the same failure also occurs on the base, or on the delivered commit.

    The commands run afresh, since a stored result would not show a service that has gone down.
    """
    on_base = any(map(failed.fails_like, _run_all(attempt, attempt.start)))
    job = attempt.progress.landing
    is_repositorys = failed.command in attempt.repository.acceptance
    if job and job.purpose is not Purpose.REVERT and not (on_base and is_repositorys):
        then = attempt.lease.delivered_evidence().candidate.checks
        has_passed = then is None or failed.command in (*attempt.ticket.setup, *_commands(then))
        if has_passed and any(map(failed.fails_like, _run_all(attempt, attempt.delivered.after))):
            return AlsoFails.AS_DELIVERED
    return AlsoFails.ON_BASE if on_base else None


def _leave_out_what_needs_the_work(attempt: Attempt, failed: CommandResult) -> bool:
    """Drops from a revert's check the commands that also fail without the original work.

    Does so, and returns True, only if `failed` is one of those commands.
    """
    job = attempt.progress.landing
    if job is None or job.purpose is not Purpose.REVERT or job.left_out_commands:
        return False
    results = _run_all(attempt, attempt.delivered.before)
    commands = [each.command for each in results if not each.passed]
    commands = [command for command in commands if command in attempt.ticket.acceptance]
    if failed.command not in commands:
        return False
    listed = ", ".join(f"`{command}`" for command in commands)
    attempt.note(f"The revert's check leaves out what failed before the work landed: {listed}.")
    attempt.save(attempt.progress.without_commands(tuple(commands)))
    return True


def _commands(results: Sequence[CommandResult]) -> list[str]:
    return [result.command for result in results]


def _run_all(attempt: Attempt, files: str) -> tuple[CommandResult, ...]:
    """Runs every acceptance command on the files of a tree or a commit, and logs nothing."""
    commit = attempt.clone.checkpoint(attempt.clone.tree_of(files), [attempt.start])
    is_start = attempt.clone.tree_of(files) == attempt.clone.tree_of(attempt.start)
    like = attempt.start if is_start else None
    return _run(_setup(attempt, commit).quiet(), like=like, keep_going=True)


def _baseline(attempt: Attempt, tree: str) -> tuple[CommandResult, ...]:
    """Returns each acceptance command's result on the tree. All tickets share one stored run."""
    ticket, settings = attempt.ticket, attempt.settings.model_dump(mode="json", include=_SETTINGS)
    inputs = json.dumps([tree, ticket.setup, ticket.acceptance, settings], sort_keys=True)
    baseline = Baseline(attempt.lease, hashlib.sha256(inputs.encode()).hexdigest())
    while (results := baseline.results()) is None:
        attempt.scope.check_failure(by_signal=False)
        if not baseline.claim():
            time.sleep(_POLL_SECONDS)
            continue
        setup = _setup(attempt, attempt.clone.checkpoint(tree, [attempt.start])).quiet()
        baseline.save(_run(setup, like=attempt.start, keep_going=True))
    return results
