"""Databases that a release left with landings and follow-ups under way.

They are in tests/promises/under_way/<format>/<kind>/, and never change. To add the present format:

    PYTHONPATH=tests .venv/bin/python -m support.under_way
"""

import threading

from orchestrator.scripted import Refusal
from support import wait_until
from support.gates import kill
from support.steps import DONE, FIX, bash, write
from support.stored import REPO_URL, STORED, point_the_url_at, store_each_kind, write_database
from support.world import CHECK, commit_files, git

UNDER_WAY = STORED.with_name("under_way")
_MORE = [FIX, DONE, write("first.txt", "1\n"), write("second.txt", "2\n"), DONE]
STEPS = {
    "approved": [FIX, DONE],
    "checking": [FIX, DONE],
    "pushed": [FIX, DONE],
    "repairing": [FIX, DONE, write("first.txt", "1\n"), bash("echo 42 > src/answer.txt"), DONE],
    "following": _MORE,
    "unwanted": _MORE,
}
"""Each ticket has a base of its own name, so that their landings need not take turns."""


def _stop_midway(world):
    point_the_url_at(world.repo)
    hold, reached, killed = world.folder / "hold", set(), threading.Event()
    waits = f"if test -e {hold}; then touch {hold}-$0; sleep 600; fi"
    for name, steps in STEPS.items():
        git(world.repo, "branch", name)
        check = f"sh -c '{waits}' check; {CHECK}" if name == "checking" else CHECK
        world.add(name, steps, repo=REPO_URL, base=name, acceptance=check)
    world.work()

    git(world.repo, "switch", "repairing")
    commit_files(world.repo, {"src/answer.txt": "40\n"})
    git(world.repo, "switch", "main")
    (hook := world.repo / ".git/hooks/post-receive").write_text(
        f"#!/bin/sh\nsh -c '{waits}' push\n"
    )
    hook.chmod(0o755)
    hold.touch()

    def hold_in_mid_run(request):
        if (request.role, request.step) == ("implementer", 3):
            reached.add(request.opening)
            killed.wait(120)
            return Refusal(503)
        return None

    world.model.intercept = hold_in_mid_run
    world.cli("land", "checking", "pushed", "repairing")
    world.cli("retry", "following", "unwanted", "--message", "Add two files.")
    worker = world.start_worker(concurrency=5, lease_seconds=10)
    wait_until(lambda: len(reached) == 3 and len([*world.folder.glob("hold-*")]) == 2)
    kill(worker)
    killed.set()
    world.cli("land", "approved")


def _store(world, url):
    world.set(database_url=url)
    _stop_midway(world)
    write_database(world, url, UNDER_WAY)


if __name__ == "__main__":
    store_each_kind(_store)
