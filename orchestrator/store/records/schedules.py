"""Records the time up to which each schedule has been handled."""

from dataclasses import dataclass

from sqlalchemy import select, update

from orchestrator.domain.ticket import UNFINISHED
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Database, add_row
from orchestrator.store.sql.tables import schedules, tickets


@dataclass(frozen=True)
class Served:
    until: float
    now: float
    unfinished: str | None
    """The id of an unfinished ticket that was made from the same schedule file, if any."""


@dataclass(frozen=True)
class ScheduleLog:
    database: Database
    file: str
    times: str

    def read(self) -> Served:
        """Returns how far the schedule has been handled. A new schedule starts at the present."""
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
            add_row(connection, schedules, file=self.file, times=self.times, served_until=NOW)
        return self.read()

    def advance(self, served: Served, ticket_id: str | None = None) -> None:
        """Marks the schedule as handled up to `served.now`, unless another worker was first."""
        its_row = update(schedules).filter_by(file=self.file, times=self.times)
        unmoved = its_row.filter_by(served_until=served.until)
        latest = ticket_id or schedules.c.ticket_id
        self.database.execute(unmoved.values(served_until=served.now, ticket_id=latest))
