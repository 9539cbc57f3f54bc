"""`list` and `enqueue`, against importing the SDK and nothing else.

Each is a whole process, on SQLite. `list` prints 100 tickets, and `enqueue` adds a new one.
"""

import itertools
import sys

from benchmarks.harness import ORCHESTRATOR, medians, ratio, seconds_to_run
from support.world import scratch_world


def measure():
    with scratch_world() as world:
        tickets = (world.ticket_file(f"t{number}") for number in itertools.count())
        seconds_to_run(ORCHESTRATOR, "enqueue", *itertools.islice(tickets, 100))
        listing, enqueueing, importing = medians(
            15,
            lambda: seconds_to_run(ORCHESTRATOR, "list"),
            lambda: seconds_to_run(ORCHESTRATOR, "enqueue", next(tickets)),
            lambda: seconds_to_run(sys.executable, "-c", "import claude_agent_sdk"),
        )
    yield ratio("time of list", listing, importing, "s", at_most=0.8)
    yield ratio("time of enqueue", enqueueing, importing, "s", at_most=0.8)
