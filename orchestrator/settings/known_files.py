"""Records where settings came from, and lists the settings files that this user has put to use."""

import fcntl
import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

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
    """Adds or updates `new`. The list's file is replaced atomically, so readers need no lock."""
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (home / f".{LIST_NAME}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        before = read_known_files(home)
        if (known := _with(before, new)) != before:
            draft = home / f".{LIST_NAME}.new"
            draft.write_bytes(_LIST.dump_json(known, indent=1))
            draft.replace(home / LIST_NAME)


def _with(known: list[KnownFile], new: KnownFile) -> list[KnownFile]:
    """`new` replaces deleted files. The first default stays the default as long as it exists."""
    gone = [each for each in known if not os.path.exists(each.path)]  # noqa: PTH110
    replaced = [each for each in gone if new.is_default or each.queue == new.queue]
    kept = {each.path: each for each in known if each not in replaced}
    may_lead = new.is_default or any(each.is_default for each in replaced)
    leader = next((e.path for e in kept.values() if e.is_default), new.path if may_lead else None)
    kept[new.path] = replace(new, is_default=leader == new.path)
    return list(kept.values())


@dataclass(frozen=True)
class Source:
    home: Path
    """The state folder that applies when no file sets `home`. It holds the list of known files."""
    file: Path | None = None
    flags: Mapping[str, Any] = field(default_factory=dict, repr=False)
    is_named: bool = False
    is_foreign: bool = False
    """The file came with a repository or is another user's, and nobody has named it yet."""
    instead_of: Path | None = None
    """The user's default settings file, if `file` is not a known file and was found first."""
    passed_over: tuple[Path, ...] = ()
    """Settings files in the current folder or above that were skipped, being unknown so far."""
    known: tuple[KnownFile, ...] = ()
    """Every known settings file. Empty if `file` was named explicitly, as with --config."""
    gone: Path | None = None
    """The default file, if it would have been used and is no longer there."""


def is_gone(file: Path) -> str:
    return (
        f"Your settings file {file} is gone. If it has moved, run `enqueue` or `worker` once in "
        "its folder, or with --config. To start anew, run `orchestrator init`."
    )
