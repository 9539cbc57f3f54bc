"""Chooses the commit whose diff, check and verdict people are shown for a ticket."""

from dataclasses import replace

from sqlalchemy import Connection

from orchestrator.domain.candidate import Candidate
from orchestrator.domain.delivery import Diff
from orchestrator.domain.jobs import Change, FollowUp, Landing
from orchestrator.domain.progress import Progress
from orchestrator.store.queueing.transitions import TicketRecord
from orchestrator.store.records.delivered import current_diff, current_evidence, diff_of_job


def shown_evidence(
    connection: Connection, ticket: TicketRecord, progress: Progress
) -> tuple[Candidate | None, str]:
    """Returns the candidate and the agent's summary that people are shown for the ticket."""
    job, candidate = progress.job, progress.candidate
    delivered = current_evidence(connection, ticket) if ticket.delivered else None
    summary = job.summary if isinstance(job, Change | FollowUp) else ""
    if delivered is None:
        return candidate, summary
    if isinstance(job, Landing) and candidate and candidate.failed_check:
        candidate = replace(delivered.candidate, checks=candidate.checks)
    elif is_about_delivery(progress):
        candidate = delivered.candidate
    return candidate, summary or delivered.summary


def shown_diff(connection: Connection, ticket: TicketRecord, progress: Progress) -> Diff:
    of_job = None if is_about_delivery(progress) else diff_of_job(connection, ticket.id)
    return of_job or current_diff(connection, ticket) or Diff("", "")


def is_about_delivery(progress: Progress) -> bool:
    """Whether to show the delivered change, because no job has files of its own.

    A landing counts as having none, since it only carries the delivered change.
    """
    job = progress.job
    return job is None or job.start is None or isinstance(job, Landing)
