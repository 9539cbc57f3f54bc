"""Whose turn it is to look at a forge's repository, and when."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, exists, or_, update

from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Database, upsert
from orchestrator.store.sql.tables import polls, workers


def poll_soon(connection: Connection, forge: str) -> None:
    row = upsert(connection, polls).values(forge=forge, due_at=0)
    connection.execute(row.on_conflict_do_update(index_elements=["forge"], set_={"due_at": 0}))


class Polls:
    def __init__(self, database: Database, poll_seconds: float, lease_seconds: float) -> None:
        self._database = database
        self._poll_seconds, self._lease_seconds = poll_seconds, lease_seconds

    def hasten(self, forge: str) -> None:
        with self._database.write() as connection:
            poll_soon(connection, forge)

    def put_off(self, forge: str, seconds: float) -> None:
        with self._database.write() as connection:
            connection.execute(update(polls).filter_by(forge=forge).values(due_at=NOW + seconds))

    @contextmanager
    def turn(self, forge: str, worker_id: str) -> Iterator[bool]:
        """Takes the turn to poll a forge, and yields whether this worker got it.

        A worker gets the turn if a poll is due and no live worker is polling. A dead worker's turn
        is taken over.
        """
        owner_lives = exists().where(
            workers.c.id == polls.c.owner,
            workers.c.id != worker_id,
            workers.c.seen_at > NOW - self._lease_seconds,
        )
        wanted = or_(polls.c.due_at <= NOW, polls.c.owner.is_not(None))
        with self._database.write() as connection:
            taken = connection.execute(
                update(polls)
                .where(polls.c.forge == forge, wanted, ~owner_lives)
                .values(owner=worker_id, due_at=NOW + self._poll_seconds)
            ).rowcount
        try:
            yield bool(taken)
        finally:
            if taken:
                mine = update(polls).filter_by(forge=forge, owner=worker_id)
                with self._database.write() as connection:
                    connection.execute(mine.values(owner=None))
