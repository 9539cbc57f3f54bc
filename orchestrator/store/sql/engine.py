"""Turns a path or URL into an engine that is safe for several processes."""

import os
import random
import re
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError

from orchestrator.domain.errors import InputError

_BUSY_SECONDS = 20
_RETRY_SECONDS = 4
_OLDEST_SQLITE = (3, 35)  # for RETURNING
_FORMS = "Use sqlite:///path/to/file.db or postgresql://user@host/database."
T = TypeVar("T")


def make_engine(location: str | os.PathLike[str], *, pooled: bool = True) -> Engine:
    """Creates an engine whose driver begins no transactions, so the caller must send BEGIN."""
    location = os.fspath(location)
    # A URL that lacks a slash must not become a new, empty file.
    if not re.search("://|^(sqlite|postgres|postgresql):", location):
        return _sqlite_engine(location, pooled)
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise InputError(f"The database URL cannot be read. {_FORMS}") from None
    match url.get_backend_name():
        case "sqlite" if url.host:
            raise InputError(f"A SQLite URL has three slashes before the path. {_FORMS}")
        case "sqlite":
            return _sqlite_engine(url.database or "", pooled)
        case "postgresql" | "postgres":
            return _postgresql_engine(url, pooled)
        case other:
            raise InputError(f"{other!r} databases are not supported. {_FORMS}")


def briefly_retried(action: Callable[[], T]) -> T:
    """Calls `action`, and retries it for a few seconds while it raises `OperationalError`.

    This does not use tenacity, whose overhead on each transaction equals that of a statement.
    """
    deadline, pause = time.monotonic() + _RETRY_SECONDS, 0.05
    while True:
        try:
            return action()
        except OperationalError:
            if time.monotonic() > deadline:
                raise
        time.sleep(random.uniform(0, pause))
        pause = min(2 * pause, 0.5)


def _sqlite_engine(file: str, pooled: bool) -> Engine:
    if file in ("", ":memory:"):
        raise InputError(f"A database in memory would not survive a crash. {_FORMS}")
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise InputError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. Use a "
            "newer Python, such as one that uv installs, or PostgreSQL."
        )
    path = Path(file).expanduser().absolute()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            # SQLite gives its side files the same mode.
            path.touch(mode=0o600)
    except OSError as error:
        raise InputError(
            f"The database {path} cannot be created: {error.strerror}. "
            "Set ORCHESTRATOR_HOME to a folder that you can write to."
        ) from None
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _BUSY_SECONDS, "isolation_level": None},
        hide_parameters=True,
        **({"max_overflow": -1} if pooled else {"poolclass": NullPool}),
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # A commit must outlive a power cut: it may record money or a side effect.
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgresql_engine(url: URL, pooled: bool) -> Engine:
    defaults = {"connect_timeout": "5", "keepalives_idle": "10", "tcp_user_timeout": "20000"}
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**defaults, **url.query}),
            poolclass=None if pooled else NullPool,
            # A pooler may change servers between transactions, and lose a prepared statement.
            connect_args={"autocommit": True, "prepare_threshold": None},
            hide_parameters=True,
        )
    except ArgumentError:
        raise InputError(f"The database URL cannot be read. {_FORMS}") from None
    except ImportError:
        raise InputError(
            "PostgreSQL needs the `postgres` extra. In the project's folder: "
            'pip install ".[postgres]"'
        ) from None
    return engine
