"""`list` and `enqueue`, against importing the SDK and nothing else.

Each is a whole process, on SQLite. `list` prints 100 tickets, and `enqueue` adds a new one.
"""

import itertools
import subprocess
import sys

from benchmarks.harness import ORCHESTRATOR, medians, ratio, seconds_for
from support.world import scratch_world


def timed(*command):
    return seconds_for(lambda: subprocess.run(command, check=True, capture_output=True))


def measure():
    with scratch_world() as world:
        tickets = (world.ticket_file(f"t{number}") for number in itertools.count())
        timed(ORCHESTRATOR, "enqueue", *itertools.islice(tickets, 100))
        listing, enqueueing, importing = medians(
            15,
            lambda: timed(ORCHESTRATOR, "list"),
            lambda: timed(ORCHESTRATOR, "enqueue", next(tickets)),
            lambda: timed(sys.executable, "-c", "import claude_agent_sdk"),
        )
    yield ratio("time of list", listing, importing, "s", at_most=0.8)
    yield ratio("time of enqueue", enqueueing, importing, "s", at_most=0.8)
