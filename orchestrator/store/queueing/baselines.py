"""Check results on trees without a ticket's change. Each baseline is run once, for all tickets."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, exists, select, update

from orchestrator.domain.command import CommandResult
from orchestrator.store.queueing.lease import Lease, is_held
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import add_row
from orchestrator.store.sql.tables import baselines


@dataclass(frozen=True)
class Baseline:
    lease: Lease
    key: str

    def results(self) -> tuple[CommandResult, ...] | None:
        stored = self.lease.read_value(select(baselines.c.results).filter_by(key=self.key))
        return None if stored is None else tuple(CommandResult(**each) for each in stored)

    def claim(self) -> bool:
        """Claims the right to run the baseline. False if it is done, or another ticket has it."""
        mine = {"ticket_id": self.lease.ticket.id, "lease_token": self.lease.token}
        unfinished = (baselines.c.key == self.key) & baselines.c.results.is_(None)
        is_being_run = exists().where(is_held(baselines.c.ticket_id, baselines.c.lease_token))
        with self.lease.write() as connection:
            connection.execute(delete(baselines).where(unfinished, ~is_being_run))
            add_row(connection, baselines, key=self.key, at=NOW, **mine)
            return bool(connection.scalar(select(baselines).where(unfinished).filter_by(**mine)))

    def save(self, results: Sequence[CommandResult]) -> None:
        stored = self.lease.database.secrets.redact([each.model_dump() for each in results])
        self.lease.execute(update(baselines).filter_by(key=self.key).values(results=stored))
