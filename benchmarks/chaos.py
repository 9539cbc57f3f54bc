"""Kills workers at random while they work a backlog, then audits the books.

    .venv/bin/python benchmarks/chaos.py [--seed 1] [--database sqlite|postgresql]

The seed fixes who is killed and after how many responses. Where each kill lands is up to the
machine's timing. Exits 1 if a guarantee was broken.
"""

import argparse
import os
import random
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, suppress
from itertools import pairwise
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from orchestrator.scripted import ScriptedModel
from support import wait_until
from support.postgres import Postgres, find_programs
from support.receiver import Receiver
from support.steps import APPROVE, DONE, FIX, LOOK, STEP_USD, bash, write
from support.world import CHECK, World, git

STEPS = [LOOK, write("src/a.txt", "a"), bash("sleep 0.2; echo b > src/b.txt"), FIX, DONE]
REVIEW = [LOOK, APPROVE]
RESPONSES = len(STEPS) + len(REVIEW)
EXPECTED_PATHS = ["src/a.txt", "src/answer.txt", "src/b.txt"]
MODEL_SECONDS = 0.15


def work_under_fire(world, options):
    """Returns how many kills hit a worker that held a ticket."""

    def start(number):
        return world.start_worker(
            "--until-idle", concurrency=1, home=world.folder / f"home-{number}"
        )

    chance = random.Random(options.seed)
    workers = [start(number) for number in range(options.workers)]
    # Paced by the work itself, so that the kills are spread over the whole backlog.
    moments = sorted(chance.uniform(0, options.tickets * RESPONSES) for _ in range(options.kills))
    kills = hits = 0
    with world.service() as service:
        for moment in moments:
            wait_until(lambda due=moment: len(world.model.charges) >= due, "headway", 120)
            time.sleep(chance.uniform(0, 1.2))
            number = chance.randrange(options.workers)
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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    for name, default in {"seed": 1, "kills": 260, "tickets": 50, "workers": 3}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="chaos-")))
        model = stack.enter_context(ScriptedModel(intercept=lambda _: time.sleep(MODEL_SECONDS)))
        receiver = stack.enter_context(Receiver())
        url = f"sqlite:///{folder}/state/chaos.db"
        if options.database == "postgresql":
            url = stack.enter_context(Postgres(find_programs())).new_database()
        for name in [
            n for n in os.environ if n.startswith(("ORCHESTRATOR_", "ANTHROPIC_", "CLAUDE"))
        ]:
            del os.environ[name]
        os.environ.update(model.environment(folder / "claude"), HOME=str(folder))
        os.environ["ORCHESTRATOR_CONFIG"] = str(folder / "orchestrator.toml")
        (folder / "orchestrator.toml").touch()

        world = World(folder, model)
        # Kills come faster here than any real fault's, and must not get a ticket parked.
        world.set(database_url=url, webhook_url=receiver.url, max_crashes=100)
        names = [f"t{number}" for number in range(options.tickets)]
        for name in names:
            world.add(name, STEPS, REVIEW, setup="sleep 0.1", acceptance=["sleep 0.1", CHECK])

        kills, hits = work_under_fire(world, options)
        figures, faults = audit(world, names, receiver.posts)
        left = processes_in(folder)
        faults += [f"left running: {process.cmdline()}" for process in left]
        if "Traceback" in (
            log := "".join(path.read_text() for path in folder.glob("worker-*.log"))
        ):
            faults.append("a worker logged a traceback:\n" + log[log.index("Traceback") :][:3000])

    figures = {
        "kills": kills,
        "of a worker with a ticket": hits,
        **figures,
        "processes left": len(left),
    }
    print(f"{options.database}, seed {options.seed}")
    for name, value in figures.items():
        print(f"{name:36}{value:8.1f}".removesuffix(".0"))
    print("\n".join(faults) or "Every guarantee held.")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
