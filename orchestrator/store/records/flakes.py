"""The tests that have both failed and passed on the very same files, for each repository."""

from collections.abc import Collection

from sqlalchemy import insert, select

from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Transactions
from orchestrator.store.sql.tables import flakes

# A test that has not flaked for this long counts as mended, so that it excuses no failure.
_KNOWN_SECONDS = 30 * DAY_SECONDS


def note_flakes(
    database: Transactions, repo: str, tests: Collection[str], ticket_id: str | None
) -> None:
    """Records flakes on a ticket's commit, or with no `ticket_id` on the base itself."""
    if tests:
        with database.write() as connection:
            add = insert(flakes).values(repo=repo, ticket_id=ticket_id, at=NOW)
            connection.execute(add, [{"test": test} for test in tests])


def known_flakes(database: Transactions, repo: str, ticket_id: str) -> set[str]:
    """Returns the tests that have flaked without this ticket's change, so not because of it."""
    query = select(flakes.c.test).where(
        flakes.c.repo == repo,
        flakes.c.at > NOW - _KNOWN_SECONDS,
        flakes.c.ticket_id.is_distinct_from(ticket_id),
    )
    with database.read() as connection:
        return set(connection.scalars(query))
