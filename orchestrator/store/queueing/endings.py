"""What a job's success does to its ticket."""

from sqlalchemy import Connection

from orchestrator.domain.delivery import AUTOMATICALLY, UNDECIDED, Approval, Delivery, Standing
from orchestrator.domain.events import StateChanged
from orchestrator.domain.jobs import Landing
from orchestrator.domain.outcome import Ended
from orchestrator.domain.progress import Progress
from orchestrator.domain.ticket import Kind, State
from orchestrator.store.queueing.transitions import TicketRecord, Transitions, dump_progress
from orchestrator.store.records.delivered import add_delivery, current_change, set_landed

_JUST_TOLD = "The ticket's owner has written to you."


def succeed(
    connection: Connection,
    transitions: Transitions,
    ticket: TicketRecord,
    progress: Progress,
    ended: Ended,
    *,
    has_messages: bool,
) -> None:
    """Ends a job that has succeeded, and starts a follow-up or a landing if one is due.

    The ticket must be locked. A cancel that is still pending came after the push, and the ticket's
    reason says so.
    """
    if ended.record:
        add_delivery(connection, ticket, ended.record)
    elif ended.found and (change := current_change(connection, ticket)):
        set_landed(connection, change, ended.found)
    previous = progress.job and progress.job.previous
    delivery = ended.delivery or (previous.delivery if previous else None)
    standing = Standing(ended.reason + _too_late(ticket, ended), delivery)
    values = {"answer": ended.answer} if ended.answer else {}

    if has_messages and not ticket.cancel_requested and delivery in (None, *UNDECIDED):
        following = progress.following_up(Kind(ticket.kind), standing, _JUST_TOLD)
        queued = StateChanged(State.QUEUED, "Delivered, and follows up on a late message.")
        row = values | {"progress": dump_progress(following), "delivery": delivery}
        transitions.move(connection, ticket, queued, **row)
    elif ended.reason_if_approved and not ticket.cancel_requested:
        job = Landing(previous=standing, approval=Approval(AUTOMATICALLY, ticket.delivered))
        approved = Standing(ended.reason_if_approved, Delivery.LANDING)
        transitions.come_to_rest(connection, ticket, approved, progress.with_job(job))
    else:
        # With nothing delivered, the job is the only record of what the agent said.
        rest = progress.with_job(None) if delivery else progress.finished()
        transitions.come_to_rest(connection, ticket, standing, rest, **values)


def _too_late(ticket: TicketRecord, ended: Ended) -> str:
    if not ticket.cancel_requested:
        return ""
    if ended.record:
        return " The cancel came too late, after the push had begun."
    if ended.reason_if_approved:
        return " It was cancelled after its push, so it does not land automatically."
    return ""
