"""Enqueue, claim and finish of no-op tickets on PostgreSQL, beside Procrastinate and DBOS.

Each side enqueues its jobs one by one, a transaction each, and works them in the same process, in a
new database on one server. Ours go one at a time. Procrastinate counts with the better of one at a
time and eight at once.
"""

from benchmarks.harness import medians, postgres, ratio, seconds_for
from benchmarks.peers.queues import with_dbos, with_procrastinate
from orchestrator.app.service import Service
from orchestrator.domain.outcome import Ended
from orchestrator.domain.ticket import State
from orchestrator.settings import Settings
from support.tickets import make_ticket

JOBS = 2000


def with_orchestrator(url):
    def work():
        for number in range(JOBS):
            service.backlog.add([make_ticket(f"t{number}")])
        while lease := service.queue.claim("worker"):
            service.queue.release(lease, Ended(State.SUCCEEDED, "Nothing to do."))

    with Service(Settings(database_url=url)) as service:
        seconds = seconds_for(work)
        assert len(service.queries.tickets(State.SUCCEEDED, JOBS + 1)) == JOBS
    return seconds


def measure():
    with postgres() as server:
        ours, singly, at_once, dbos = medians(
            3,
            lambda: JOBS / with_orchestrator(server.new_database()),
            lambda: JOBS / with_procrastinate(server.new_database(), JOBS, concurrency=1),
            lambda: JOBS / with_procrastinate(server.new_database(), JOBS, concurrency=8),
            lambda: JOBS / with_dbos(server.new_database(), JOBS),
        )
    best = max(singly, at_once)
    yield ratio("rate, against Procrastinate", ours, best, "a second", at_least=1.5)
    yield ratio("rate, against DBOS", ours, dbos, "a second", at_least=3)
