"""Looks at side effects, and lets a person settle those that are in doubt."""

import json
from collections.abc import Sequence
from typing import Any, cast

from sqlalchemy import ColumnElement, Connection, Row, Table, delete, select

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


def keys_in_doubt(lease: Lease) -> list[str]:
    """The effects that earlier attempts at this ticket started and never recorded."""
    query = select(op_claims).where(op_claims.c.ticket_id == lease.ticket.id)
    with lease.read() as connection:
        claims = connection.execute(query).all()
        return [claim.key for claim in claims if is_abandoned(connection, claim)]


def list_effects(database: Transactions, limit: int) -> list[Effect]:
    """Lists every effect whose result is not recorded, then the newest recorded effects."""
    with database.read() as connection:
        claims = connection.execute(select(op_claims).order_by(op_claims.c.claimed_at)).all()
        done = connection.execute(select(ops).order_by(ops.c.at.desc()).limit(limit)).all()
        return _effects(connection, claims, done)


def ticket_effects(connection: Connection, ticket_id: str) -> list[Effect]:
    """Lists a ticket's side effects of every kind. A key has the form `kind:ticket:intent`."""
    name = slug(ticket_id)

    def its_rows(table: Table, time: ColumnElement[Any]) -> list[Row[Any]]:
        # LIKE only narrows the search: it also matches later parts of a key, and on SQLite it
        # ignores case.
        likely = select(table).where(table.c.key.contains(f":{name}:", autoescape=True))
        rows = connection.execute(likely.order_by(time))
        return [row for row in rows if row.key.split(":")[1] == name]

    claims, done = its_rows(op_claims, op_claims.c.claimed_at), its_rows(ops, ops.c.at)
    return _effects(connection, claims, done)


def resolve_effect(database: Transactions, key: str, result: str | None) -> str | None:
    """Records a person's word that an effect happened, or, if `result` is None, that it did not.

    Returns the id of the ticket that the effect belongs to.
    """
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
    unrecorded = [
        Effect(
            key=claim.key,
            status="unknown" if is_abandoned(connection, claim) else "running",
            result=None,
            at=iso_time(claim.claimed_at),
        )
        for claim in claims
    ]
    return unrecorded + [
        Effect(
            key=op.key,
            status="done",
            result=storable_data(decode_result(op.result)),
            at=op.at or "",
        )
        for op in done
    ]
