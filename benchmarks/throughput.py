"""Enqueue, claim and finish of no-op tickets on PostgreSQL, beside Procrastinate and DBOS.

Each side enqueues its jobs one by one, a transaction each, and works them in the same process, in a
new database on one server. Ours go one at a time. Procrastinate counts with the better of one at a
time and eight at once.
"""

from sqlalchemy import Engine, event

from benchmarks.harness import Figure, medians, postgres, ratio, seconds_for
from benchmarks.peers.queues import with_bare_table, with_dbos, with_procrastinate
from orchestrator.core import Orchestrator
from orchestrator.domain.outcome import Ended
from orchestrator.domain.ticket import State
from orchestrator.settings import Settings
from support.tickets import make_ticket

JOBS = 2000


def work(service, jobs):
    for number in range(jobs):
        service.backlog.add([make_ticket(f"t{number}")])
    while lease := service.queue.claim("worker"):
        service.queue.release(lease, Ended(State.SUCCEEDED, "Nothing to do."))


def with_orchestrator(url):
    with Orchestrator(Settings(database_url=url)) as service:
        seconds = seconds_for(lambda: work(service, JOBS))
        assert len(service.queries.tickets(State.SUCCEEDED, JOBS + 1)) == JOBS
    return seconds


def round_trips_per_ticket(url):
    trips = []
    with Orchestrator(Settings(database_url=url)) as service:
        for moment in ("before_cursor_execute", "commit"):
            event.listen(Engine, moment, lambda *_: trips.append(None))
        work(service, 100)
    return len(trips) // 100


def measure():
    with postgres() as server:
        ours, singly, at_once, dbos, bare = medians(
            3,
            lambda: JOBS / with_orchestrator(server.new_database()),
            lambda: JOBS / with_procrastinate(server.new_database(), JOBS, concurrency=1),
            lambda: JOBS / with_procrastinate(server.new_database(), JOBS, concurrency=8),
            lambda: JOBS / with_dbos(server.new_database(), JOBS),
            lambda: JOBS / with_bare_table(server.new_database(), JOBS),
        )
        trips = round_trips_per_ticket(server.new_database())
    best = max(singly, at_once)
    yield ratio("rate, against Procrastinate", ours, best, "a second", at_least=1.5)
    yield ratio("rate, against DBOS", ours, dbos, "a second", at_least=3)
    yield ratio("a bare table's rate, against Procrastinate", bare, best, "a second")
    yield ratio("a bare table's rate, against DBOS", bare, dbos, "a second")
    yield Figure("round trips a ticket", trips, f"{1000 / ours / trips:.2f} ms each")
    yield Figure("round trips a job in the bare table", 3, f"{1000 / bare / 3:.2f} ms each")
