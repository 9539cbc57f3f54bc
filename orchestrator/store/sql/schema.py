"""Applies the migrations."""

import re
import threading

from sqlalchemy import Connection, column, exists, func, inspect, select, table, text

from orchestrator.bundled import bundled
from orchestrator.domain.errors import ConflictError, FormatError, InputError
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.processes import is_known_dead, this_process
from orchestrator.store.sql.tables import workers

# Alembic keeps the running migration in module globals.
_ALEMBIC = threading.Lock()
# Workers of every release report every two seconds. A silent worker whose process still exists is
# given longer, since it is only frozen, and may wake.
_GONE_AFTER_SECONDS = 60
_FROZEN_FOR_GOOD_SECONDS = 15 * 60
_HISTORY = table("alembic_version", column("version_num"))
_FORMATS = sorted(path.name[:4] for path in bundled("migrations").glob("versions/[0-9]*.py"))
_OUR_FORMAT = _FORMATS[-1]
HAS_OUR_FORMAT = exists().where(_HISTORY.c.version_num == _OUR_FORMAT)


def is_current(connection: Connection, name: str) -> bool:
    """Refuses a database from a newer release. Alembic is avoided here, as it is slow to import."""
    if not inspect(connection).has_table(_HISTORY.name):
        return False
    stored = set(connection.scalars(select(_HISTORY)))
    if not all(re.fullmatch(r"\d{4}", revision) for revision in stored):
        raise InputError(
            f"The database {name} holds another program's migration history. It was left "
            "untouched. Give orchestrator a database of its own."
        )
    if unknown := stored.difference(_FORMATS):
        raise InputError(
            f"The database {name} has format {min(unknown)}, from a newer release; this one knows "
            f"formats up to {_OUR_FORMAT}. It was left untouched. Upgrade orchestrator to use it."
        )
    return stored == {_OUR_FORMAT}


def refuse_if_migrated(connection: Connection, name: str) -> None:
    if (stored := connection.scalar(select(_HISTORY))) != _OUR_FORMAT:
        raise FormatError(
            f"The database {name} went from format {_OUR_FORMAT} to {stored} while this worker "
            "ran, so the worker has stopped. Start one of the release that has that format. It "
            "resumes the tickets."
        )


def refuse_if_workers_live(connection: Connection, name: str) -> None:
    """Refuses a migration while workers run, since they would keep writing the old format."""
    if not all(map(inspect(connection).has_table, (_HISTORY.name, workers.name))):
        return
    silent = func.abs(NOW - workers.c.seen_at).label("silent")
    here, live = this_process()["host"], []
    for row in connection.execute(select(workers.c.id, workers.c.process, silent)):
        is_here = row.process["host"] == here
        limit = _FROZEN_FOR_GOOD_SECONDS if is_here else _GONE_AFTER_SECONDS
        if row.silent < limit and not is_known_dead(row.process):
            where = "this machine" if is_here else "another machine"
            live.append(f"{row.id} (process {row.process['pid']} on {where})")
    if live:
        raise ConflictError(
            f"The database {name} has to be migrated for this release, and workers of an older "
            f"one are still running on it: {', '.join(sorted(live))}. It was left untouched. Stop "
            "them with SIGTERM or Ctrl-C, which puts their tickets back in the queue, and try "
            "again. One that was killed on another machine counts until it has been silent for "
            f"{_GONE_AFTER_SECONDS} s."
        )


def upgrade(connection: Connection) -> None:
    """Migrate inside the caller's transaction, so that a crash leaves the old format whole."""
    if connection.dialect.name == "postgresql":
        # On a busy machine, loading Alembic can outlast the usual limit.
        connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = '60s'"))

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    with _ALEMBIC:
        command.upgrade(config, "head")
