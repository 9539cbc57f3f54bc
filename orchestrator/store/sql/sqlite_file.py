"""Finds the file of a SQLite database, for the commands that read it whole."""

from pathlib import Path

from orchestrator.domain.errors import InputError
from orchestrator.store.sql.engine import make_engine


def existing_sqlite_file(location: str, *, if_postgresql: str) -> Path:
    """Returns the path of the SQLite database, and refuses a PostgreSQL one or an empty file.

    An empty file is refused so that a mistyped `ORCHESTRATOR_HOME` is not taken for an empty queue.
    """
    engine = make_engine(location, pooled=False)
    if engine.dialect.name != "sqlite":
        raise InputError(f"The configured database is PostgreSQL. {if_postgresql}")
    path = Path(engine.url.database or "")
    if not path.stat().st_size:
        raise InputError(
            f"There is no database at {path} yet. "
            "Check ORCHESTRATOR_HOME and ORCHESTRATOR_DATABASE_URL."
        )
    return path
