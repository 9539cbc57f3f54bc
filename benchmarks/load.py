"""One worker with 32 sessions at once, through 500 tickets, and then idle.

The model takes a second a turn, and a ticket has four turns and a review. The database is SQLite,
and the sandbox and the lease are the defaults. Memory is the worker's own resident set.
"""

import statistics
import subprocess
import time

import psutil

from benchmarks.harness import ORCHESTRATOR, Figure, ratio
from orchestrator.scripted import Script
from orchestrator.store.reading.measures import take_readings
from support.steps import APPROVE, DONE, FIX, LOOK, write
from support.world import scratch_world

SESSIONS, TICKETS = 32, 500
IDLE_SECONDS = 60


def watch(worker, service):
    """Each second: how many tickets have ended, how many are running, and the megabytes held."""
    while worker.poll() is None:
        depth = take_readings(service.database).queue_depth
        unfinished = depth["queued"] + depth["running"]
        yield TICKETS - unfinished, depth["running"], worker.memory_info().rss / 1e6
        if not unfinished:
            return
        time.sleep(1)


def idle_percent(worker):
    before = sum(worker.cpu_times()[:4])
    time.sleep(IDLE_SECONDS)
    return (sum(worker.cpu_times()[:4]) - before) / IDLE_SECONDS * 100


def measure():
    with scratch_world() as world, world.service() as service:
        world.set(sandbox="auto", concurrency=SESSIONS)
        world.model.intercept = lambda request: time.sleep(1)
        world.model.scripts += [
            Script(steps=[LOOK, write("src/notes.txt", "One short.\n"), FIX, DONE]),
            Script(role="reviewer", steps=[APPROVE]),
        ]
        files = [world.ticket_file(f"t{number}") for number in range(TICKETS)]
        service.enqueue(*files)

        started, quiet = time.monotonic(), subprocess.DEVNULL
        with psutil.Popen([ORCHESTRATOR, "worker"], stdout=quiet, stderr=quiet) as worker:
            try:
                samples = list(watch(worker, service))
                seconds, idle = time.monotonic() - started, idle_percent(worker)
            finally:
                worker.terminate()
        readings = take_readings(service.database)

    def held_from(first):
        return statistics.median(mb for ended, _, mb in samples if first <= ended < first + 100)

    delivered = readings.outcomes["succeeded"]
    yield Figure("tickets delivered", delivered, f"in {seconds:.0f} s", at_least=TICKETS)
    yield Figure("tickets running at once", max(n for _, n, _ in samples), at_least=SESSIONS)
    yield Figure("leases lost", readings.lost_leases, at_most=0)
    yield Figure("MB held, at most", max(mb for *_, mb in samples), at_most=300)
    late, early = held_from(TICKETS - SESSIONS - 100), held_from(100)
    yield ratio("memory late, against tickets 100 to 200", late, early, "MB", at_most=1.1)
    yield Figure("percent of a core when idle", idle, at_most=1)
