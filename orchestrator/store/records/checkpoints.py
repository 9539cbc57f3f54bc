"""Each ticket's latest files, and the commits that those are built on."""

from sqlalchemy import Connection, select, update

from orchestrator.domain.checkpoint import Checkpoint, SharedCommit
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.sql.bulk import among
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Transactions, add_row, put_row, serialise
from orchestrator.store.sql.tables import checkpoints, shared_commits

# How long a shared commit is kept with no checkpoint on it, since one may be about to be stored.
RESERVED_SECONDS = DAY_SECONDS


def load_checkpoint(database: Transactions, ticket_id: str) -> Checkpoint | None:
    row = database.read_row(select(checkpoints).filter_by(ticket_id=ticket_id))
    return Checkpoint(row.commit_id, row.pack, tuple(row.left_out), row.start_id) if row else None


def checkpoint_commit(database: Transactions, ticket_id: str) -> str | None:
    return database.read_value(select(checkpoints.c.commit_id).filter_by(ticket_id=ticket_id))


def put_checkpoint(connection: Connection, ticket_id: str, checkpoint: Checkpoint) -> None:
    put_row(
        connection,
        checkpoints,
        ticket_id=ticket_id,
        commit_id=checkpoint.commit,
        start_id=checkpoint.start,
        pack=checkpoint.pack,
        left_out=checkpoint.left_out,
    )


def reserve_shared(database: Transactions, commits: list[str]) -> list[str]:
    """Protects the stored commits among `commits` from deletion for a while. Returns the rest."""
    # A reservation is renewed only at half time, since SQLite rewrites the row with its whole pack.
    is_due = shared_commits.c.reserved_at < NOW - RESERVED_SECONDS / 2
    named, ids = among(shared_commits.c.commit_id), {"ids": commits}
    with database.write() as connection:
        # Two updates could lock the same rows in different orders.
        serialise(connection, "shared commits")
        connection.execute(update(shared_commits).where(named, is_due).values(reserved_at=NOW), ids)
        found = set(connection.scalars(select(shared_commits.c.commit_id).where(named), ids))
    return [commit for commit in commits if commit not in found]


def put_shared(database: Transactions, shared: SharedCommit) -> None:
    values = {"commit_id": shared.commit, "parents": shared.parents, "pack": shared.pack}
    with database.write() as connection:
        add_row(connection, shared_commits, reserved_at=NOW, **values)


def load_shared(database: Transactions, commit: str) -> SharedCommit | None:
    row = database.read_row(select(shared_commits).filter_by(commit_id=commit))
    return SharedCommit(commit, tuple(row.parents), row.pack) if row else None
