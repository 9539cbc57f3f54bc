"""A checkpoint in a repository of 50,000 files, against `git status` there.

The files are in 500 folders. Before each checkpoint one of five files is written anew. A checkpoint
is timed whole, from finding the change to the commit in SQLite.
"""

import itertools
import random
import time
from contextlib import contextmanager

from benchmarks.harness import Figure, medians, ratio, seconds_for
from orchestrator.app.context import build_context
from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.steps.set_up import clone, set_up
from orchestrator.workspace.process_scope import ProcessScope
from support.world import commit_files, git, scratch_world

ROUNDS = 50


def path(number):
    return f"src/part{number // 5000}/package{number // 100}/module{number}.py"


def content(chance):
    return "".join(f"value_{line} = {chance.random()}\n" for line in range(30))


@contextmanager
def attempt_among(file_count):
    chance = random.Random(1)
    with scratch_world() as world, world.service() as service:
        commit_files(world.repo, {path(n): content(chance) for n in range(file_count)})
        world.add()
        context = build_context(service, {})
        scope = ProcessScope(world.folder, deadline=time.time() + 3600)
        lease = service.queue.claim("worker")
        attempt = Attempt(lease, scope, service.settings, context)
        assert (clone(attempt) or set_up(attempt)) is None
        yield attempt


def work_among(file_count):
    """The milliseconds of a checkpoint and of `git status`, and the bytes stored after each."""
    chance, stored = random.Random(2), []
    edited = itertools.cycle(range(0, 500, 100))
    with attempt_among(file_count) as attempt:
        folder = attempt.checkout.files.folder

        def checkpoint():
            (folder / path(next(edited))).write_text(content(chance))
            seconds = seconds_for(lambda: attempt.save_files(attempt.checkout.files.snapshot()))
            stored.append(len(attempt.lease.load_checkpoint().pack))
            return seconds * 1000

        def status():
            return seconds_for(lambda: git(folder, "status", "--porcelain")) * 1000

        return *medians(ROUNDS, checkpoint, status), stored


def measure():
    checkpoint, status, stored = work_among(50_000)
    yield ratio("time, against git status", checkpoint, status, "ms", at_most=2)
    *_, stored_in_small = work_among(500)
    yield Figure("bytes stored for five changed files", stored[-1])
    yield ratio("bytes, against 500 files", stored[-1], stored_in_small[-1], "bytes", at_most=2)
    yield ratio(
        "bytes after 50 checkpoints, against 5", stored[-1], stored[4], "bytes", at_most=1.1
    )
