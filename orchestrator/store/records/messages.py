"""What people tell a ticket's agent while it is queued or running."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, insert, select

from orchestrator.domain.events import Note
from orchestrator.store.records.events import record
from orchestrator.store.sql.database import Transactions
from orchestrator.store.sql.tables import messages


def add_message(connection: Connection, ticket_id: str, text: str) -> None:
    connection.execute(insert(messages).values(ticket_id=ticket_id, text=text))
    record(connection, ticket_id, Note(f"For the agent: {text}"))


def unheard(connection: Connection, ticket_id: str) -> dict[int, str]:
    query = select(messages).filter_by(ticket_id=ticket_id).order_by(messages.c.id)
    return {row.id: row.text for row in connection.execute(query)}


def drop_unheard(connection: Connection, ticket_id: str) -> None:
    """Deletes the unheard messages of a job that has ended, so that no later job acts on them."""
    its_own = delete(messages).filter_by(ticket_id=ticket_id).returning(messages.c.text)
    for text in connection.scalars(its_own).all():
        record(connection, ticket_id, Note(f"No agent has heard this, and none will: {text}"))


def mark_as_heard(database: Transactions, ids: Collection[int]) -> None:
    database.execute(delete(messages).where(messages.c.id.in_(ids)))
