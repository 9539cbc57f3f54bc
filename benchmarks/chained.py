"""Lists of 1,000 tickets that depend on each other, against lists of 1,000 that do not.

Each figure is the worst of the shapes, with their first ticket queued and with it failed. Times are
medians, taken in turns. All but the command's are taken within this process. The bare call
behind a page has no target: it takes less time than reading a thousand dependencies does.
"""

import os
from contextlib import ExitStack
from unittest.mock import patch

from fastapi.testclient import TestClient

from benchmarks.harness import ORCHESTRATOR, each_database, in_ms, medians, ratio, seconds_to_run
from orchestrator.core import Orchestrator
from orchestrator.domain.outcome import Ended
from orchestrator.domain.ticket import State
from orchestrator.settings import Settings
from orchestrator.web.application import create_app
from support.tickets import make_ticket

COUNT = 1000
BARE = "Orchestrator.tickets()"
TOKEN = "a-made-up-token"
# What ticket number n needs, from 1 on.
SHAPES = {
    "chain": lambda n: [n - 1],
    "diamonds": lambda n: [n - n % 3] if n % 3 else [n - 2, n - 1],
    "fan out": lambda n: [0],
    "fan in": lambda n: range(n) if n == COUNT - 1 else [],
}


def lists(stack, url, needs, failed):
    service = stack.enter_context(Orchestrator(Settings(database_url=url)))
    later = (
        make_ticket(f"t{n}", depends_on=[f"t{need}" for need in needs(n)]) for n in range(1, COUNT)
    )
    service.backlog.add([make_ticket("t0"), *later])
    if failed:
        service.queue.release(service.queue.claim("worker"), Ended(State.FAILED, "It failed."))
    client = TestClient(create_app(service, TOKEN), headers={"Authorization": f"Bearer {TOKEN}"})

    def command(*arguments):
        with patch.dict(os.environ, ORCHESTRATOR_DATABASE_URL=url):
            seconds_to_run(ORCHESTRATOR, "list", *arguments)

    return {
        "`list`": command,
        "`list --limit 1000`": lambda: command("--limit", "1000"),
        BARE: service.tickets,
        "Orchestrator.tickets(limit=1000)": lambda: service.tickets(limit=1000),
        "the API's list": lambda: client.get("/api/tickets").raise_for_status(),
        "dashboard overview": lambda: client.get("/").raise_for_status(),
        "dashboard tickets": lambda: client.get("/tickets").raise_for_status(),
    }


def compare(name, new_database):
    with ExitStack() as stack:
        unchained = lists(stack, new_database(), lambda n: [], failed=False)
        chained = {
            f"{shape}, first failed" if failed else shape: lists(
                stack, new_database(), needs, failed
            )
            for shape, needs in SHAPES.items()
            for failed in (False, True)
        }
        for page in unchained:
            trials = (in_ms(pages[page]) for pages in (unchained, *chained.values()))
            plain, *others = medians(3 if page.startswith("`") else 21, *trials)
            worst, shape = max(zip(others, chained, strict=True))
            target = None if page == BARE else 2
            yield ratio(f"{page} on {name}", worst, plain, f"ms ({shape})", at_most=target)


def measure():
    for name, new_database in each_database():
        yield from compare(name, new_database)
