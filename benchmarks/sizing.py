"""What a session costs one worker and its PostgreSQL.

Eight sessions run at once, in the sandbox. The model is scripted and takes a second a turn. Turns
alternate between an edit and a command that prints 4 kB. Needs Linux, for PSS.
"""

import argparse
import os
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import psycopg

from benchmarks.harness import Figure, postgres
from orchestrator.scripted import Request, Step
from support import wait_until
from support.steps import DONE, FIX, bash, write
from support.world import World, commit_files, scratch_world

SESSIONS, TURNS = 8, 12
MODEL_SECONDS = 1
WARM_UP_TURNS = 2
MB = 1e6


def family(root: psutil.Process) -> list[psutil.Process]:
    return [root, *root.children(recursive=True)]


def cpu_seconds(processes: list[psutil.Process]) -> float:
    """With that of the children they have reaped, since most commands are short-lived."""
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def pss(processes: list[psutil.Process]) -> int:
    total = 0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total


@dataclass(frozen=True)
class Reading:
    at: float
    tree_pss: int
    own_pss: int
    tree_cpu: float
    own_cpu: float
    database_cpu: float
    processes: Counter[str]

    @classmethod
    def take(cls, worker: psutil.Process, server: psutil.Process) -> "Reading":
        tree = family(worker)
        own_cpu, database_cpu = sum(worker.cpu_times()[:2]), cpu_seconds(family(server))
        names: Counter[str] = Counter()
        for process in tree:
            with suppress(psutil.NoSuchProcess):
                names[process.name()] += 1
        memory = pss(tree), pss([worker])
        return cls(time.monotonic(), *memory, cpu_seconds(tree), own_cpu, database_cpu, names)


class Observer:
    """Watches from another database, so that its own queries are not counted."""

    def __init__(self, url: str, connection: psycopg.Connection[Any]) -> None:
        self._url, self._connection = url, connection
        self.server = psutil.Process(connection.info.backend_pid).parent()

    def _ask(self, query: str) -> int:
        return int(self._connection.execute(query, [self._url.rpartition("/")[2]]).fetchone()[0])

    def connections(self) -> int:
        return self._ask(
            "SELECT count(*) FROM pg_stat_activity "
            "WHERE datname = %s AND backend_type = 'client backend'"
        )

    def totals(self) -> tuple[int, int]:
        """Transactions and bytes. A backend reports its last counts only as it ends."""
        wait_until(lambda: not self.connections(), "the connections to close")
        return (
            self._ask("SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname=%s"),
            self._ask("SELECT pg_database_size(%s)"),
        )


def make_steps(world: World, turns: int) -> list[Step]:
    # Real source, since PostgreSQL would compress repeated filler to nothing.
    source, chance = Path(argparse.__file__).read_text(), random.Random(1)

    def excerpt(size: int) -> str:
        start = chance.randrange(len(source) - size)
        return source[start : start + size]

    numbers = range(WARM_UP_TURNS + turns)
    commit_files(world.repo, {f"src/old{n}.txt": excerpt(4000) for n in numbers})
    steps = [
        bash(f"cat src/old{n}.txt") if n % 2 else write(f"src/new{n}.txt", excerpt(1000))
        for n in numbers
    ]
    return [*steps, FIX, DONE]


def work(world: World, observer: Observer, sessions: int, turns: int) -> dict[str, float]:
    steps = make_steps(world, turns)
    names = [f"t{number}" for number in range(sessions)]
    for name in names:
        world.add(name, steps)
    transactions_before, bytes_before = observer.totals()

    # All sessions wait here twice, so that the readings have exactly `turns` each between them.
    readings: list[Reading] = []
    gate = threading.Barrier(
        sessions, lambda: readings.append(Reading.take(worker, observer.server)), timeout=120
    )

    def think(request: Request) -> None:
        time.sleep(MODEL_SECONDS)
        if request.role == "implementer" and request.step in (WARM_UP_TURNS, WARM_UP_TURNS + turns):
            gate.wait()

    world.model.intercept = think
    # Not forked as in the tests: pages shared with a parent would flatter its PSS.
    command = [sys.executable, "-m", "orchestrator", "worker", "--until-idle"]
    log = world.folder / "worker.log"
    connections, started, before = 0, time.monotonic(), os.times()
    with log.open("w") as output:
        worker = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, cwd=world.folder)
    try:
        while worker.poll() is None:
            connections = max(connections, observer.connections())
            time.sleep(0.1)
    finally:
        if worker.poll() is None:
            worker.kill()
            worker.wait()
    seconds, whole_cpu = time.monotonic() - started, sum(os.times()[2:4]) - sum(before[2:4])
    transactions, stored = observer.totals()
    if any(world.show(name).state != "succeeded" for name in names):
        sys.exit(f"Not every ticket succeeded:\n{log.read_text()[-3000:]}")

    first, last = readings
    steady, every = sessions * turns, len(world.model.charges)
    return {
        "turns in all": every,
        "seconds in all": seconds,
        "CPU seconds in all": whole_cpu,
        "MB of PSS, whole tree": last.tree_pss / MB,
        "MB of PSS, whole tree, per session": last.tree_pss / MB / sessions,
        "MB of PSS, the worker itself": last.own_pss / MB,
        "MB of PSS, the worker itself, per session": last.own_pss / MB / sessions,
        **{f"processes named {name}": count for name, count in last.processes.items()},
        "steady turns a second": steady / (last.at - first.at),
        "CPU seconds per steady turn, whole tree": (last.tree_cpu - first.tree_cpu) / steady,
        "CPU seconds per steady turn, the worker itself": (last.own_cpu - first.own_cpu) / steady,
        "CPU seconds per steady turn, PostgreSQL": (last.database_cpu - first.database_cpu)
        / steady,
        "CPU seconds per turn, with start, check and review": whole_cpu / every,
        "transactions per turn": (transactions - transactions_before) / every,
        "stored bytes per turn": (stored - bytes_before) / every,
        "connections, at most": connections,
    }


def measure():
    with postgres() as server, scratch_world() as world:
        url = server.new_database()
        world.set(database_url=url, concurrency=SESSIONS, sandbox="required")
        with psycopg.connect(url, dbname="postgres", autocommit=True) as watching:
            figures = work(world, Observer(url, watching), SESSIONS, TURNS)
    return [Figure(name, value) for name, value in figures.items()]
