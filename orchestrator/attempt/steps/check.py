"""Step: the worker runs the acceptance commands itself, with the change and without it."""

import hashlib
import json
import time
from functools import partial

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.changed_tests import is_test_file
from orchestrator.attempt.setup import Setup
from orchestrator.domain.command import CommandResult
from orchestrator.domain.events import Phase
from orchestrator.store.baselines import Baseline
from orchestrator.workspace.merging import with_paths

_POLL_SECONDS = 0.2
_SETTINGS = {"env", "pass_env", "services", "forward_ports", "allowed_domains", "sandbox"}
_SETTINGS |= {"sandbox_readable", "sandbox_writable", "command_timeout_seconds"}


def check(attempt: Attempt) -> None:
    attempt.enter(Phase.CHECK)
    ticket = attempt.ticket
    if not ticket.acceptance:
        attempt.save(attempt.progress.checked(()))
        return
    with attempt.workspace.work_set_aside(), attempt.throwaway(attempt.workspace.pristine):
        # Set up anew, so that nothing that the agent left lying about can make the check pass.
        setup = _setup(attempt, attempt.commit)
        results = _run(setup, may_reuse=bool(attempt.settings.setup_inputs))
        if results[-1].passed:
            progress = attempt.progress
            is_unrepaired = progress.landing and progress.verdict
            evidence = (
                progress.fails_without_change if is_unrepaired else _fails_without_change(attempt)
            )
            attempt.save(attempt.progress.checked(results, fails_without_change=evidence))
        else:
            if red_base := _red_base(attempt, results[-1]):
                setup.forget()  # what was kept may be at fault, and a retry must not meet it again
            attempt.save(attempt.progress.checked(results, red_base=red_base))


def _setup(attempt: Attempt, commit: str) -> Setup:
    folder, branch = attempt.workspace.pristine, attempt.ticket.branch
    check_out = partial(attempt.clone.check_out, folder, branch, attempt.origin, commit)
    return attempt.setup(folder, commit, check_out)


def _run(setup: Setup, *, may_reuse: bool, keep_going: bool = False) -> tuple[CommandResult, ...]:
    """What the acceptance commands did, or else the one that failed before them."""
    if failed := setup.run(may_reuse=may_reuse):
        return (failed,)
    return setup.containment.check(setup.checkout, setup.ticket.acceptance, keep_going=keep_going)


def _fails_without_change(attempt: Attempt) -> bool | None:
    """None if `setup` or a service fails there, so that the commands never ran."""
    clone, start, commit = attempt.clone, attempt.start, attempt.commit
    changed = {change.path for change in clone.changes(start, commit)}
    if (tests := set(filter(is_test_file, changed))) == changed:
        return False
    _, results = _baseline(attempt, with_paths(clone, start, commit, tests))
    if results[0].command != attempt.worker.secrets.redact(attempt.ticket.acceptance[0]):
        return None
    return not all(result.passed for result in results)


def _red_base(attempt: Attempt, failed: CommandResult) -> str | None:
    """Without the change's tests too, since the base is not to blame for those."""
    key, results = _baseline(attempt, attempt.clone.tree_of(attempt.start))
    failed = CommandResult(**attempt.worker.secrets.redact(failed.model_dump()))
    return key if any(map(failed.fails_like, results)) else None


def _baseline(attempt: Attempt, tree: str) -> tuple[str, tuple[CommandResult, ...]]:
    """What every acceptance command does on the tree, under the key that it is shared by."""
    ticket, settings = attempt.ticket, attempt.settings.model_dump(mode="json", include=_SETTINGS)
    inputs = json.dumps([tree, ticket.setup, ticket.acceptance, settings], sort_keys=True)
    baseline = Baseline(attempt.lease, hashlib.sha256(inputs.encode()).hexdigest())
    while (results := baseline.results()) is None:
        attempt.scope.check_failure(by_signal=False)
        if not baseline.claim():
            time.sleep(_POLL_SECONDS)
            continue
        setup = _setup(attempt, attempt.clone.checkpoint(tree, [attempt.start])).quiet()
        baseline.save(_run(setup, may_reuse=attempt.may_reuse_setup, keep_going=True))
    return baseline.key, results
