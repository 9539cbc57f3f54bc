"""Workers are killed at random while they work a backlog, and the books are audited.

The seed fixes who is killed and after how many responses. Where each kill lands is up to the
machine's timing.
"""

import random
import re
import time
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import pairwise

import psutil

from benchmarks.harness import Figure, postgres
from support import wait_until
from support.receiver import Receiver
from support.steps import APPROVE, DONE, FIX, LOOK, STEP_USD, bash, write
from support.world import CHECK, git, scratch_world

SEED, KILLS, TICKETS, WORKERS = 1, 260, 50, 3
STEPS = [LOOK, write("src/a.txt", "a"), bash("sleep 0.2; echo b > src/b.txt"), FIX, DONE]
REVIEW = [LOOK, APPROVE]
RESPONSES = len(STEPS) + len(REVIEW)
EXPECTED_PATHS = ["src/a.txt", "src/answer.txt", "src/b.txt"]
MODEL_SECONDS = 0.15


def work_under_fire(world):
    """Returns how many kills hit a worker that held a ticket."""

    def start(number):
        return world.start_worker(
            "--until-idle", concurrency=1, home=world.folder / f"home-{number}"
        )

    chance = random.Random(SEED)
    workers = [start(number) for number in range(WORKERS)]
    # Paced by the work itself, so that the kills are spread over the whole backlog.
    moments = sorted(chance.uniform(0, TICKETS * RESPONSES) for _ in range(KILLS))
    kills = hits = 0
    with world.service() as service:
        for moment in moments:
            wait_until(lambda due=moment: len(world.model.charges) >= due, "headway", 120)
            time.sleep(chance.uniform(0, 1.2))
            number = chance.randrange(WORKERS)
            holders = " ".join(row.reason for row in service.queries.tickets("running"))
            kills += workers[number].poll() is None
            hits += f"-{workers[number].pid}-" in holders
            workers[number].kill()
            workers[number].wait()
            workers[number] = start(number)
    for worker in workers:
        worker.wait()
    return kills, hits


def audit(world, names, posts):
    steps = defaultdict(list)
    for charge in world.model.charges:
        name = re.search(r"[Tt]icket (t\d+):", charge.request.opening)[1]
        steps[name, charge.request.role].append(charge.request.step)

    figures, faults = Counter(), []
    for name in names:
        ticket = world.show(name)
        if ticket.state != "succeeded":
            faults.append(f"{name} is {ticket.state}: {ticket.reason}")
            continue
        asked = [steps[name, role] for role in ("implementer", "reviewer")]
        charged = sum(map(len, asked))
        killed = sum(run.stopped_by == "crash" for run in ticket.runs)
        twice, missing = charged - RESPONSES, round(charged - ticket.cost_usd / STEP_USD, 3)
        keys = {key for key, body in posts if body["id"] == name}
        checks = {
            "was pushed other than once": git(world.repo, "reflog", "--format=%H", ticket.branch)
            == ticket.commit,
            "lost files": world.delivered_paths(name) == EXPECTED_PATHS,
            "was not notified under one key": len(keys) == 1,
            # Losing two responses to one kill would send a conversation back a step.
            "lost more than one response to a kill": all(
                earlier <= later for sequence in asked for earlier, later in pairwise(sequence)
            ),
            "paid for more repeats than it had kills": twice <= killed,
            "has a ledger that is off by more than its kills": 0 <= missing <= killed,
        }
        faults += [f"{name} {fault}" for fault, held in checks.items() if not held]
        figures.update(
            {
                "tickets delivered": 1,
                "runs killed": killed,
                "responses charged": charged,
                "responses paid twice": twice,
                "responses missing from the ledger": missing,
            }
        )
    return figures, faults


def processes_in(folder):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if str(folder) in process.cwd() + " ".join(process.cmdline()):
                found.append(process)
    return found


def on(database, url=None):
    with scratch_world() as world, Receiver() as receiver:
        world.model.intercept = lambda request: time.sleep(MODEL_SECONDS)
        # Kills come faster here than any real fault's, and must not get a ticket parked.
        world.set(webhook_url=receiver.url, max_crashes=100, sandbox="auto")
        world.set(database_url=url or f"sqlite:///{world.folder}/state/chaos.db")
        names = [f"t{number}" for number in range(TICKETS)]
        for name in names:
            world.add(name, STEPS, REVIEW, setup="sleep 0.1", acceptance=["sleep 0.1", CHECK])

        kills, hits = work_under_fire(world)
        figures, faults = audit(world, names, receiver.posts)
        left = [" ".join(process.cmdline()) for process in processes_in(world.folder)]
        log = "".join(path.read_text() for path in world.folder.glob("worker-*.log"))
    if "Traceback" in log:
        faults.append("a worker logged a traceback:\n" + log[log.index("Traceback") :][:3000])

    yield Figure(f"{database}: kills", kills, at_least=200)
    yield Figure(f"{database}: kills of a worker with a ticket", hits)
    yield from (Figure(f"{database}: {name}", value) for name, value in figures.items())
    yield Figure(f"{database}: processes left", len(left), "\n".join(left), at_most=0)
    yield Figure(f"{database}: guarantees broken", len(faults), "\n".join(faults), at_most=0)


def measure():
    yield from on("SQLite")
    with postgres() as server:
        yield from on("PostgreSQL", server.new_database())
