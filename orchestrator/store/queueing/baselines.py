"""Check results on trees without a ticket's change. Each baseline is run once, for all tickets."""

from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import delete, exists, select, update

from orchestrator.domain.check_run import CheckRun
from orchestrator.store.queueing.lease import Lease, is_held
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import add_row
from orchestrator.store.sql.tables import baselines

_RUN = TypeAdapter(CheckRun)
# A failure that names no test may be an outage's, and must not prove other tickets for days.
_UNNAMED_FAILURE_SECONDS = 3600


@dataclass(frozen=True)
class Baseline:
    lease: Lease
    key: str

    def stored(self) -> CheckRun | None:
        is_old = baselines.c.at < NOW - _UNNAMED_FAILURE_SECONDS
        query = select(baselines.c.results, is_old.label("is_old")).filter_by(key=self.key)
        if (row := self.lease.read_row(query)) is None or row.results is None:
            return None
        run = _RUN.validate_python(row.results)
        if row.is_old and not all(ran.failing for ran in run.failed):
            self.lease.execute(delete(baselines).where(is_old).filter_by(key=self.key))
            return None
        return run

    def claim(self) -> bool:
        """Claims the right to run the baseline. False if it is done, or another ticket has it."""
        mine = {"ticket_id": self.lease.ticket.id, "lease_token": self.lease.token}
        unfinished = (baselines.c.key == self.key) & baselines.c.results.is_(None)
        is_being_run = exists().where(is_held(baselines.c.ticket_id, baselines.c.lease_token))
        with self.lease.write() as connection:
            connection.execute(delete(baselines).where(unfinished, ~is_being_run))
            add_row(connection, baselines, key=self.key, at=NOW, **mine)
            return bool(connection.scalar(select(baselines).where(unfinished).filter_by(**mine)))

    def finish(self, run: CheckRun) -> None:
        """Stores the run, unless `setup` or a service failed. The next ticket then tries again."""
        if not run.has_started:
            self.lease.execute(delete(baselines).filter_by(key=self.key))
            return
        stored = _RUN.dump_python(self.lease.database.secrets.redact_record(run), mode="json")
        self.lease.execute(update(baselines).filter_by(key=self.key).values(results=stored))
