"""What becomes of delivered work: people approve or dismiss it, and approved work takes turns.

An approved ticket stays `succeeded` until it is its turn, so that it blocks no dependent meanwhile.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select, text, update

from orchestrator.domain.delivery import UNDECIDED, DeliveredChange, Delivery
from orchestrator.domain.errors import ConflictError
from orchestrator.domain.events import Note, StateChanged
from orchestrator.domain.ticket import State, Ticket
from orchestrator.store.database import Database
from orchestrator.store.events import record
from orchestrator.store.tables import DELIVERED, dependencies, links, tickets
from orchestrator.store.transitions import (
    TicketRecord,
    Transitions,
    delivered_change,
    dump_progress,
    load_progress,
    lock_dependencies,
    lock_ticket,
)

APPROVED = "Approved. It waits for its turn to land."
_DISMISSED = "Dismissed. Its branch stays."
_UNDECIDED = select(tickets).where(
    text(DELIVERED), tickets.c.delivery.in_(UNDECIDED), tickets.c.state == State.SUCCEEDED
)
_LANDING = (
    select(tickets)
    .where(text(DELIVERED), tickets.c.delivery == Delivery.LANDING)
    .order_by(tickets.c.priority.desc(), tickets.c.seq)
)


@dataclass(frozen=True)
class Deliveries:
    database: Database
    transitions: Transitions

    def approve(self, ticket_ids: Sequence[str] | None) -> list[str]:
        """All of them or none. None means every ticket that is ready or conflicting."""
        with self.database.write() as connection:
            lock_dependencies(connection)
            undecided = _UNDECIDED.with_only_columns(tickets.c.id).order_by(tickets.c.seq)
            names = connection.scalars(undecided).all() if ticket_ids is None else ticket_ids
            for name in names:
                self._approve(connection, lock_ticket(connection, name))
            for name in ticket_ids or ():
                _refuse_if_dependency_stays(connection, lock_ticket(connection, name))
        return list(dict.fromkeys(names))

    def dismiss(self, ticket_id: str) -> None:
        with self.database.write() as connection:
            lock_dependencies(connection)
            ticket = lock_ticket(connection, ticket_id)
            _refuse_unless_delivered(ticket, "dismiss")
            if ticket.delivery == Delivery.MERGED:
                raise ConflictError(f"{ticket_id} has been merged. Revert it with git.")
            if State(ticket.state).is_active:
                raise ConflictError(f"{ticket_id} is {ticket.state}. Cancel it first.")
            if ticket.state == State.SUCCEEDED:
                set_delivery(connection, ticket, Delivery.DISMISSED, _DISMISSED)
            else:
                change = StateChanged(State.SUCCEEDED, _DISMISSED)
                self.transitions.move(connection, ticket, change, delivery=Delivery.DISMISSED)

    def take_turns(self) -> None:
        """Queues the next approved ticket of each base on which none is landing."""
        with self.database.read() as connection:
            if not _due(connection):
                return
        with self.database.write() as connection:
            lock_dependencies(connection)
            for due in _due(connection):
                if (ticket := lock_ticket(connection, due.id)) == due:
                    progress = dump_progress(load_progress(ticket.progress).to_land())
                    change = StateChanged(State.QUEUED, "Waits for a worker to land it.")
                    self.transitions.move(connection, ticket, change, progress=progress)

    def undecided(self) -> list[tuple[Ticket, DeliveredChange]]:
        """But for those with an open pull request, of which the forge knows best."""
        has_pull = select(links).filter_by(ticket_id=tickets.c.id, pull_state="open").exists()
        with self.database.read() as connection:
            rows = connection.execute(_UNDECIDED.where(~has_pull).order_by(tickets.c.seq))
            return [(Ticket(**row.spec), delivered_change(row)) for row in rows]

    def correct(self, seen: DeliveredChange, delivery: Delivery, reason: str) -> None:
        """Does nothing if the ticket has changed since it was `seen`."""
        with self.database.write() as connection:
            ticket = lock_ticket(connection, seen.ticket_id)
            if ticket.state == State.SUCCEEDED and delivered_change(ticket) == seen:
                set_delivery(connection, ticket, delivery, reason)

    def _approve(self, connection: Connection, ticket: TicketRecord) -> None:
        _refuse_unless_delivered(ticket, "land")
        if ticket.delivery in (Delivery.MERGED, Delivery.LANDING):
            return
        if ticket.state != State.SUCCEEDED:
            raise ConflictError(
                f"{ticket.id} is {ticket.state}, in the middle of more work. Land it once that is "
                "delivered. If it has stopped, `retry` goes on, and `dismiss` drops that work."
            )
        set_delivery(connection, ticket, Delivery.LANDING, APPROVED)


def set_delivery(
    connection: Connection, ticket: TicketRecord, delivery: Delivery, reason: str
) -> None:
    """For a locked ticket that stays `succeeded`."""
    if ticket.delivery != delivery:
        its_row = update(tickets).filter_by(id=ticket.id)
        connection.execute(its_row.values(delivery=delivery, reason=reason))
        record(connection, ticket.id, Note(reason))


def unmerged_dependencies(connection: Connection, ticket: TicketRecord) -> Sequence[TicketRecord]:
    return connection.execute(
        select(tickets)
        .join(dependencies, dependencies.c.needs == tickets.c.id)
        .where(dependencies.c.ticket_id == ticket.id, tickets.c.repo == ticket.repo)
        .where(tickets.c.delivery != Delivery.MERGED)
        .order_by(tickets.c.seq)
    ).all()


def _due(connection: Connection) -> list[TicketRecord]:
    landing = connection.execute(_LANDING).all()
    busy = {_base_of(ticket) for ticket in landing if ticket.state != State.SUCCEEDED}
    due = []
    for ticket in landing:
        is_free = _base_of(ticket) not in busy and not ticket.blockers
        if is_free and not unmerged_dependencies(connection, ticket):
            busy.add(_base_of(ticket))
            due.append(ticket)
    return due


def _base_of(ticket: TicketRecord) -> tuple[str, str | None]:
    return ticket.repo, ticket.spec["base"]


def _refuse_unless_delivered(ticket: TicketRecord, verb: str) -> None:
    if ticket.delivery is None:
        raise ConflictError(f"{ticket.id} is {ticket.state}, and has delivered nothing to {verb}.")


def _refuse_if_dependency_stays(connection: Connection, ticket: TicketRecord) -> None:
    for needed in unmerged_dependencies(connection, ticket):
        if ticket.delivery == Delivery.LANDING and needed.delivery != Delivery.LANDING:
            raise ConflictError(
                f"{ticket.id} is built on {needed.id}, which is {needed.delivery}. Land both."
            )
