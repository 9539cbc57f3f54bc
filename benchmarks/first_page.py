"""The first page of `list` and of the dashboard, among 100,000 tickets and among 1,000.

Both queues have finished 25 tickets a day, so the larger one has the longer history. In both, a
tenth of the tickets are still queued. Times are medians, taken in turns within this process.
"""

import time
from contextlib import ExitStack

from fastapi.testclient import TestClient
from sqlalchemy import insert

from benchmarks.harness import each_database, in_ms, medians, ratio
from orchestrator.core import Orchestrator
from orchestrator.settings import Settings
from orchestrator.store.sql import tables
from orchestrator.web.application import create_app

TOKEN = "a-made-up-token"
SECONDS_APART = 86400 / 25


def fill(service, count):
    rows = {table: [] for table in (tables.tickets, tables.runs, tables.spend, tables.events)}
    finished = count * 9 // 10
    for n in range(count):
        at, name = time.time() - max(finished - n, 0) * SECONDS_APART, f"ticket-{n}"
        state = "queued" if n >= finished else "succeeded" if n % 5 else "failed"
        rows[tables.tickets].append(
            {
                "id": name,
                "uid": f"{n:032x}",
                "spec": {},
                "title": f"Mend thing {n}",
                "repo": "/shop",
            }
            | {"priority": 0, "state": state, "reason": "A reason.", "progress": {}, "cap_usd": 15}
            | {"delivered": "0" * 40 if state == "succeeded" else None}
            | {"created_at": at, "updated_at": at}
        )
        if state != "queued":
            rows[tables.runs].append(
                {"id": n + 1, "ticket_id": name, "role": "implementer", "leg": 0, "model": "m"}
                | {"granted_usd": 5, "stopped_by": "success", "started_at": at}
            )
            tokens = {
                f"{kind}_tokens": 1 for kind in ("input", "output", "cache_read", "cache_write")
            }
            rows[tables.spend] += [
                {"run_id": n + 1, "response_id": response, "model": "m", "cost_usd": 0.05, "at": at}
                | tokens
                for response in "abc"
            ]
            denial = {"ticket_id": name, "at": at, "kind": "denial", "data": {"rule": "git-push"}}
            rows[tables.events].append(denial)
    for table, values in rows.items():
        for start in range(0, len(values), 5000):
            with service.database.write() as connection:
                connection.execute(insert(table), values[start : start + 5000])
    if not service.database.is_sqlite:
        with service.database.write() as connection:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum would have


def pages(stack, url, count):
    service = stack.enter_context(Orchestrator(Settings(database_url=url)))
    fill(service, count)
    client = TestClient(create_app(service, TOKEN), headers={"Authorization": f"Bearer {TOKEN}"})
    return {
        "list": lambda: service.queries.tickets(limit=101),
        "list --state failed": lambda: service.queries.tickets("failed", 101),
        "dashboard overview": lambda: client.get("/").raise_for_status(),
        "dashboard tickets": lambda: client.get("/tickets").raise_for_status(),
    }


def compare(name, new_database):
    with ExitStack() as stack:
        small, large = (pages(stack, new_database(), count) for count in (1000, 100_000))
        for page in small:
            many, few = medians(31, in_ms(large[page]), in_ms(small[page]))
            yield ratio(f"time of {page} on {name}", many, few, "ms", at_most=2)


def measure():
    for name, new_database in each_database():
        yield from compare(name, new_database)
