"""The disk that 50 succeeded tickets leave on an 8 MB repository.

It counts the state folder, with the database, and what the CLI keeps in its own folder. The
repository's files cannot be compressed, and its size is that of its objects.
"""

import os

from benchmarks.harness import ORCHESTRATOR, Figure, ratio, seconds_to_run
from orchestrator.workspace.folders import size_of
from support.world import commit_files, scratch_world

TICKETS = 50


def measure():
    with scratch_world() as world:
        for number in range(80):
            (world.repo / f"data-{number}").write_bytes(os.urandom(100_000))
        commit_files(world.repo, {})
        repository = size_of(world.repo / ".git/objects")
        for number in range(TICKETS):
            world.add(f"t{number}")
        seconds_to_run(ORCHESTRATOR, "worker", "--until-idle")
        assert len(world.branches()) == TICKETS + 1
        state = world.folder / "state"
        left = size_of(state) + size_of(world.folder / "claude")
        database = sum(file.stat().st_size for file in state.glob("orchestrator.db*"))
    yield ratio("disk left, against the repository", left / 1e6, repository / 1e6, "MB", at_most=3)
    yield Figure("  MB of it in the database", database / 1e6)
