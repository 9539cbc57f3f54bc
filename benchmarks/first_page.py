"""The first page of `list` and of the dashboard, among 100,000 tickets and among 1,000.

    .venv/bin/python benchmarks/first_page.py

Both queues have finished 25 tickets a day, so the larger one has the longer history. In both, a
tenth of the tickets are still queued. Times are medians, taken in turns within this process.
"""

import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from fastapi.testclient import TestClient
from sqlalchemy import insert

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from orchestrator.app.service import Service
from orchestrator.app.serving import build_app
from orchestrator.settings import Settings
from orchestrator.store import tables
from support.postgres import Postgres, find_programs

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
    service = stack.enter_context(Service(Settings(database_url=url)))
    fill(service, count)
    client = TestClient(build_app(service, TOKEN), headers={"Authorization": f"Bearer {TOKEN}"})
    return {
        "list": lambda: service.queries.tickets(limit=101),
        "list --state failed": lambda: service.queries.tickets("failed", 101),
        "dashboard overview": lambda: client.get("/").raise_for_status(),
        "dashboard tickets": lambda: client.get("/tickets").raise_for_status(),
    }


def compare(name, new_database):
    with ExitStack() as stack:
        small, large = (pages(stack, new_database(count), count) for count in (1000, 100_000))
        for page in small:
            seconds = ([], [])
            for _ in range(31):
                for taken, load in zip(seconds, (small[page], large[page]), strict=True):
                    started = time.perf_counter()
                    load()
                    taken.append(time.perf_counter() - started)
            few, many = map(statistics.median, seconds)
            print(f"{name:11}{page:21}{few * 1e3:6.1f} ms {many * 1e3:6.1f} ms   x{many / few:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        compare("SQLite", lambda count: f"sqlite:///{folder}/{count}.db")
    with Postgres(find_programs()) as server:
        compare("PostgreSQL", lambda count: server.new_database())
