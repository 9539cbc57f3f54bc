"""Records where settings came from, so that they can be read again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from orchestrator.settings.known_files import KnownFile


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
