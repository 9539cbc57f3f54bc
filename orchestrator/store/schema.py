"""Applies the migrations."""

import re
import threading

from sqlalchemy import Connection, inspect, text

from orchestrator.bundled import bundled
from orchestrator.domain.errors import InputError

# Alembic keeps the running migration in module globals.
_ALEMBIC = threading.Lock()


def is_current(connection: Connection, name: str) -> bool:
    """Answers without Alembic, which is slow to import. Refuses a database from a newer release."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    stored = set(connection.scalars(text("SELECT version_num FROM alembic_version")))
    known = sorted(path.name[:4] for path in bundled("migrations").glob("versions/[0-9]*.py"))
    if not all(re.fullmatch(r"\d{4}", revision) for revision in stored):
        raise InputError(
            f"The database {name} holds another program's migration history. It was left "
            "untouched. Give orchestrator a database of its own."
        )
    if unknown := stored.difference(known):
        raise InputError(
            f"The database {name} has format {min(unknown)}, from a newer release; this one knows "
            f"formats up to {known[-1]}. It was left untouched. Upgrade orchestrator to use it."
        )
    return stored == {known[-1]}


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
