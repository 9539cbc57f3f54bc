"""The files that tickets link to."""

from collections.abc import Iterable

from sqlalchemy import Connection, insert, select

from orchestrator.domain.ticket import Ticket
from orchestrator.store.sql.database import Transactions
from orchestrator.store.sql.tables import attachments


def add_attachments(connection: Connection, tickets: Iterable[Ticket]) -> None:
    redact = connection.info["secrets"].redact
    for ticket in tickets:
        for each in ticket.attachments:
            # With `surrogateescape`, bytes that are not text come through the redaction unchanged.
            text = redact(each.content.decode(errors="surrogateescape"))
            row = {"name": each.name, "content": text.encode(errors="surrogateescape")}
            connection.execute(insert(attachments).values(ticket_id=ticket.id, **row))


def load_attachments(database: Transactions, ticket_id: str) -> dict[str, bytes]:
    rows = database.read_rows(select(attachments).filter_by(ticket_id=ticket_id))
    return {row.name: row.content for row in rows}
