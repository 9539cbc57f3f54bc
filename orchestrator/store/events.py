"""Writes and reads events."""

from typing import Any

from sqlalchemy import Connection, insert, select

from orchestrator.domain.events import Event, Kind
from orchestrator.store.clock import NOW
from orchestrator.store.database import Transactions
from orchestrator.store.tables import events

_INSERT = insert(events).values(at=NOW).returning(events.c.id, events.c.at)


def record(
    connection: Connection,
    ticket_id: str,
    kind: Kind,
    data: dict[str, Any],
    run_id: int | None = None,
) -> Event:
    data = connection.info["redact"](data)
    values = {"ticket_id": ticket_id, "run_id": run_id, "kind": kind, "data": data}
    row = connection.execute(_INSERT, values).one()
    event = Event(row.id, ticket_id, run_id, row.at, kind, data)
    connection.info["events"].append(event)
    return event


def read_events(database: Transactions, ticket_id: str, after: int = 0) -> list[Event]:
    query = select(events).where(events.c.ticket_id == ticket_id, events.c.id > after)
    with database.read() as connection:
        return [
            Event(row.id, row.ticket_id, row.run_id, row.at, Kind(row.kind), row.data)
            for row in connection.execute(query.order_by(events.c.id))
        ]
