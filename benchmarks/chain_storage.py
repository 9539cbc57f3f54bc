"""The git objects that the database stores for twelve chained tickets that add 1 MB each.

Nothing lands, and the files do not compress. A change is stored twice: in its own ticket's
checkpoint, and once more for all the tickets that are built on it.
"""

from sqlalchemy import func, select

from benchmarks.harness import ratio
from orchestrator.store.sql.tables import checkpoints, shared_commits
from support.steps import DONE, bash
from support.world import scratch_world

TICKETS = 12


def stored_mb(world):
    with world.service() as service, service.database.read() as connection:
        sums = (select(func.sum(func.length(t.c.pack))) for t in (checkpoints, shared_commits))
        return sum(connection.scalar(query) or 0 for query in sums) / 1e6


def measure():
    totals = []
    with scratch_world() as world:
        for number in range(TICKETS):
            steps = [bash(f"head -c 1000000 /dev/urandom > {number}.bin"), DONE]
            needs = [f"t{number - 1}"] if number else None
            world.add(f"t{number}", steps, acceptance=None, depends_on=needs)
            world.work()
            totals.append(stored_mb(world))
        assert len(world.delivered_paths(f"t{TICKETS - 1}")) == TICKETS
    last = totals[-1] - totals[-2]
    yield ratio("stored for ticket 12, against ticket 1", last, totals[0], "MB", at_most=2.1)
    yield ratio("stored in all, against the changes", totals[-1], TICKETS, "MB", at_most=2)
