"""Finds and reads the settings file from any folder, and remembers the files that are put to use.

A settings file can run code as the user. So a "foreign" file, which git tracks or another user
owns, is picked automatically only in its own folder, and only if the user has no default file.
"""

import logging
import os
import subprocess
import tomllib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from orchestrator.domain.decoding import decode_text, without_paste_debris
from orchestrator.domain.errors import InputError
from orchestrator.settings.known_files import (
    KnownFile,
    Source,
    add_known_file,
    queue_key,
    read_known_files,
)
from orchestrator.settings.model import Settings

log = logging.getLogger(__name__)
_GIT_SECONDS = 10
FILE_NAME = "orchestrator.toml"
_MAX_FILE_BYTES = 1024 * 1024


def find_file(home: Path, database_url: str | None) -> Source:
    """Serves a command that names no file. The arguments come from flags and variables alone."""
    known, here = read_known_files(home), Path.cwd()
    paths = [each.path for each in known]
    of_database = (e.path for e in known if database_url and e.queue == queue_key(database_url))
    default = next(of_database, None) or next((e.path for e in known if e.is_default), None)
    source = Source(home=home, known=tuple(known))
    for folder in (here, *here.parents):
        if not os.path.exists(file := folder / FILE_NAME):  # noqa: PTH110 (it never raises)
            continue
        if real_path(file) in paths:
            return replace(source, file=file)
        is_foreign = _is_foreign(file)
        doubts = [is_foreign, default is not None]
        if not (all(doubts) if folder == here else any(doubts)):
            return replace(source, file=file, is_foreign=is_foreign, instead_of=default)
        source = replace(source, passed_over=(*source.passed_over, file))
    for file in [*filter(None, [default]), *paths]:
        if any(here.is_relative_to(location) for location in locations_in(file)):
            return replace(source, file=file)
    if default and not os.path.exists(default):  # noqa: PTH110
        return replace(source, gone=default)
    return replace(source, file=default)


def real_path(file: Path) -> Path:
    """The file itself is not resolved: in Kubernetes it is a symlink whose target changes."""
    return file.parent.resolve() / file.name


def locations_in(file: Path) -> list[str]:
    """Returns the paths and URLs of a settings file's repositories, or [] if it is unreadable."""
    with suppress(InputError, OSError, RuntimeError, ValueError, TypeError, AttributeError):
        written = (table.get("location") for table in read_file(file).get("repos", {}).values())
        return [
            each if ":" in each else str((file.parent / Path(each).expanduser()).resolve())
            for each in filter(None, written)
        ]
    return []


def remember(settings: Settings, *, by_init: bool = False) -> None:
    """Adds the settings' file to the known files, so that commands in other folders can find it."""
    source = settings.source
    if source is None or source.file is None or source.is_foreign:
        return
    path, queue = real_path(source.file), queue_key(settings.database)
    for home in dict.fromkeys([settings.home, source.home]):
        plain = home / "orchestrator.db"
        is_its_home = home != source.home or queue == queue_key(str(plain))
        # A file with a queue of its own must not draw commands away from a queue that is in use.
        may_lead = by_init or is_its_home or not (source.is_named or os.path.exists(plain))  # noqa: PTH110
        try:
            add_known_file(home, KnownFile(path, queue, may_lead))
        except OSError as error:
            # A service's user often has no state folder, and always names its file.
            if not source.is_named or home == settings.home:
                log.warning(
                    f"warning: Commands in other folders will not find {path}, since {home} cannot "
                    f"be written ({error.strerror}). Set ORCHESTRATOR_CONFIG for them."
                )


def _is_foreign(file: Path) -> bool:
    if file.stat().st_uid not in (os.getuid(), 0):
        return True
    if not any(os.path.lexists(folder / ".git") for folder in file.parents):
        return False
    # With fsmonitor off, no setting of the repository can start a program.
    command = ["git", "-c", "core.fsmonitor=false", "ls-files", "--", file.name]
    try:
        listed = subprocess.run(
            command, cwd=file.parent, capture_output=True, timeout=_GIT_SECONDS, check=False
        )
    except (OSError, subprocess.TimeoutExpired):
        return True
    return bool(listed.stdout)


def read_file(path: Path, *, is_named: bool = False) -> dict[str, Any]:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Name a settings file.")
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
        if len(data) > _MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of 1 MiB. Name a settings file.")
        written = _parse(decode_text(data, str(path)))
    except OSError as error:
        raise InputError(
            f"{path}: {error.strerror}. `orchestrator init` writes a settings file."
        ) from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(
            f"{path} is not valid TOML: {error}. Text needs plain quotes around it, and single "
            "quotes if it holds a backslash."
        ) from None
    values = {key.lower().replace("-", "_"): value for key, value in written.items()}
    if hidden := [key for key in values if key.startswith("_") or key == "config"]:
        raise InputError(f"{path}: unknown key {hidden[0]!r}. Remove it.")
    if len(values) < len(written):
        raise InputError(f"{path} sets one key twice, in two spellings. Remove one.")
    if isinstance(home := values.get("home"), str) and not home.startswith("~"):
        values["home"] = path.parent / home
    if isinstance(url := values.get("database_url"), str):
        values["database_url"] = _from_folder(url, path.parent, is_named=is_named)
    return values


def _from_folder(url: str, folder: Path, *, is_named: bool) -> str:
    """Starts a relative SQLite path from `folder`, so that every command reaches one database."""
    path = url.removeprefix("sqlite:///")
    if not path or ":" in path or path.startswith(("/", "~")):
        return url
    # With --config, a database that exists at that path from the current folder stays in use.
    start = Path.cwd() if is_named and os.path.isfile(path) else folder  # noqa: PTH113
    return url.removesuffix(path) + str(start / path)


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Debris is removed only now, since a valid file may hold a no-break space on purpose.
        return tomllib.loads(without_paste_debris(text))
