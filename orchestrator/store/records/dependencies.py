"""Stores what tickets depend on, and refuses what could never run."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from sqlalchemy import Connection, Row, exists, func, select, update

from orchestrator.domain.errors import InputError
from orchestrator.domain.ticket import State, Ticket
from orchestrator.store.sql.bulk import among, bulk_insert
from orchestrator.store.sql.tables import dependencies, tickets

_needed = tickets.alias("needed")
# The state is looked up in a subquery, so that no query plan reads a whole table for each ticket.
_STATE_OF_NEED = select(_needed.c.state).where(_needed.c.id == dependencies.c.needs)
_UNMET = select(func.count()).where(
    dependencies.c.ticket_id == tickets.c.id, _STATE_OF_NEED.scalar_subquery() != State.SUCCEEDED
)


def delivered_dependencies(connection: Connection, ticket_id: str, repo: str) -> list[Row[Any]]:
    """Returns the ticket's dependencies that delivered work to `repo`, oldest first.

    A dependency that delivered nothing, such as a question, is replaced by its own dependencies.
    """
    needed = select(tickets).join(dependencies, dependencies.c.needs == tickets.c.id)
    found: dict[int, Row[Any]] = {}
    frontier = [ticket_id]
    while frontier:
        rows = connection.execute(needed.where(dependencies.c.ticket_id.in_(frontier)))
        new = {row.seq: row for row in rows if row.seq not in found}
        frontier = [row.id for row in new.values() if not row.delivered]
        found |= new
    return [row for _, row in sorted(found.items()) if row.delivered and row.repo == repo]


def add_dependencies(connection: Connection, batch: Mapping[str, Ticket]) -> None:
    """The tickets must be stored, with no dependencies yet. Call `lock_dependencies` first."""
    needs = {name: ticket.depends_on for name, ticket in batch.items() if ticket.depends_on}
    if not needs:
        return
    outside = {need for its_needs in needs.values() for need in its_needs}.difference(batch)
    known = connection.scalars(select(tickets.c.id).where(among(tickets.c.id)), {"ids": outside})
    if unknown := outside.difference(known):
        name = next(name for name in needs if not unknown.isdisjoint(needs[name]))
        raise InputError(
            f"{name} depends on {min(unknown.intersection(needs[name]))!r}, and no ticket has that "
            "id. Enqueue that one first, or both in one call."
        )
    _refuse_cycles(connection, needs)
    rows = [{"ticket_id": name, "needs": n} for name in needs for n in dict.fromkeys(needs[name])]
    connection.execute(bulk_insert(connection, dependencies, rows))
    counting = update(tickets).where(among(tickets.c.id)).values(blockers=_UNMET.scalar_subquery())
    connection.execute(counting, {"ids": needs})


def _refuse_cycles(connection: Connection, needs: Mapping[str, Sequence[str]]) -> None:
    stored = defaultdict(list)
    # A cycle can run through stored dependencies only if a replaced ticket is needed by another.
    if connection.scalar(select(exists().where(among(dependencies.c.needs))), {"ids": needs}):
        # The table is read once. For a recursive query, PostgreSQL may read it once for each link.
        for row in connection.execute(select(dependencies)):
            stored[row.ticket_id].append(row.needs)
    graph = dict(needs)
    unvisited = [need for its_needs in needs.values() for need in its_needs]
    while unvisited:
        if (name := unvisited.pop()) not in graph:
            graph[name] = stored[name]
            unvisited += stored[name]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = " -> ".join(reversed(error.args[1]))
        problem = f"The dependencies form a cycle: {cycle}. Remove one `depends_on`."
        raise InputError(problem) from None
