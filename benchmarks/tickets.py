"""Ten eight-turn tickets, one at a time, beside a plain SDK script.

Each side is one whole process, start-up included, with an instant model and no sandbox. The two get
the same responses, and must deliver the same files.
"""

import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

from benchmarks.harness import ORCHESTRATOR, Figure, medians, ratio, seconds_to_run
from orchestrator.store.records.events import read_events
from support.steps import DONE, LOOK, bash, call, write
from support.world import CHECK, scratch_world

NAMES = [f"t{number}" for number in range(10)]
WORKER = [ORCHESTRATOR, "worker", "--until-idle", "--concurrency=1"]
SCRIPT = [sys.executable, Path(__file__).with_name("peers") / "plain_script.py"]
STEPS = [
    LOOK,
    call("Read", file_path="src/answer.txt"),
    bash(f"{CHECK} || echo failed"),
    call("Edit", file_path="src/answer.txt", old_string="41", new_string="42"),
    write("src/notes.txt", "The answer was one short.\n"),
    bash(CHECK),
    bash("git status --short"),
    DONE,
]


def timed(world, command):
    seconds = seconds_to_run(*command)
    assert len(world.model.charges) == len(NAMES) * (len(STEPS) + 1)
    assert all(world.delivered("src/answer.txt", name) == "42" for name in NAMES)
    assert all(len(world.delivered_paths(name)) == 2 for name in NAMES)
    return seconds


def time_worker(world, profiles):
    """Adds to `profiles` where the time went."""
    with world.service() as service:
        seconds = timed(world, WORKER)
        profile = sum((phases(read_events(service.database, name)) for name in NAMES), Counter())
    profiles.append(profile + Counter({"the worker, between tickets": seconds - profile.total()}))
    return seconds


def phases(events):
    """The seconds from each phase to the next. The first event is the enqueue."""
    marks, seconds = [event for event in events[1:] if event.kind in ("state", "phase")], Counter()
    for one, following in pairwise(marks):
        seconds[one.data.get("phase", "clone")] += following.at - one.at
    return seconds


def median_profile(profiles):
    for phase, seconds in sorted(profiles, key=Counter.total)[len(profiles) // 2].items():
        yield Figure(f"  seconds in {phase}", seconds)


def with_orchestrator(profiles):
    with scratch_world() as world:
        for name in NAMES:
            world.add(name, STEPS)
        return time_worker(world, profiles)


def with_script():
    with scratch_world() as world:
        for name in NAMES:
            world.script(name, STEPS)
        return timed(world, [*SCRIPT, world.repo, world.folder / "clones", "", CHECK, *NAMES])


def measure():
    profiles = []
    ours, plain = medians(3, lambda: with_orchestrator(profiles), with_script)
    yield ratio("time, against a plain SDK script", ours, plain, "s", at_most=2.3)
    yield from median_profile(profiles)
