"""Finds the folders that ship with the package."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def bundled(folder: Literal["migrations", "tickets", "fixtures"]) -> Path:
    """A wheel carries these folders inside the package; a checkout has them beside it."""
    packaged = _PACKAGE / "_bundled" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder
