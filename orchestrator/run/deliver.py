"""Step: push the very commit that was checked and reviewed."""

from orchestrator.domain.caps import Stop
from orchestrator.domain.errors import RemoteError, StoppedError
from orchestrator.domain.events import Phase
from orchestrator.domain.outcome import Ended
from orchestrator.domain.ticket import State, slug
from orchestrator.run.attempt import Attempt
from orchestrator.run.endings import branch_is_taken
from orchestrator.store.once import Once


class _BranchTakenError(Exception):
    pass


def deliver(attempt: Attempt) -> Ended:
    attempt.enter(Phase.DELIVER)
    if attempt.lease.is_cancel_requested():
        raise StoppedError(Stop.CANCELLED)
    ticket, commit, clone = attempt.ticket, attempt.commit, attempt.clone
    delivery = {"repo": ticket.repo, "branch": ticket.branch, "commit": commit}

    def ask_the_remote() -> dict[str, str] | None:
        head = clone.fetch_branch(ticket.branch)
        if head and clone.contains(head, commit):
            return delivery
        if head and not clone.contains(commit, head):
            raise _BranchTakenError
        return None

    def push() -> dict[str, str]:
        try:
            clone.push(commit, ticket.branch)
        except RemoteError:
            # The push may have landed, with only its reply lost.
            if not ask_the_remote():
                raise
        return delivery

    try:
        Once(attempt.lease).run(f"push:{slug(ticket.id)}:{commit}", push, recover=ask_the_remote)
    except _BranchTakenError:
        return branch_is_taken(ticket.branch)
    attempt.lease.save_delivery(commit)
    judged = (
        "The acceptance check passed and the reviewer approved"
        if ticket.acceptance
        else "It has no acceptance command, so only the reviewer judged it"
    )
    return Ended(State.SUCCEEDED, f"{judged}. Look over {ticket.branch} and merge it.")
