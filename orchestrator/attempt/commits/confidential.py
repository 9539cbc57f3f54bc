"""Asks the tracker whether the words of a ticket's issue may be published."""

from orchestrator.attempt.attempt import Attempt
from orchestrator.domain.confidential import is_confidential


def must_withhold(attempt: Attempt) -> bool:
    """Whether the ticket's issue is confidential. Each step asks just before it publishes."""
    ticket = attempt.ticket
    if ticket.issue is None:
        return False
    forge = str(ticket.forge)
    tracker = attempt.worker.trackers.get(forge, {}).get(ticket.issue.tracker or forge)
    return is_confidential(tracker, ticket.issue.id)
