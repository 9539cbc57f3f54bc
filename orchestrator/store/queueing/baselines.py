"""Check results on trees without a ticket's change. Each baseline is run once, for all tickets."""

from pydantic import TypeAdapter
from sqlalchemy import delete, exists, select, update

from orchestrator.domain.check_run import CheckRun
from orchestrator.domain.ticket import State
from orchestrator.store.queueing.lease import Lease
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import upsert
from orchestrator.store.sql.tables import baselines, tickets

_RUN = TypeAdapter(CheckRun)
_IS_BEING_RUN = exists().where(
    tickets.c.id == baselines.c.ticket_id,
    tickets.c.lease_token == baselines.c.lease_token,
    tickets.c.state == State.RUNNING,
)


class Baseline:
    def __init__(self, lease: Lease, key: str) -> None:
        self._lease, self.key = lease, key

    def stored(self) -> CheckRun | None:
        with self._lease.read() as connection:
            stored = connection.scalar(select(baselines.c.results).filter_by(key=self.key))
        return None if stored is None else _RUN.validate_python(stored)

    def claim(self) -> bool:
        """Claims the right to run the baseline. False if it is done, or another ticket has it."""
        mine = {"ticket_id": self._lease.ticket.id, "lease_token": self._lease.token}
        unfinished = (baselines.c.key == self.key) & baselines.c.results.is_(None)
        with self._lease.write() as connection:
            connection.execute(delete(baselines).where(unfinished, ~_IS_BEING_RUN))
            insert = upsert(connection, baselines).values(key=self.key, at=NOW, **mine)
            connection.execute(insert.on_conflict_do_nothing())
            return bool(
                connection.scalar(select(baselines.c.key).where(unfinished).filter_by(**mine))
            )

    def save(self, run: CheckRun) -> None:
        with self._lease.write() as connection:
            stored = connection.info["secrets"].redact(_RUN.dump_python(run, mode="json"))
            connection.execute(update(baselines).filter_by(key=self.key).values(results=stored))
