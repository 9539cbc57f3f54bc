"""Lists of tickets in the order in which people and workers get to them."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Select, func, select, text

from orchestrator.domain.delivery import UNDECIDED, Delivery
from orchestrator.domain.ticket import State
from orchestrator.domain.views import TicketRow
from orchestrator.store.queueing.limits import Limits
from orchestrator.store.reading.holds import Holds
from orchestrator.store.reading.queries import LISTED, ticket_rows
from orchestrator.store.sql.database import Database
from orchestrator.store.sql.tables import DELIVERED, dependencies, tickets

_DELIVERED = select(*LISTED).where(text(DELIVERED))
_UNDECIDED = (
    # Wrapping the state in `lower()` keeps SQLite from choosing the far larger index on state.
    _DELIVERED.where(tickets.c.delivery.in_(UNDECIDED))
    .where(func.lower(tickets.c.state) == State.SUCCEEDED)
    .order_by(tickets.c.seq)
)
_LANDING = _DELIVERED.where(tickets.c.delivery == Delivery.LANDING).order_by(
    tickets.c.state == State.SUCCEEDED, tickets.c.priority.desc(), tickets.c.seq
)
_MAX_DEPENDENTS = 50


class Position(NamedTuple):
    id: str
    seq: int
    revision: int


class Listings:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database, self._limits = database, limits

    def undecided(self, limit: int) -> list[TicketRow]:
        """Lists the tickets that wait to be landed or dismissed, oldest first."""
        return self._rows(_UNDECIDED.limit(limit))

    def undecided_places(self) -> list[Position]:
        query = _UNDECIDED.with_only_columns(*(tickets.c[name] for name in Position._fields))
        with self._database.read() as connection:
            return [Position._make(row) for row in connection.execute(query)]

    def merge_queue(self, limit: int) -> list[TicketRow]:
        """Lists the approved tickets. Those whose turn to land has come are first."""
        return self._rows(_LANDING.limit(limit))

    def named(self, ticket_ids: Collection[str]) -> list[TicketRow]:
        """Lists the tickets with these ids, skipping unknown ids. Pass only a few."""
        return self._rows(select(*LISTED).where(tickets.c.id.in_(ticket_ids)))

    def dependencies(self, ticket_id: str) -> list[TicketRow]:
        needs = select(dependencies.c.needs).filter_by(ticket_id=ticket_id)
        return self._rows(select(*LISTED).where(tickets.c.id.in_(needs)).order_by(tickets.c.seq))

    def dependents(self, ticket_id: str) -> tuple[list[TicketRow], int]:
        """Returns the first few tickets that depend on this one, and how many do in all."""
        waiting = select(dependencies.c.ticket_id).filter_by(needs=ticket_id)
        with self._database.read() as connection:
            count = connection.execute(waiting.with_only_columns(func.count())).scalar_one()
        listed = select(*LISTED).where(tickets.c.id.in_(waiting)).order_by(tickets.c.seq)
        return self._rows(listed.limit(_MAX_DEPENDENTS)), count

    def _rows(self, query: Select[*tuple[Any, ...]]) -> list[TicketRow]:
        with self._database.read() as connection:
            return ticket_rows(connection, query, Holds(connection, self._limits))
