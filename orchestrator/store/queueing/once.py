"""Side effects that happen once per key, across restarts and processes."""

import json
import os
import time
import uuid
from collections.abc import Callable
from typing import Any, TypeVar, cast

from sqlalchemy import Connection, Row, delete, exists, select, update

from orchestrator.domain.errors import EffectInProgressError, UnknownOutcomeError
from orchestrator.store.queueing.lease import Lease, is_held
from orchestrator.store.records.ops import record_result
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import DatabaseUser, Transactions, put_row, serialise
from orchestrator.store.sql.processes import is_known_dead, this_process
from orchestrator.store.sql.tables import op_claims, ops

T = TypeVar("T")
_POLL_SECONDS = 0.05


class Once(DatabaseUser):
    """Runs a side effect once per key, keeping the record in a SQLite file or at a database URL.

    A claim is trusted for `patience_seconds`, or until its process is seen to be dead, so set that
    above the longest that an effect can take. It is also how long a second caller waits for the
    first one's result.
    """

    def __init__(
        self, database: Transactions | str | os.PathLike[str], *, patience_seconds: float = 600
    ) -> None:
        super().__init__(database)
        self._patience_seconds = patience_seconds

    def run(
        self, key: str, effect: Callable[[], T], *, recover: Callable[[], T | None] | None = None
    ) -> T:
        """Run `effect`, or return its stored result, which must be fit for JSON.

        An effect that raises has failed cleanly and may run again. One that cannot tell whether
        it happened raises `UnknownOutcomeError`, which counts as a crash.

        After a crash between claim and record, `recover` is asked what happened. It returns the
        result, or None if the effect may run (again). Without it, `UnknownOutcomeError` is raised.
        """
        # Characters that a database refuses are escaped: replacing them could make two keys equal.
        key = key.encode(errors="backslashreplace").decode().replace("\0", "\\x00")
        deadline = time.monotonic() + self._patience_seconds
        while True:
            with self._database.write() as connection:
                earlier = lock_claim(connection, key)
                if done := connection.execute(select(ops.c.result).filter_by(key=key)).first():
                    return cast(T, decode_result(done.result))
                if earlier is None or is_abandoned(connection, earlier):
                    if earlier and recover is None:
                        raise UnknownOutcomeError(key)
                    claim_id = self._claim(connection, key)
                    break
            if time.monotonic() > deadline:
                raise EffectInProgressError(
                    f"Another process is still running {key!r}. Try again once it has ended."
                )
            time.sleep(_POLL_SECONDS)
        may_have_happened = earlier is not None
        try:
            result = recover() if may_have_happened and recover else None
            may_have_happened = False
            if result is None:
                result = effect()
            may_have_happened = True
            # What cannot be JSON is kept as text: the effect has happened, and must be recorded.
            stored = json.dumps(result, default=str, skipkeys=True)
            with self._database.write() as connection:
                record_result(connection, key, stored)
        except BaseException as error:
            is_crash = isinstance(error, UnknownOutcomeError) or not isinstance(error, Exception)
            mine = (op_claims.c.key == key) & (op_claims.c.claim_id == claim_id)
            abandon = update(op_claims).where(mine).values(expires=0, lease_token=None)
            withdraw = delete(op_claims).where(mine)
            self._database.execute(abandon if may_have_happened or is_crash else withdraw)
            raise
        return cast(T, json.loads(stored))

    def _claim(self, connection: Connection, key: str) -> str:
        lease = self._database if isinstance(self._database, Lease) else None
        claim_id = uuid.uuid4().hex
        put_row(
            connection,
            op_claims,
            key=key,
            claim_id=claim_id,
            process=this_process(),
            ticket_id=lease and lease.ticket.id,
            lease_token=lease and lease.token,
            claimed_at=NOW,
            expires=NOW + self._patience_seconds,
        )
        return claim_id


def lock_claim(connection: Connection, key: str) -> Row[Any] | None:
    """Locks a key until the transaction ends, and returns the claim on it, if there is one."""
    serialise(connection, f"op {key}")
    return connection.execute(select(op_claims).filter_by(key=key)).first()


def is_abandoned(connection: Connection, claim: Row[Any]) -> bool:
    if claim.lease_token is not None:
        lease_holds = exists().where(is_held(claim.ticket_id, claim.lease_token))
        return not connection.scalar(select(lease_holds))
    return is_known_dead(claim.process) or bool(connection.scalar(select(claim.expires < NOW)))


def decode_result(result: str | None) -> Any:
    """Decodes a stored JSON result. Plain text, which other scripts may write, is kept as it is."""
    try:
        return json.loads(result or "null")
    except ValueError:
        return result
