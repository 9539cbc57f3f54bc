"""Step: the worker runs the acceptance commands itself."""

from orchestrator.domain.events import Phase
from orchestrator.run.attempt import Attempt, SendBack
from orchestrator.run.prompting import render


def check(attempt: Attempt) -> SendBack | None:
    if attempt.progress.checks is None:
        attempt.enter(Phase.CHECK)
        with attempt.workspace.work_set_aside():
            _run_acceptance(attempt)
    for result in attempt.progress.checks or ():
        if not result.passed:
            why = f"the acceptance check failed: {result.account}"
            return SendBack(why, render("failed_check", result=result))
    return None


def _run_acceptance(attempt: Attempt) -> None:
    ticket = attempt.ticket
    if not ticket.acceptance:
        attempt.save(checks=())
        return
    # Set up anew, so that nothing that the agent left lying about can make the check pass.
    folder = attempt.check_out_pristine()
    setup = attempt.run_commands(ticket.setup, folder, for_setup=True)
    failed_setup = tuple(result for result in setup if not result.passed)
    attempt.save(checks=failed_setup or attempt.run_commands(ticket.acceptance, folder))
    attempt.remove_pristine()
