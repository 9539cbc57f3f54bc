"""Which session each ticket has."""

from typing import Any

from sqlalchemy import delete, select

from orchestrator.domain.session import StoredSession
from orchestrator.store.sql.clock import iso_time
from orchestrator.store.sql.database import DatabaseUser, put_row
from orchestrator.store.sql.tables import sessions


def review_key(ticket_id: str) -> str:
    """Returns the key for a review's session. No ticket id has a slash, so keys cannot clash."""
    return f"{ticket_id}/review"


class TicketSessions(DatabaseUser):
    """Keeps each ticket's session id and last total in a SQLite file or at a database URL."""

    def get(self, ticket_id: str) -> StoredSession | None:
        row = self._database.read_row(select(sessions).filter_by(ticket_id=ticket_id))
        if row is None or not row.session_id:
            return None
        return StoredSession(row.session_id, row.status, row.cost_usd or 0.0)

    def save(
        self, ticket_id: str, session_id: str, status: str = "running", cost_usd: float = 0.0
    ) -> None:
        row: dict[str, Any] = {"session_id": session_id, "status": status, "cost_usd": cost_usd}
        with self._database.write() as connection:
            put_row(connection, sessions, ticket_id=ticket_id, updated_at=iso_time(), **row)

    def forget(self, ticket_id: str) -> None:
        self._database.execute(delete(sessions).filter_by(ticket_id=ticket_id))
