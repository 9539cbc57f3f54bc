"""Finds the settings file from any folder, and remembers the files that are put to use.

A settings file can run code as the user. So a "foreign" file, which git tracks or another user
owns, is picked automatically only in its own folder, and only if the user has no default file.
"""

import logging
import os
import subprocess
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from orchestrator.domain.errors import InputError
from orchestrator.settings.file import FILE_NAME, read_file
from orchestrator.settings.known_files import KnownFile, add_known_file, queue_key, read_known_files
from orchestrator.settings.model import Settings
from orchestrator.settings.source import Source

log = logging.getLogger(__name__)
_GIT_SECONDS = 10


def find_file(home: Path, database_url: str | None) -> Source:
    """Finds the settings file for a command that names none.

    `home` and `database_url` are the values that apply before any settings file is read.
    """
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
    """Resolves symlinks in the file's folder, but not the file itself.

    The file may be a symlink that gets a new target at each change, as in Kubernetes.
    """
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
