"""Step: the worker runs the acceptance commands itself."""

from orchestrator.attempt.attempt import Attempt, SendBack
from orchestrator.attempt.prompting import render
from orchestrator.domain.events import Phase


def check(attempt: Attempt) -> SendBack | None:
    if attempt.progress.checks is None:
        attempt.enter(Phase.CHECK)
        with attempt.workspace.work_set_aside():
            _run_acceptance(attempt)
    for result in attempt.progress.checks or ():
        if not result.passed:
            why = f"the acceptance check failed: {result.account}"
            refusals = attempt.progress.refusals
            return SendBack(why, render("failed_check", result=result, refusals=refusals))
    return None


def _run_acceptance(attempt: Attempt) -> None:
    ticket = attempt.ticket
    if not ticket.acceptance:
        attempt.save(checks=())
        return
    # Set up anew, so that nothing that the agent left lying about can make the check pass.
    folder = attempt.check_out_pristine()
    attempt.save(checks=attempt.containment.check(folder, ticket.setup, ticket.acceptance))
    attempt.remove_pristine()
