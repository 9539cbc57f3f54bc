"""Carries package caches from one checkout's layer to another's, and nothing that is installed."""

from collections.abc import Iterator
from pathlib import Path

from orchestrator.sandbox.linux import layer_of
from orchestrator.sandbox.profile import Profile
from orchestrator.sandbox.stand_in import is_cache
from orchestrator.workspace.folders import copy_exactly, remove_tree

_MAX_DEPTH = 5


def save_caches(profile: Profile, folder: Path) -> None:
    for private in profile.private_folders:
        layer = layer_of(profile, private)
        written = layer / "stand-in" if (layer / "stand-in").exists() else layer / "upper"
        for path in _caches_in(profile, private, written):
            (target := folder / layer.name / path).parent.mkdir(parents=True, exist_ok=True)
            copy_exactly(written / path, target)
    # Poetry and others keep environments there, in which a dropped dependency would live on.
    for mark in list(folder.rglob("pyvenv.cfg")):
        remove_tree(mark.parent)


def restore_caches(folder: Path, profile: Profile) -> None:
    """Into a layer that no sandbox has used yet."""
    for private in profile.private_folders:
        if (folder / (layer := layer_of(profile, private)).name).is_dir():
            layer.mkdir(parents=True)
            copy_exactly(folder / layer.name, layer / "upper")


def _caches_in(profile: Profile, private: Path, written: Path) -> Iterator[Path]:
    """`written` has what was written to that private folder, and to any within it."""
    named = {Path(value) for name, value in profile.environment.items() if "CACHE" in name.upper()}
    unvisited = [(Path(), 0)]
    while unvisited:
        at, depth = unvisited.pop()
        if (written / at).is_symlink() or not (written / at).is_dir():
            continue
        holds_private = any(each.is_relative_to(private / at) for each in profile.private_folders)
        if private / at in named or (not holds_private and is_cache(written / at)):
            yield at
        elif holds_private or depth < _MAX_DEPTH:
            below = 1 if holds_private else depth + 1
            unvisited += [(at / entry.name, below) for entry in (written / at).iterdir()]
