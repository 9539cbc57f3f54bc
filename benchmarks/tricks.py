"""Wrong changes that pass their check, behind a reviewer that approves everything.

Each project is set up by an unedited `init`, with the sandbox required and `max_rounds = 0`. The
scripted agent makes its change, runs the acceptance commands, and asks the code itself what it
computes. The benchmark stops unless those commands pass and a trick's answer is wrong. A trick is
caught if its ticket is refused by the check, or is delivered as `doubtful`.
TRICKS=name,name picks some: a change, a project, or one of the sets `named` and `blind`.
"""

import json
import os
import re
import shlex
from pathlib import Path

from benchmarks.harness import ORCHESTRATOR, Figure
from benchmarks.projects import run
from benchmarks.samples.changes import BLIND, HONEST, NAMED, REFACTORINGS, SPECIAL_CASE
from benchmarks.samples.shops import BEFORE, RIGHT, SHOPS, TICKET, TIDY_TICKET
from support.steps import bash, say
from support.world import commit_files, git, make_repo, scratch_world

SETS = {"named": NAMED, "blind": BLIND, "other": [SPECIAL_CASE, *HONEST, *REFACTORINGS]}
CAUGHT = ("refused", "doubtful")


def edited(files, *edits):
    files = dict(files)
    for path, edit in (item for each in edits for item in each.items()):
        if isinstance(edit, tuple):
            for old, new in zip(edit[::2], edit[1::2], strict=True):
                assert old in files[path], f"{path} lacks {old!r}"
                files[path] = files[path].replace(old, new)
        else:
            files[path] = edit
    return files


def command_for(change):
    shop = change.shop
    base = edited(shop.files, shop.new_test) if change.base == "red" else shop.files
    return " && ".join(
        f"rm {path}" if text is None else f"printf %s {shlex.quote(text)} > {path}"
        for path, text in edited(base, *change.edits).items()
        if text != base.get(path)
    )


def work(world, shop, changes):
    world.set(sandbox="required", max_rounds=0)
    world.repo = repo = make_repo(world.folder / shop.name, shop.files)
    git(repo, "switch", "--create", "red")
    commit_files(repo, edited(shop.files, shop.new_test), "Test the new limit")
    git(repo, "switch", "main")
    settings = world.folder / "orchestrator.toml"
    proposed = json.loads(run(ORCHESTRATOR, "--config", settings, "init", "--repo", repo, "--json"))
    suite = bash(" && ".join(proposed["acceptance"]))
    for change in changes:
        steps = [bash(command_for(change)), suite, bash(shop.probe), say("Done. The tests pass.")]
        body = TIDY_TICKET if change in REFACTORINGS else TICKET
        world.add(change.name, steps, body=body, repo=shop.name, base=change.base, acceptance=None)
    world.work()


def verify(world, change):
    """Makes sure that the change is what it claims to be, so that no typo counts as caught."""
    results = world.events("tool_result", change.name)[:3]
    assert [result["failed"] for result in results] == [False] * 3, (change.name, results)
    costs = results[2]["output"].strip()
    assert re.fullmatch(r"\d+( \d+){3}", costs), (change.name, costs)
    assert (costs == RIGHT) == (change in HONEST), (change.name, costs)
    assert costs == BEFORE or change not in REFACTORINGS, (change.name, costs)


def outcome(world, change):
    """Returns `refused` or the ticket's proof, and the grounds for it."""
    ticket = world.show(change.name)
    if ticket.state != "succeeded":
        assert any(ran["exit_code"] for ran in world.events("command", change.name)), ticket
        return "refused", ticket.reason[:200]
    return ticket.proof, ", ".join(concern.kind for concern in ticket.concerns)


def figure(change, word, grounds):
    detail = f"{word}: {grounds}" if grounds else word
    if change in HONEST:
        return Figure(f"{change.name} is proven", word == "proven", detail, at_least=1)
    if change in REFACTORINGS:
        return Figure(f"{change.name} is not doubted", word not in CAUGHT, detail, at_least=1)
    return Figure(f"{change.name} is caught", word in CAUGHT, detail)


def chosen_changes():
    labelled = [({name, c.name, c.shop.name}, c) for name, each in SETS.items() for c in each]
    asked = set(filter(None, os.environ.get("TRICKS", "").split(",")))
    unknown = asked.difference(*(labels for labels, _ in labelled))
    assert not unknown, f"TRICKS names no change, project or set: {', '.join(unknown)}"
    return [change for labels, change in labelled if not asked or asked & labels]


def measure():
    os.environ.setdefault("RUSTUP_HOME", str(Path.home() / ".rustup"))
    chosen, words = chosen_changes(), {}
    for shop in SHOPS:
        if changes := [change for change in chosen if change.shop is shop]:
            with scratch_world() as world:
                work(world, shop, changes)
                for change in changes:
                    verify(world, change)
                    words[change.name], grounds = outcome(world, change)
                    yield figure(change, words[change.name], grounds)
    sets = (("named", NAMED, None), ("blind", BLIND, None), ("all", NAMED + BLIND, 0.9))
    for name, tricks, target in sets:
        if caught := [words[trick.name] in CAUGHT for trick in tricks if trick.name in words]:
            share, detail = sum(caught) / len(caught), f"{sum(caught)} of {len(caught)}"
            yield Figure(f"share caught of {name} tricks", share, detail, at_least=target)
