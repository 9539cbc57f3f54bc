"""Looks at side effects, and lets a person settle those that are in doubt."""

import json
from collections.abc import Sequence
from typing import Any, cast

from sqlalchemy import Connection, Row, Select, delete, select

from orchestrator.domain.errors import ConflictError, NotFoundError
from orchestrator.domain.text import storable_data
from orchestrator.domain.ticket import slug
from orchestrator.domain.views import Effect
from orchestrator.store.queueing.lease import Lease
from orchestrator.store.queueing.once import decode_result, is_abandoned, lock_claim
from orchestrator.store.records.ops import record_result
from orchestrator.store.sql.clock import iso_time
from orchestrator.store.sql.database import Transactions
from orchestrator.store.sql.tables import op_claims, ops

_CLAIMS = select(op_claims).order_by(op_claims.c.claimed_at)


def keys_in_doubt(lease: Lease) -> list[str]:
    """The effects that earlier attempts at this ticket started and never recorded."""
    query = select(op_claims).where(op_claims.c.ticket_id == lease.ticket.id)
    with lease.read() as connection:
        claims = connection.execute(query).all()
        return [claim.key for claim in claims if is_abandoned(connection, claim)]


def list_effects(database: Transactions, limit: int) -> list[Effect]:
    """Lists every effect whose result is not recorded, then the newest recorded effects."""
    newest = select(ops).order_by(ops.c.at.desc()).limit(limit)
    with database.read() as connection:
        claims, done = connection.execute(_CLAIMS).all(), connection.execute(newest).all()
        return _effects(connection, claims, done)


def ticket_effects(connection: Connection, ticket_id: str) -> list[Effect]:
    """Lists a ticket's side effects of every kind. A key has the form `kind:ticket:intent`."""
    name = slug(ticket_id)

    def its_rows(query: Select[Any]) -> list[Row[Any]]:
        # LIKE only narrows the search: it matches any part of a key, and on SQLite ignores case.
        likely = query.where(query.selected_columns.key.contains(f":{name}:", autoescape=True))
        return [row for row in connection.execute(likely) if row.key.split(":")[1] == name]

    return _effects(connection, its_rows(_CLAIMS), its_rows(select(ops).order_by(ops.c.at)))


def resolve_effect(database: Transactions, key: str, result: str | None) -> str | None:
    """A `result` of None says that the effect did not happen. Returns the id of its ticket."""
    with database.write() as connection:
        claim = lock_claim(connection, key)
        if claim is None:
            raise NotFoundError(
                f"No side effect {key!r} is in doubt. `orchestrator ops list` shows the keys.",
                on_page="That side effect is not in doubt any more.",
            )
        if not is_abandoned(connection, claim):
            raise ConflictError(f"{key!r} is still running. Wait for it to end.")
        _settle(connection, key, result)
        return cast(str | None, claim.ticket_id)


def settle_effect(lease: Lease, key: str, result: object) -> None:
    """Records what an attempt found out about its ticket's effect. A None result means not done."""
    with lease.write() as connection:
        if lock_claim(connection, key):
            _settle(connection, key, result)


def _settle(connection: Connection, key: str, result: object) -> None:
    if result is None:
        connection.execute(delete(op_claims).filter_by(key=key))
    else:
        record_result(connection, key, json.dumps(result))


def _effects(
    connection: Connection, claims: Sequence[Row[Any]], done: Sequence[Row[Any]]
) -> list[Effect]:
    effects = []
    for claim in claims:
        status = "unknown" if is_abandoned(connection, claim) else "running"
        at = iso_time(claim.claimed_at)
        effects.append(Effect(key=claim.key, status=status, result=None, at=at))
    for op in done:
        result = storable_data(decode_result(op.result))
        effects.append(Effect(key=op.key, status="done", result=result, at=op.at or ""))
    return effects
