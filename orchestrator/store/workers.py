"""Which workers there are."""

import os
import secrets
import socket

from sqlalchemy import delete, exists, or_, select

from orchestrator.domain.period import DAY_SECONDS
from orchestrator.domain.ticket import State
from orchestrator.store.clock import NOW
from orchestrator.store.database import Database, upsert
from orchestrator.store.processes import is_known_dead, this_process
from orchestrator.store.tables import tickets, workers

_FORGOTTEN_AFTER_SECONDS = DAY_SECONDS


class Workers:
    def __init__(self, database: Database) -> None:
        self._database = database

    @staticmethod
    def new_id() -> str:
        return f"{socket.gethostname()}-{os.getpid()}-{secrets.token_hex(2)}"

    def report_alive(self, worker_id: str, concurrency: int) -> None:
        with self._database.write() as connection:
            connection.execute(
                upsert(connection, workers)
                .values(id=worker_id, process=this_process(), concurrency=concurrency)
                .values(started_at=NOW, seen_at=NOW)
                .on_conflict_do_update(index_elements=["id"], set_={"seen_at": NOW})
            )

    def known_dead(self) -> list[str]:
        with self._database.read() as connection:
            rows = connection.execute(select(workers.c.id, workers.c.process)).all()
        return [row.id for row in rows if is_known_dead(row.process)]

    def forget(self, worker_ids: list[str]) -> None:
        """Remove these workers, and any that nobody has heard of for a day.

        One that still holds a ticket stays, so that a rescue can tell that it is dead.
        """
        holds = exists().where(
            tickets.c.state == State.RUNNING, tickets.c.lease_owner == workers.c.id
        )
        silent = workers.c.seen_at < NOW - _FORGOTTEN_AFTER_SECONDS
        with self._database.write() as connection:
            connection.execute(
                delete(workers).where(or_(workers.c.id.in_(worker_ids), silent), ~holds)
            )
