"""Each ticket's latest files, and the commits that those are built on."""

from typing import Any

from sqlalchemy import Connection, Table, select, update

from orchestrator.domain.checkpoint import Checkpoint, SharedCommit
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Transactions, serialise, upsert
from orchestrator.store.sql.tables import checkpoints, shared_commits

# How long a shared commit is kept with no checkpoint on it, since one may be about to be stored.
RESERVED_SECONDS = DAY_SECONDS
_IDS_A_QUERY = 500


def load_checkpoint(database: Transactions, ticket_id: str) -> Checkpoint | None:
    with database.read() as connection:
        row = connection.execute(select(checkpoints).filter_by(ticket_id=ticket_id)).first()
    return Checkpoint(row.commit_id, row.pack, tuple(row.left_out), row.start_id) if row else None


def checkpoint_commit(database: Transactions, ticket_id: str) -> str | None:
    with database.read() as connection:
        row = connection.execute(select(checkpoints.c.commit_id).filter_by(ticket_id=ticket_id))
        return row.scalar()


def put_checkpoint(connection: Connection, ticket_id: str, checkpoint: Checkpoint) -> None:
    values = {"commit_id": checkpoint.commit, "pack": checkpoint.pack, "start_id": checkpoint.start}
    put_row(connection, checkpoints, ticket_id, values | {"left_out": checkpoint.left_out})


def reserve_shared(database: Transactions, commits: list[str]) -> list[str]:
    """Protects the stored commits among `commits` from deletion for a while. Returns the rest."""
    # A reservation is renewed only when half of it has passed, since SQLite goes through the whole
    # row, pack included, to update it.
    is_due = shared_commits.c.reserved_at < NOW - RESERVED_SECONDS / 2
    found: set[str] = set()
    for at in range(0, len(commits), _IDS_A_QUERY):
        named = shared_commits.c.commit_id.in_(commits[at : at + _IDS_A_QUERY])
        with database.write() as connection:
            # Two updates could lock the same rows in different orders.
            serialise(connection, "shared commits")
            connection.execute(update(shared_commits).where(named, is_due).values(reserved_at=NOW))
            found.update(connection.scalars(select(shared_commits.c.commit_id).where(named)))
    return [commit for commit in commits if commit not in found]


def put_shared(database: Transactions, shared: SharedCommit) -> None:
    values = {"commit_id": shared.commit, "parents": shared.parents, "pack": shared.pack}
    with database.write() as connection:
        insert = upsert(connection, shared_commits).values(reserved_at=NOW, **values)
        connection.execute(insert.on_conflict_do_nothing())


def load_shared(database: Transactions, commit: str) -> SharedCommit | None:
    with database.read() as connection:
        row = connection.execute(select(shared_commits).filter_by(commit_id=commit)).first()
    return SharedCommit(commit, tuple(row.parents), row.pack) if row else None


def put_row(connection: Connection, table: Table, ticket_id: str, values: dict[str, Any]) -> None:
    """Sets a ticket's one row in the table."""
    insert = upsert(connection, table).values(ticket_id=ticket_id, **values)
    replacements = {name: insert.excluded[name] for name in values}
    connection.execute(
        insert.on_conflict_do_update(index_elements=["ticket_id"], set_=replacements)
    )
