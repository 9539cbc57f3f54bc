"""Whose turn it is to look at a forge's repository, and when."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import Connection, exists, or_, update

from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Database, put_row
from orchestrator.store.sql.tables import polls, workers


def poll_soon(connection: Connection, forge: str) -> None:
    put_row(connection, polls, forge=forge, due_at=0)


@dataclass(frozen=True)
class Polls:
    database: Database
    poll_seconds: float
    lease_seconds: float

    def hasten(self, forge: str) -> None:
        with self.database.write() as connection:
            poll_soon(connection, forge)

    def put_off(self, forge: str, seconds: float) -> None:
        self.database.execute(update(polls).filter_by(forge=forge).values(due_at=NOW + seconds))

    @contextmanager
    def turn(self, forge: str, worker_id: str) -> Iterator[bool]:
        """Yields True if no live worker is polling, and a poll is due or was left unfinished."""
        owner_lives = exists().where(
            workers.c.id == polls.c.owner,
            workers.c.id != worker_id,
            workers.c.seen_at > NOW - self.lease_seconds,
        )
        wanted = or_(polls.c.due_at <= NOW, polls.c.owner.is_not(None))
        its_row = update(polls).filter_by(forge=forge)
        mine = {"owner": worker_id, "due_at": NOW + self.poll_seconds}
        taken = self.database.execute(its_row.where(wanted, ~owner_lives).values(mine))
        try:
            yield bool(taken)
        finally:
            if taken:
                self.database.execute(its_row.filter_by(owner=worker_id).values(owner=None))
