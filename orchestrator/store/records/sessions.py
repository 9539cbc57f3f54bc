"""Which session each ticket has."""

from sqlalchemy import delete, select

from orchestrator.domain.session import StoredSession
from orchestrator.domain.text import storable
from orchestrator.store.sql.clock import iso_time
from orchestrator.store.sql.database import DatabaseUser, upsert
from orchestrator.store.sql.tables import sessions


def review_key(ticket_id: str) -> str:
    """Returns the key for a review's session. No ticket id has a slash, so keys cannot clash."""
    return f"{ticket_id}/review"


class TicketSessions(DatabaseUser):
    """Keeps each ticket's session id and last total in a SQLite file or at a database URL."""

    def get(self, ticket_id: str) -> StoredSession | None:
        query = select(sessions).where(sessions.c.ticket_id == ticket_id)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if row is None or not row.session_id:
            return None
        return StoredSession(row.session_id, row.status, row.cost_usd or 0.0)

    def save(
        self, ticket_id: str, session_id: str, status: str = "running", cost_usd: float = 0.0
    ) -> None:
        values = {
            "session_id": storable(session_id),
            "status": storable(status),
            "updated_at": iso_time(),
            "cost_usd": cost_usd,
        }
        with self._database.write() as connection:
            connection.execute(
                upsert(connection, sessions)
                .values(ticket_id=ticket_id, **values)
                .on_conflict_do_update(index_elements=["ticket_id"], set_=values)
            )

    def forget(self, ticket_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(sessions).where(sessions.c.ticket_id == ticket_id))
