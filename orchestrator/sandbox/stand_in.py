"""A writable stand-in for a private folder, where there is no overlay.

It copies the small parts of the folder, and links to the large ones, which stay read-only. A large
cache starts empty instead. Variables such as HOME are then pointed at it.
"""

import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from orchestrator.workspace.folders import remove_tree

_MAX_ENTRIES, _MAX_FILE_BYTES = 300, 256 * 1024
_SPLIT_DEPTH = 2
# Of the folders that are not hidden, these are the ones that tools write to.
_TOOLS_FOLDERS = ("go", "Library")
_ONLY_THESE_OF = {"Library": ("Caches", "pnpm")}
_CACHE_NAMES = ("repository", "store", "pkg")


def make_stand_in(
    folder: Path, stand_in: Path, hidden: Collection[Path], masks: Mapping[Path, Path]
) -> None:
    """It starts with the caches that were laid out for an overlay, in `upper` beside it."""

    def fill(source: Path, target: Path, depth: int) -> None:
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
                elif _is_lent(entry, depth) or (entry.is_file() and _is_large(entry)):
                    copy.symlink_to(entry)
                elif entry.is_file():
                    shutil.copy2(entry, copy)
                elif entry.is_dir() and (depth + 1 != _SPLIT_DEPTH or _is_small(entry)):
                    fill(entry, copy, depth + 1)
                elif entry.is_dir() and not is_cache(entry):
                    copy.symlink_to(entry)

    if not stand_in.exists():
        unfinished = stand_in.with_suffix(".tmp")
        remove_tree(unfinished)
        unfinished.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            stand_in.with_name("upper").rename(unfinished)
        fill(folder, unfinished, 0 if folder == Path.home().resolve() else 1)
        unfinished.rename(stand_in)


def moved(path: str, stand_ins: Mapping[Path, Path]) -> str:
    """Where a path leads for commands."""
    real = Path(os.path.realpath(path)) if path.startswith("/") and ":" not in path else Path()
    for folder, stand_in in stand_ins.items():
        if real.is_relative_to(folder):
            return str(stand_in / real.relative_to(folder))
    return path


def _is_lent(entry: Path, depth: int) -> bool:
    """The user's own documents are not even listed, which on macOS would ask for permission."""
    if depth == 0 and entry.is_dir() and entry.name[0] != ".":
        return entry.name not in _TOOLS_FOLDERS
    only = _ONLY_THESE_OF.get(entry.parent.name) if depth == 1 else None
    return entry.is_symlink() or (only is not None and entry.name not in only)


def _is_large(file: Path) -> bool:
    return file.stat().st_size > _MAX_FILE_BYTES


def _is_small(folder: Path) -> bool:
    return len(list(islice(folder.rglob("*"), _MAX_ENTRIES))) < _MAX_ENTRIES


def is_cache(folder: Path) -> bool:
    named = "cache" in f"{folder.parent.name}/{folder.name}".lower() or folder.name in _CACHE_NAMES
    return named or (folder / "CACHEDIR.TAG").exists()
