"""Side effects that happen once per key, across restarts and processes."""

import json
import os
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from sqlalchemy import Connection, Row, delete, exists, insert, select, update

from orchestrator.domain.errors import EffectInProgressError, UnknownOutcomeError
from orchestrator.store.queueing.lease import Lease, is_held
from orchestrator.store.records.ops import record_result
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import DatabaseUser, Transactions, serialise
from orchestrator.store.sql.processes import is_known_dead, this_process
from orchestrator.store.sql.tables import op_claims, ops

T = TypeVar("T")
_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class _Done:
    result: Any


@dataclass(frozen=True)
class _Claim:
    id: str
    inherited: bool
    """An earlier claimant vanished, so the effect may have happened."""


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
        # The key is escaped, since replacing characters that a database refuses could make
        # different keys equal.
        key = key.encode(errors="backslashreplace").decode().replace("\0", "\\x00")
        deadline = time.monotonic() + self._patience_seconds
        while (claim := self._try_claim(key, can_recover=recover is not None)) is None:
            if time.monotonic() > deadline:
                raise EffectInProgressError(
                    f"Another process is still running {key!r}. Try again once it has ended."
                )
            time.sleep(_POLL_SECONDS)
        if isinstance(claim, _Done):
            return cast(T, claim.result)
        in_doubt = claim.inherited
        try:
            result = recover() if in_doubt and recover else None
            in_doubt = False
            if result is None:
                result = effect()
        except BaseException as error:
            clean = isinstance(error, Exception) and not isinstance(error, UnknownOutcomeError)
            self._give_up(key, claim, in_doubt=in_doubt or not clean)
            raise
        try:
            # What cannot be JSON is kept as text: the effect has happened, and must be recorded.
            stored = json.dumps(result, default=str, skipkeys=True)
            with self._database.write() as connection:
                record_result(connection, key, stored)
        except BaseException:
            self._give_up(key, claim, in_doubt=True)
            raise
        return cast(T, json.loads(stored))

    def _try_claim(self, key: str, *, can_recover: bool) -> _Done | _Claim | None:
        with self._database.write() as connection:
            earlier = lock_claim(connection, key)
            if done := connection.execute(select(ops.c.result).filter_by(key=key)).first():
                return _Done(decode_result(done.result))
            if earlier is not None:
                if not is_abandoned(connection, earlier):
                    return None
                if not can_recover:
                    raise UnknownOutcomeError(key)
                connection.execute(delete(op_claims).filter_by(key=key))
            claim = _Claim(uuid.uuid4().hex, inherited=earlier is not None)
            lease = self._database if isinstance(self._database, Lease) else None
            connection.execute(
                insert(op_claims).values(
                    key=key,
                    claim_id=claim.id,
                    process=this_process(),
                    ticket_id=lease and lease.ticket.id,
                    lease_token=lease and lease.token,
                    claimed_at=NOW,
                    expires=NOW + self._patience_seconds,
                )
            )
            return claim

    def _give_up(self, key: str, claim: _Claim, *, in_doubt: bool) -> None:
        mine = (op_claims.c.key == key) & (op_claims.c.claim_id == claim.id)
        abandon = update(op_claims).where(mine).values(expires=0, lease_token=None)
        self._database.execute(abandon if in_doubt else delete(op_claims).where(mine))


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
