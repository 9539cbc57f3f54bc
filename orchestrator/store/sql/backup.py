"""Writes a consistent backup of a SQLite database that is in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from orchestrator.domain.errors import ConflictError, DatabaseUnavailableError, InputError
from orchestrator.store.sql.engine import existing_sqlite_file


@dataclass(frozen=True)
class Backup:
    source: str
    file: str
    bytes: int


def back_up(location: str, file: Path) -> Backup:
    """Copies the SQLite database to `file`, which must not exist.

    The database is not migrated, so a backup taken before an upgrade suits the older release.
    """
    file = file.absolute()
    instead = "Back PostgreSQL up with `pg_dump --format=custom --file=FILE DATABASE`."
    path = existing_sqlite_file(location, if_postgresql=f"`db backup` is for SQLite. {instead}")
    try:
        # SQLite would replay a stray log into the backup when that is opened.
        for suffix in ("", "-wal", "-journal"):
            if os.path.lexists(taken := f"{file}{suffix}"):
                raise FileExistsError(0, "", taken)
        with tempfile.TemporaryDirectory(prefix=".backup-", dir=file.parent) as folder:
            partial = Path(folder, "partial")
            _snapshot(path, partial)
            _publish(partial, file)
    except FileExistsError as error:
        raise ConflictError(
            f"{error.filename2 or error.filename} exists, and a backup replaces nothing. "
            "Choose another name."
        ) from None
    except (OSError, sqlite3.Error) as error:
        raise InputError(
            f"{path} cannot be backed up to {file}: {getattr(error, 'strerror', error)}. "
            "Check that the folder exists, can be written to and has room."
        ) from error
    return Backup(str(path), str(file), file.stat().st_size)


def _snapshot(path: Path, partial: Path) -> None:
    partial.touch(mode=0o600)
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(partial)) as backup:
        # All pages go in one step, since a backup in several steps starts over at each write.
        source.backup(backup, pages=-1)
        # Without a write-ahead log, the backup is one file that can be read from a read-only disk.
        backup.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = backup.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise DatabaseUnavailableError(
            f"The database {path} is damaged, so no backup was made: {verdict}. "
            "Restore an earlier backup, or try `.recover` in the sqlite3 shell."
        )
    _sync(partial)


def _publish(partial: Path, file: Path) -> None:
    """Gives the backup its final name by a hard link, which unlike a rename replaces no file."""
    try:
        file.hardlink_to(partial)
    except FileExistsError:
        raise
    except OSError:
        # Some file systems have no links. Take the name first.
        file.touch(mode=0o600, exist_ok=False)
        try:
            partial.replace(file)
        except BaseException:
            file.unlink()
            raise
    _sync(file.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
