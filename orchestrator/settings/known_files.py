"""The list, in a state folder, of the settings files that this user has put to use."""

import fcntl
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from orchestrator.domain.errors import InputError

LIST_NAME = "settings-files.json"
_PASSWORD = re.compile(r":[^/]*@|\?.*")


@dataclass(frozen=True)
class KnownFile:
    path: Path
    queue: str
    """The `queue_key` of its database, when it was last used."""
    is_default: bool
    """Whether commands fall back on this file when their folder leads to no other settings file."""


_LIST = TypeAdapter(list[KnownFile])


def queue_key(database: str) -> str:
    """Returns a hash that identifies a database. Its password is left out, to prevent guessing."""
    plain = _PASSWORD.sub("", database.removeprefix("sqlite:///"))
    return hashlib.sha256(plain.encode(errors="replace")).hexdigest()[:16]


def read_known_files(home: Path) -> list[KnownFile]:
    file = home / LIST_NAME
    try:
        return _LIST.validate_json(file.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValidationError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is damaged"
        raise InputError(
            f"{file}, which says where your settings are, cannot be read: {cause}. Delete it, and "
            "name the settings file with --config on the next `enqueue` or `worker`."
        ) from None


@contextmanager
def editing_known_files(home: Path) -> Iterator[list[KnownFile]]:
    """Yields the list of known files under a lock, and saves any changes made to it.

    The list's file is replaced atomically, so readers need no lock.
    """
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (home / f".{LIST_NAME}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        before = read_known_files(home)
        yield (known := list(before))
        if known != before:
            draft = home / f".{LIST_NAME}.new"
            draft.write_bytes(_LIST.dump_json(known, indent=1))
            draft.replace(home / LIST_NAME)
