"""What the benchmarks share. Each is a module whose `measure()` yields figures."""

import os
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from orchestrator.scripted import ScriptedModel
from support import NOT_INHERITED
from support.postgres import Postgres, find_programs
from support.world import World

ORCHESTRATOR = Path(sys.executable).with_name("orchestrator")


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    detail: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_missed(self):
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


def ratio(name, ours, theirs, unit, **target):
    return Figure(name, ours / theirs, f"{ours:,.4g} against {theirs:,.4g} {unit}", **target)


def seconds_for(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def medians(rounds, *trials):
    """Each trial returns a number. They take turns, so that all share the machine's moods."""
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*results, strict=True)]


@contextmanager
def scratch_world():
    """A repository, a queue and a scripted model, away from the user's settings and login."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)}
    with (
        tempfile.TemporaryDirectory(prefix="bench-") as name,
        ScriptedModel() as model,
        mock.patch.dict(os.environ, kept, clear=True),
    ):
        folder = Path(name).resolve()
        os.environ.update(model.environment(folder / "claude"), HOME=str(folder))
        (folder / "orchestrator.toml").touch()
        world = World(folder, model)
        world.set(config=folder / "orchestrator.toml", home=folder / "state", sandbox="off")
        try:
            yield world
        finally:
            world.close()


def postgres():
    """Unlike the tests' server, this one flushes each commit to disk, as a real one does."""
    return Postgres(find_programs() or sys.exit("PostgreSQL is not installed."), fsync=True)
