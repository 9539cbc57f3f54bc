"""Applies the migrations."""

from sqlalchemy import Connection, inspect, text

from orchestrator.bundled import bundled
from orchestrator.domain.errors import InputError


def is_current(connection: Connection, name: str) -> bool:
    """Answers without Alembic, which is slow to import. Refuses a database from a newer release."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    stored = set(connection.scalars(text("SELECT version_num FROM alembic_version")))
    known = sorted(path.name[:4] for path in bundled("migrations").glob("versions/[0-9]*.py"))
    if unknown := stored.difference(known):
        raise InputError(
            f"The database {name} has format {min(unknown)}, from a newer release; this one knows "
            f"formats up to {known[-1]}. It was left untouched. Upgrade orchestrator to use it."
        )
    return stored == {known[-1]}


def upgrade(connection: Connection) -> None:
    """Migrate inside the caller's transaction, so that a crash leaves the old format whole."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
