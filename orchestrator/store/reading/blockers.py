"""Finds what blocked tickets wait for, with at most three queries for any number of them."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from sqlalchemy import Connection, exists, select

from orchestrator.domain.holds import Blocked
from orchestrator.domain.ticket import STOPPED, State
from orchestrator.store.sql.bulk import among
from orchestrator.store.sql.tables import dependencies, tickets

# Dependencies are looked up in subqueries, so that no query plan reads a whole table for each row.
_NEED = select(tickets).where(tickets.c.id == dependencies.c.needs)
_UNMET = select(
    dependencies.c.ticket_id,
    dependencies.c.needs,
    _NEED.with_only_columns(tickets.c.seq)
    .where(tickets.c.state != State.SUCCEEDED)
    .scalar_subquery(),
).where(among(dependencies.c.ticket_id))
_STUCK_AND_NEEDED = (
    select(tickets.c.id, tickets.c.state)
    .where(tickets.c.state.in_(STOPPED), exists().where(dependencies.c.needs == tickets.c.id))
    .order_by(tickets.c.seq)
)
# All waits are read at once: for a recursive query, PostgreSQL may read a table once for each link
# of a chain.
_WAITS = (
    select(dependencies.c.ticket_id, dependencies.c.needs)
    .join(tickets, tickets.c.id == dependencies.c.ticket_id)
    .where(tickets.c.state.in_([State.QUEUED, State.RUNNING]), tickets.c.blockers > 0)
)


def find_blockers(connection: Connection, ticket_ids: Collection[str]) -> dict[str, Blocked]:
    if not ticket_ids:
        return {}
    direct: dict[str, dict[int, str]] = {name: {} for name in ticket_ids}
    for name, need, seq in connection.execute(_UNMET, {"ids": ticket_ids}).all():
        if seq is not None:
            direct[name][seq] = need
    needs = {name: [unmet[seq] for seq in sorted(unmet)] for name, unmet in direct.items()}
    stuck = {row.id: State(row.state) for row in connection.execute(_STUCK_AND_NEEDED)}
    culprits = {}
    if stuck:
        waits: Collection[tuple[str, str]] = [(n, need) for n in needs for need in needs[n]]
        if any(need not in needs and need not in stuck for _, need in waits):
            waits = connection.execute(_WAITS).all()
        culprits = {name: (found, stuck[found]) for name, found in _nearest(stuck, waits).items()}
    return {name: Blocked(needs[name], culprits.get(name)) for name in ticket_ids}


def _nearest(stuck: Iterable[str], waits: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Maps each ticket to the nearest stuck ticket that it waits for. In a tie, the first wins."""
    dependents = defaultdict(list)
    for name, need in waits:
        dependents[need].append(name)
    nearest = {name: name for name in stuck}
    reached = list(nearest)
    for name in reached:  # the list grows in the loop, which makes the search breadth first
        for dependent in dependents.get(name, ()):
            if dependent not in nearest:
                nearest[dependent] = nearest[name]
                reached.append(dependent)
    return nearest
