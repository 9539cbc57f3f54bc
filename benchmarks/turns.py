"""The worker's own CPU for a late turn of a long run, against an early one.

The worker is a process of its own, and its children do not count. Each turn moves 7 kB of text.
"""

import statistics
import sys
import time

import psutil

from benchmarks.harness import ratio
from support.steps import DONE, FIX, bash, call
from support.world import commit_files, scratch_world

EARLY, LATE, AROUND = 10, 95, 4
TURNS = LATE + AROUND + 1


def text(turn, version="old"):
    lines = (f"line {line} of the {version} part {turn} says {line * turn}" for line in range(400))
    return "\n".join(lines)[:7000]


KINDS = {
    "Bash": lambda n: bash(f"cat src/part{n}.txt"),
    "Read": lambda n: call("Read", file_path=f"src/part{n}.txt"),
    "Edit": lambda n: call(
        "Edit", file_path=f"src/part{n}.txt", old_string=text(n), new_string=text(n, "new")
    ),
}


def cpu_seconds(pid):
    if sys.platform == "linux":
        # The process's own clock, as from clock_getcpuclockid. psutil counts in steps of 10 ms.
        return time.clock_gettime(~pid << 3 | 2)
    return sum(psutil.Process(pid).cpu_times()[:2])


def milliseconds_by_turn(step):
    with scratch_world() as world:
        commit_files(world.repo, {f"src/part{n}.txt": text(n) for n in range(TURNS)})
        steps = [*map(step, range(TURNS)), FIX, DONE]
        world.add(steps=steps, max_turns=2 * TURNS, max_usd=100, max_ticket_usd=100)
        readings = []
        world.model.intercept = lambda request: readings.append(cpu_seconds(worker.pid))
        worker = world.start_worker("--until-idle")
        worker.wait()
        assert len(world.requests()) == len(steps), worker.log.read_text()
        assert not any(result["failed"] for result in world.events("tool_result"))
    return [(readings[turn + 1] - readings[turn]) * 1000 for turn in range(TURNS)]


def measure():
    for kind, step in KINDS.items():
        turns = milliseconds_by_turn(step)
        late, early = (statistics.median(turns[n - AROUND : n + AROUND + 1]) for n in (LATE, EARLY))
        yield ratio(f"{kind}: turn {LATE} against turn {EARLY}", late, early, "ms", at_most=1.5)
