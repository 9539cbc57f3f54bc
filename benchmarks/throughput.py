"""Enqueue, claim and finish of no-op tickets on PostgreSQL, beside Procrastinate and DBOS.

Each side enqueues its jobs and then works them in the same process, in a new database on one
server. Both enqueue one by one, a transaction each, and then both enqueue in one batch. Each counts
with the better of working one at a time and eight at once.
"""

from concurrent.futures import ThreadPoolExecutor

from benchmarks.harness import medians, postgres, ratio, seconds_for
from benchmarks.peers.queues import with_dbos, with_procrastinate
from orchestrator.core import Orchestrator
from orchestrator.domain.outcome import Ended
from orchestrator.domain.ticket import State
from orchestrator.settings import Settings
from support.tickets import make_ticket

JOBS = 2000


def drain(service):
    while lease := service.queue.claim("worker"):
        service.queue.release(lease, Ended(State.SUCCEEDED, "Nothing to do."))


def work(service, jobs, concurrency, batched):
    tickets = [make_ticket(f"t{number}") for number in range(jobs)]
    for batch in [tickets] if batched else ([ticket] for ticket in tickets):
        service.backlog.add(batch)
    with ThreadPoolExecutor(concurrency) as threads:
        list(threads.map(drain, [service] * concurrency))


def with_orchestrator(url, jobs, concurrency, batched):
    with Orchestrator(Settings(database_url=url)) as service:
        seconds = seconds_for(lambda: work(service, jobs, concurrency, batched))
        assert len(service.queries.tickets(State.SUCCEEDED, jobs + 1)) == jobs
    return seconds


def measure():
    with postgres() as server:

        def rate(queue, **options):
            return lambda: JOBS / queue(server.new_database(), JOBS, **options)

        def both_sides(batched):
            queues = (with_orchestrator, with_procrastinate)
            return [rate(q, concurrency=n, batched=batched) for q in queues for n in (1, 8)]

        *singly, dbos = medians(3, *both_sides(False), rate(with_dbos))
        in_batch = medians(3, *both_sides(True))
    ours, best = max(singly[:2]), max(singly[2:])
    ours_batched, best_batched = max(in_batch[:2]), max(in_batch[2:])
    unit = "a second"
    yield ratio("rate one by one, against Procrastinate", ours, best, unit)
    yield ratio("rate in a batch, against Procrastinate", ours_batched, best_batched, unit)
    yield ratio("rate one by one, against DBOS", ours, dbos, unit)
