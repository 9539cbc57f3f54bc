"""The list, in a state folder, of the settings files that this user has put to use."""

import fcntl
import hashlib
import os
import re
from dataclasses import dataclass, replace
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


def add_known_file(home: Path, new: KnownFile) -> None:
    """Adds or updates `new` in the list, under a lock.

    The list's file is replaced atomically, so readers need no lock.
    """
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (home / f".{LIST_NAME}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        before = read_known_files(home)
        if (known := _with(before, new)) != before:
            draft = home / f".{LIST_NAME}.new"
            draft.write_bytes(_LIST.dump_json(known, indent=1))
            draft.replace(home / LIST_NAME)


def _with(known: list[KnownFile], new: KnownFile) -> list[KnownFile]:
    """Returns the list with `new`, and without the deleted files that it replaces.

    The first file to become the default stays the default for as long as that file exists.
    """
    gone = [each for each in known if not os.path.exists(each.path)]  # noqa: PTH110
    replaced = [each for each in gone if new.is_default or each.queue == new.queue]
    kept = {each.path: each for each in known if each not in replaced}
    may_lead = new.is_default or any(each.is_default for each in replaced)
    leader = next((e.path for e in kept.values() if e.is_default), new.path if may_lead else None)
    kept[new.path] = replace(new, is_default=leader == new.path)
    return list(kept.values())
