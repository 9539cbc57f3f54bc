"""Ten eight-turn tickets, one at a time, beside a plain SDK script.

Each side is one whole process, start-up included, with an instant model and no sandbox. The two get
the same responses, and must deliver the same files.
"""

import subprocess
import sys
from pathlib import Path

from benchmarks.harness import ORCHESTRATOR, medians, ratio, scratch_world, seconds_for
from support.steps import DONE, LOOK, bash, call, write
from support.world import CHECK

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


def orchestrator(world):
    for name in NAMES:
        world.add(name, STEPS)
    return [ORCHESTRATOR, "worker", "--until-idle", "--concurrency=1"]


def plain_script(world):
    for name in NAMES:
        world.script(name, STEPS)
    script = Path(__file__).with_name("peers") / "plain_script.py"
    return [sys.executable, script, world.repo, world.folder / "clones", CHECK, *NAMES]


def trial(prepare):
    with scratch_world() as world:
        command = prepare(world)
        seconds = seconds_for(lambda: subprocess.run(command, check=True, capture_output=True))
        assert len(world.model.charges) == len(NAMES) * (len(STEPS) + 1)
        for name in NAMES:
            assert world.delivered_paths(name) == ["src/answer.txt", "src/notes.txt"]
    return seconds


def measure():
    ours, theirs = medians(3, lambda: trial(orchestrator), lambda: trial(plain_script))
    yield ratio("time, against a plain SDK script", ours, theirs, "s", at_most=1.25)
