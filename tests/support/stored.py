"""Databases as released versions left them, in tests/promises/stored/<format>/<kind>/.

After adding a migration, store the new format beside the others, which never change:

    PYTHONPATH=tests .venv/bin/python -m support.stored
"""

import json
import os
import re
import socket
import sqlite3
import subprocess
from contextlib import closing, suppress
from pathlib import Path

from orchestrator import Once, TicketSessions, UnknownOutcomeError
from orchestrator.store.sql.processes import this_process
from orchestrator.store.sql.tables import transcripts
from support.gates import ModelGate, kill
from support.postgres import Postgres, find_programs
from support.steps import APPROVE, DONE, FIX, bash, call, finding, verdict, write
from support.world import git, scratch_world

STORED = Path(__file__).parents[1] / "promises" / "stored"
REPO_URL = "https://git.example.com/answer.git"
NOTES = write("src/notes.txt", "Größe 🛒\n")
STEPS = {
    "delivered": [bash("git push"), FIX, DONE],
    "capped": [NOTES, FIX, DONE],
    "asking": [call("mcp__orchestrator__ask_human", question="Which answer?"), FIX, DONE],
    "crashed": [NOTES, FIX, DONE],
    "blocked": [write("src/more.txt", "more\n"), DONE],
}


def point_the_url_at(repo):
    git(repo, "config", "--global", f"url.{repo}.insteadOf", REPO_URL)


def load(folder, url):
    if url.startswith("sqlite"):
        path = Path(url.removeprefix("sqlite:///"))
        path.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript((folder / "dump.sql").read_text(encoding="utf-8"))
    else:
        psql = [find_programs() / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", url]
        subprocess.run([*psql, "-f", folder / "dump.sql"], check=True, capture_output=True)


def _work_a_night(world):
    point_the_url_at(world.repo)
    review = [verdict(True, finding("minor", "A comment would help."))]
    world.add("delivered", STEPS["delivered"], review, repo=REPO_URL, priority=3)
    world.add("capped", STEPS["capped"], repo=REPO_URL, max_turns=1, writable=["src"])
    world.add("asking", STEPS["asking"], repo=REPO_URL, setup="true")
    world.work()

    world.add("crashed", STEPS["crashed"], [APPROVE], repo=REPO_URL)
    world.add("blocked", STEPS["blocked"], repo=REPO_URL, depends_on=["crashed"])
    gate, worker = ModelGate(world.model), world.start_worker(lease_seconds=3)
    gate.wait(worker)
    kill(worker)
    gate.open()

    # Last, and with no worker, so that nothing is sent.
    Path(os.environ["ORCHESTRATOR_CONFIG"]).write_text(
        'webhook_url = "https://example.com/hook"\n[repos.shop]\ngithub = "acme/shop"\n'
    )
    world.add("cancelled", repo="shop", body="# Größe 🛒")
    with world.service() as service:
        service.backlog.cancel("cancelled")
        database = service.settings.database
    Path(os.environ["ORCHESTRATOR_CONFIG"]).write_text("")

    def lose_the_reply():
        raise UnknownOutcomeError("in-doubt")

    TicketSessions(database).save("own-script", "its-session", "success", 0.25)
    Once(database).run("announce", lambda: {"sent": 1})
    with suppress(UnknownOutcomeError):
        Once(database).run("in-doubt", lose_the_reply)


def _leave_out_the_clis_own_prompts(connection):
    for row in connection.execute(transcripts.select()).all():
        if row.entry["type"] == "attachment":
            entry = {key: v for key, v in row.entry.items() if not key.startswith("rendered")}
            entry["attachment"] = {"type": "session_context", "context": {}}
            connection.execute(transcripts.update().filter_by(id=row.id).values(entry=entry))


def _anonymous(text, world):
    text = text.replace(this_process()["host"], "host")
    text = re.sub(rf"\b{re.escape(socket.gethostname())}-(?=\d)", "host-", text)
    return re.sub(world.folder.name.replace("_", "."), "night", text)


def _dump(url):
    if not url.startswith("sqlite"):
        pg_dump = [find_programs() / "pg_dump", "--no-owner", "--no-privileges", url]
        dump = subprocess.check_output(pg_dump, encoding="utf-8")
        return re.sub(r"(?m)^\\(un)?restrict .*\n", "", dump)  # which an older psql refuses
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
        return "".join(f"{statement}\n" for statement in connection.iterdump())


def write_database(world, url, parent):
    """Stores the database and the repository under `parent`. Returns their folder."""
    with world.service() as service, service.database.write() as connection:
        _leave_out_the_clis_own_prompts(connection)
        revision = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar_one()
    (folder := parent / revision / url.partition(":")[0]).mkdir(parents=True)
    (folder / "dump.sql").write_text(_anonymous(_dump(url), world), encoding="utf-8")
    git(world.repo, "bundle", "create", folder / "repo.bundle", "--all")
    return folder


def store_each_kind(store):
    with scratch_world() as world:
        store(world, f"sqlite:///{world.folder}/night.db")
    with scratch_world() as world, Postgres(find_programs()) as server:
        store(world, server.new_database())


def _store(world, url):
    world.set(database_url=url)
    _work_a_night(world)
    folder = write_database(world, url, STORED)
    each = [f"{verb} {name}" for verb in ("report", "logs", "trace") for name in STEPS]
    asked = ["list", "ops list", "show cancelled", *each]
    asked.remove("trace blocked")
    printed = {line: json.loads(world.cli(*line.split(), "--json").stdout) for line in asked}
    (folder / "printed.json").write_text(_anonymous(json.dumps(printed, indent=1) + "\n", world))


if __name__ == "__main__":
    store_each_kind(_store)
