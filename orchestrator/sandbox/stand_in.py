"""Makes a writable stand-in for a tool's folder outside the home that cannot take an overlay.

The stand-in copies the small parts of the folder, and links to the large ones, which stay
read-only. A large cache starts empty instead. The folder's variable then points at the stand-in.
"""

import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from orchestrator.workspace.folders import remove_tree

_MAX_ENTRIES, _MAX_FILE_BYTES = 300, 256 * 1024
_CACHE_NAMES = ("repository", "store", "pkg")


def make_stand_in(
    folder: Path, stand_in: Path, hidden: Collection[Path], masks: Mapping[Path, Path]
) -> None:
    """Creates the stand-in if it is missing, starting from any caches in `upper` beside it."""

    def fill(source: Path, target: Path) -> None:
        target.mkdir(exist_ok=True)
        for entry in source.iterdir():
            copy, real = target / entry.name, entry.resolve()
            with suppress(OSError):
                if copy.is_symlink() or copy.is_file():
                    continue
                if real in masks:
                    shutil.copyfile(masks[real], copy)
                elif real in hidden:
                    continue
                elif entry.is_symlink() or _is_large_file(entry):
                    copy.symlink_to(entry)
                elif entry.is_file():
                    shutil.copy2(entry, copy)
                elif entry.is_dir() and (source != folder or _is_small(entry)):
                    fill(entry, copy)
                elif entry.is_dir() and not is_cache(entry):
                    copy.symlink_to(entry)

    if not stand_in.exists():
        unfinished = stand_in.with_suffix(".tmp")
        remove_tree(unfinished)
        unfinished.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            stand_in.with_name("upper").rename(unfinished)
        fill(folder, unfinished)
        unfinished.rename(stand_in)


def moved(path: str, stand_ins: Mapping[Path, Path]) -> str:
    """Returns the path's counterpart in a stand-in, or the path itself if it has none."""
    real = Path(os.path.realpath(path)) if path.startswith("/") and ":" not in path else Path()
    for folder, stand_in in stand_ins.items():
        if real.is_relative_to(folder):
            return str(stand_in / real.relative_to(folder))
    return path


def _is_large_file(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > _MAX_FILE_BYTES


def _is_small(folder: Path) -> bool:
    return len(list(islice(folder.rglob("*"), _MAX_ENTRIES))) < _MAX_ENTRIES


def is_cache(folder: Path) -> bool:
    named = "cache" in f"{folder.parent.name}/{folder.name}".lower() or folder.name in _CACHE_NAMES
    return named or (folder / "CACHEDIR.TAG").exists()
