"""Each ticket's latest files."""

from typing import Any

from sqlalchemy import Connection, Table, select

from orchestrator.domain.checkpoint import Checkpoint
from orchestrator.store.database import Transactions, upsert
from orchestrator.store.tables import checkpoints


def load_checkpoint(database: Transactions, ticket_id: str) -> Checkpoint | None:
    with database.read() as connection:
        row = connection.execute(select(checkpoints).filter_by(ticket_id=ticket_id)).first()
    return Checkpoint(row.commit_id, row.pack, tuple(row.left_out)) if row else None


def put_checkpoint(connection: Connection, ticket_id: str, checkpoint: Checkpoint) -> None:
    values = {"commit_id": checkpoint.commit, "pack": checkpoint.pack}
    put_row(connection, checkpoints, ticket_id, values | {"left_out": checkpoint.left_out})


def put_row(connection: Connection, table: Table, ticket_id: str, values: dict[str, Any]) -> None:
    """Sets a ticket's one row in the table."""
    insert = upsert(connection, table).values(ticket_id=ticket_id, **values)
    replacements = {name: insert.excluded[name] for name in values}
    connection.execute(
        insert.on_conflict_do_update(index_elements=["ticket_id"], set_=replacements)
    )
