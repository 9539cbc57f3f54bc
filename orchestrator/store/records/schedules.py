"""Up to when each schedule has been served."""

from dataclasses import dataclass

from sqlalchemy import select, update

from orchestrator.domain.ticket import UNFINISHED
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Database, upsert
from orchestrator.store.sql.tables import schedules, tickets


@dataclass(frozen=True)
class Served:
    until: float
    now: float
    unfinished: str | None
    """The id of a ticket that the same file gave, and that has not ended."""


@dataclass(frozen=True)
class ScheduleLog:
    database: Database
    file: str
    times: str

    def read(self) -> Served:
        """A new schedule counts from now."""
        unfinished = (
            select(tickets.c.id)
            .join(schedules, schedules.c.ticket_id == tickets.c.id)
            .where(schedules.c.file == self.file, tickets.c.state.in_(UNFINISHED))
        )
        its_own = select(schedules.c.served_until, NOW).filter_by(file=self.file, times=self.times)
        with self.database.read() as connection:
            if row := connection.execute(its_own).first():
                return Served(row[0], row[1], connection.scalar(unfinished))
        with self.database.write() as connection:
            new = upsert(connection, schedules).values(file=self.file, times=self.times)
            connection.execute(new.values(served_until=NOW).on_conflict_do_nothing())
        return self.read()

    def advance(self, served: Served, ticket_id: str | None = None) -> None:
        """Does nothing if another worker was first."""
        its_row = update(schedules).filter_by(file=self.file, times=self.times)
        latest = {"ticket_id": ticket_id} if ticket_id else {}
        with self.database.write() as connection:
            connection.execute(
                its_row.filter_by(served_until=served.until).values(
                    served_until=served.now, **latest
                )
            )
