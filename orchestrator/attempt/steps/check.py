"""Step: the worker runs the acceptance commands itself."""

from orchestrator.attempt.attempt import Attempt
from orchestrator.domain.events import Phase


def check(attempt: Attempt) -> None:
    attempt.enter(Phase.CHECK)
    ticket = attempt.ticket
    if not ticket.acceptance:
        attempt.save(attempt.progress.checked(()))
        return
    with attempt.workspace.work_set_aside():
        # Set up anew, so that nothing that the agent left lying about can make the check pass.
        folder = attempt.check_out_pristine()
        results = attempt.containment.check(folder, ticket.setup, ticket.acceptance)
        attempt.save(attempt.progress.checked(results))
        attempt.remove_pristine()
