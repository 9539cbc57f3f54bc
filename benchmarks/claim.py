"""A claim among 1,000,000 tickets, against one among 10,000.

In both queues 30% of the tickets are blocked by a dependency, 30% wait for a time to come, 30% have
succeeded and 10% are ready. The blocked and waiting ones have the highest priority, so that a claim
which looked at them would meet them all first.
"""

from contextlib import ExitStack

from sqlalchemy import text

from benchmarks.harness import each_database, medians, ratio, seconds_for
from orchestrator.core import Orchestrator
from orchestrator.settings import Settings
from support.tickets import make_ticket

FILL = """
WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < :count)
INSERT INTO tickets (
    id, uid, spec, title, repo, priority, state, reason, progress, cost_usd, cap_usd, blockers,
    not_before, crashes, backoffs, cancel_requested, lease_token, created_at, updated_at
)
SELECT
    't' || n, 'u' || n, spec, title, repo, CASE WHEN n % 10 < 6 THEN 9 ELSE n % 7 END,
    CASE WHEN n % 10 IN (6, 7, 8) THEN 'succeeded' ELSE 'queued' END, reason, progress, 0, cap_usd,
    CASE WHEN n % 10 < 3 THEN 1 ELSE 0 END, CASE WHEN n % 10 IN (3, 4, 5) THEN 4e9 + n END,
    0, 0, false, 0, created_at, updated_at
FROM numbers, tickets WHERE tickets.id = 'first'
"""


def claiming(stack, url, count):
    service = stack.enter_context(Orchestrator(Settings(database_url=url)))
    service.backlog.add([make_ticket("first")])
    with service.database.write() as connection:
        connection.execute(text(FILL), {"count": count})
        if not service.database.is_sqlite:
            connection.execute(text("ANALYZE"))  # as autovacuum would have

    def claim():
        assert service.queue.claim("worker")

    return lambda: seconds_for(claim) * 1000


def compare(name, new_database):
    with ExitStack() as stack:
        trials = [claiming(stack, new_database(), count) for count in (1_000_000, 10_000)]
        return ratio(f"time on {name}", *medians(500, *trials), "ms", at_most=2)


def measure():
    for name, new_database in each_database():
        yield compare(name, new_database)
