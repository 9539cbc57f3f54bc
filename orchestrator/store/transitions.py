"""The one way in which a ticket changes state, with everything that must change with it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, insert, select, update

from orchestrator.domain.cause import Cause, with_next_step
from orchestrator.domain.delivery import DeliveredChange, Delivery
from orchestrator.domain.errors import NotFoundError
from orchestrator.domain.events import StateChanged
from orchestrator.domain.progress import Progress
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import BRANCH_PREFIX, State, slug
from orchestrator.store.batching import send
from orchestrator.store.clock import NOW, iso_time
from orchestrator.store.database import serialise
from orchestrator.store.events import record
from orchestrator.store.polls import poll_soon
from orchestrator.store.tables import dependencies, notifications, tickets

TicketRecord = Row[Any]
CANCELLED = StateChanged(State.CANCELLED, "Cancelled on request.", Cause.CANCELLED)
WITHDRAWN = "Its landing was cancelled. The branch waits to be landed or dismissed."
_PROGRESS = TypeAdapter(Progress)
load_progress = _PROGRESS.validate_python
dump_progress = partial(_PROGRESS.dump_python, mode="json")

_ITS_ROW = tickets.c.id == bindparam("ticket")
_LOCK = select(tickets).where(_ITS_ROW).with_for_update(key_share=True)
_MOVE = update(tickets).where(_ITS_ROW).values(cancel_requested=False, updated_at=NOW)
_DEPENDENTS = select(dependencies.c.ticket_id).where(dependencies.c.needs == bindparam("ticket"))
_COUNT_BLOCKERS = (
    update(tickets)
    .where(tickets.c.id.in_(_DEPENDENTS))
    .values(blockers=tickets.c.blockers + bindparam("change"))
)


def explain_pause(reason: str) -> str:
    return f"The queue is paused: {reason} `orchestrator unpause` starts it again."


def not_found(ticket_id: str) -> NotFoundError:
    return NotFoundError(f"There is no ticket {ticket_id!r}. `orchestrator list` shows the ids.")


def delivered_change(ticket: TicketRecord) -> DeliveredChange:
    start = load_progress(ticket.progress).delivered_from or f"{ticket.delivered}^"
    delivery = Delivery(ticket.delivery) if ticket.delivery else None
    return DeliveredChange(ticket.id, start, ticket.delivered, delivery)


def lock_dependencies(connection: Connection) -> None:
    """Take this before any ticket's lock, to change dependencies or whether one has succeeded.

    Row locks alone would let a success count down a dependency that was just removed.
    """
    serialise(connection, "dependencies")


def lock_ticket(connection: Connection, ticket_id: str) -> TicketRecord:
    if not (rows := send(connection, _LOCK, {"ticket": ticket_id})()):
        raise not_found(ticket_id)
    return rows[0]


@dataclass(frozen=True)
class Transitions:
    notify: bool
    """Whether a webhook is set up to hear of endings."""

    def cancel(self, connection: Connection, ticket: TicketRecord) -> None:
        """To cancel a landing is to withdraw its approval, for which lock the dependencies."""
        progress = load_progress(ticket.progress)
        if progress.landing is None:
            self.move(connection, ticket, CANCELLED)
            return
        conflicts = progress.landing.conflicts or ticket.delivery == Delivery.CONFLICTING
        self.move(
            connection,
            ticket,
            StateChanged(State.SUCCEEDED, WITHDRAWN),
            progress=dump_progress(progress.as_delivered()),
            delivery=Delivery.CONFLICTING if conflicts else Delivery.READY,
        )

    def move(
        self, connection: Connection, ticket: TicketRecord, change: StateChanged, **values: Any
    ) -> None:
        """Take a locked ticket to any state but running, which only a claim enters."""
        state, cause = State(change.state), change.cause
        reason = connection.info["secrets"].redact(storable(change.reason))
        released = {"lease_owner": None, "lease_expires": None, "not_before": None, "failure": None}
        row = {"ticket": ticket.id, "state": state, "reason": reason, "cause": cause}
        if ticket.delivery == Delivery.LANDING and not state.is_active:
            row["delivery"] = Delivery.READY  # unless `values` know better
        send(connection, _MOVE, row | released | values)
        event = record(connection, ticket.id, replace(change, reason=reason))

        if blockers := (ticket.state == State.SUCCEEDED) - (state is State.SUCCEEDED):
            send(connection, _COUNT_BLOCKERS, {"ticket": ticket.id, "change": blockers})

        if forge := ticket.spec.get("forge"):
            poll_soon(connection, forge)

        if self.notify and not state.is_active:
            payload = {
                "event": f"ticket.{state}",
                "id": ticket.id,
                "title": ticket.title,
                "state": state,
                "reason": with_next_step(reason, cause),
                "cost_usd": round(ticket.cost_usd, 6),
                "branch": BRANCH_PREFIX + slug(ticket.id) if ticket.delivered else None,
                "commit": ticket.delivered,
                "delivery": (row | values).get("delivery", ticket.delivery),
                "at": iso_time(event().at),
            }
            key = f"notify:{slug(ticket.id)}:{ticket.uid[:8]}:{state}:{event().id}"
            connection.execute(
                insert(notifications).values(key=key, payload=payload, due_at=NOW, created_at=NOW)
            )
