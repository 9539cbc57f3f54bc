"""Where settings came from, which is what it takes to read them again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from orchestrator.settings.known_files import KnownFile


@dataclass(frozen=True)
class Source:
    home: Path
    """The state folder that holds without a file. It has the list of known files."""
    file: Path | None = None
    flags: Mapping[str, Any] = field(default_factory=dict, repr=False)
    is_named: bool = False
    is_foreign: bool = False
    """The file came with a repository or is another user's, and nobody has named it yet."""
    instead_of: Path | None = None
    """The default file, if this one is unknown and was found first."""
    passed_over: tuple[Path, ...] = ()
    """Unknown files, here or in parent folders, that are not used."""
    known: tuple[KnownFile, ...] = ()
    """Every known file, unless this one was named."""
    gone: Path | None = None
    """The default file, if it would have been used and is no longer there."""


def is_gone(file: Path) -> str:
    return (
        f"Your settings file {file} is gone. If it has moved, run `enqueue` or `worker` once in "
        "its folder, or with --config. To start anew, run `orchestrator init`."
    )
