"""Ten eight-turn tickets, one at a time, beside a plain SDK script.

Each side is one whole process, start-up included, with an instant model and no sandbox. The two get
the same responses, and must deliver the same files.
"""

import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

from benchmarks.harness import ORCHESTRATOR, Figure, medians, ratio, seconds_to_run
from orchestrator.store.events import read_events
from support.steps import DONE, LOOK, bash, call, write
from support.world import CHECK, scratch_world

NAMES = [f"t{number}" for number in range(10)]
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
    for name in NAMES:
        assert world.delivered_paths(name) == ["src/answer.txt", "src/notes.txt"]
    return seconds


def with_orchestrator(profiles):
    with scratch_world() as world, world.service() as service:
        for name in NAMES:
            world.add(name, STEPS)
        seconds = timed(world, [ORCHESTRATOR, "worker", "--until-idle", "--concurrency=1"])
        profile = sum((phases(read_events(service.database, name)) for name in NAMES), Counter())
    profiles.append(profile + Counter({"the worker's start and exit": seconds - profile.total()}))
    return seconds


def phases(events):
    """The seconds from each phase to the next. The first event is the enqueue."""
    marks = [event for event in events[1:] if event.kind in ("state", "phase")]
    return Counter({a.data.get("phase", "clone"): b.at - a.at for a, b in pairwise(marks)})


def with_script(mode):
    script = Path(__file__).with_name("peers") / "plain_script.py"
    with scratch_world() as world:
        for name in NAMES:
            world.script(name, STEPS)
        arguments = [mode, world.repo, world.folder / "clones", CHECK, *NAMES]
        return timed(world, [sys.executable, script, *arguments])


def measure():
    profiles = []
    ours, plain, waiting = medians(
        3,
        lambda: with_orchestrator(profiles),
        lambda: with_script("plain"),
        lambda: with_script("waiting"),
    )
    yield ratio("time, against a plain SDK script", ours, plain, "s", at_most=1.25)
    yield ratio("that script waiting for its transcript, against it", waiting, plain, "s")
    yield ratio("time, against the waiting script", ours, waiting, "s")
    for phase, seconds in sorted(profiles, key=Counter.total)[1].items():
        yield Figure(f"seconds in {phase}", seconds)
