"""Copies download caches between checkouts' layers, but never anything built from the project."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from orchestrator.sandbox import tool_folders
from orchestrator.sandbox.home import real
from orchestrator.sandbox.layout import is_cache
from orchestrator.sandbox.profile import Profile
from orchestrator.workspace.folders import copy_exactly, remove_tree
from orchestrator.workspace.tree import Tree

_MAX_DEPTH = 5
# Maven lists each file of a version's folder in this file, as `FILE>REGISTRY=`. The registry is
# empty for a file from a local `mvn install`.
_MAVEN_ORIGINS = "_remote.repositories"
_COORDINATE = re.compile(r"[\w-]+(\.[\w-]+)*")


def save_caches(profile: Profile, folder: Path, project_first_read_ns: int) -> None:
    """Saves what `setup` downloaded. `project_first_read_ns` is its first look at the project."""
    for private in profile.private_folders:
        layer = profile.layer_of(private)
        written = layer / "stand-in" if (layer / "stand-in").exists() else layer / "upper"
        for path in _downloads(profile, private, written, project_first_read_ns):
            (target := folder / layer.name / path).parent.mkdir(parents=True, exist_ok=True)
            copy_exactly(written / path, target)
    # Poetry and others keep virtualenvs in their caches, where a dropped dependency would survive.
    for mark in list(folder.rglob("pyvenv.cfg")):
        remove_tree(mark.parent)


def restore_caches(folder: Path, profile: Profile) -> None:
    """Copies saved caches into the profile's layer, which no sandbox may have used yet."""
    for private in profile.private_folders:
        if (folder / (layer := profile.layer_of(private)).name).is_dir():
            layer.mkdir(parents=True)
            copy_exactly(folder / layer.name, layer / "upper")


def installed_modules(project: Tree) -> list[Path]:
    """Where the user's own `mvn install` has left copies of the project's modules."""
    folders = []
    for repository in tool_folders.find([tool_folders.MAVEN_REPOSITORY], os.environ):
        for path in project.matching("**/pom.xml"):
            try:
                pom = ElementTree.fromstring(project.read(path) or b"")
            except (ElementTree.ParseError, ValueError, LookupError):
                continue
            group = pom.findtext("{*}groupId") or pom.findtext("{*}parent/{*}groupId") or ""
            names = [group.strip(), pom.findtext("{*}artifactId", "").strip()]
            if all(map(_COORDINATE.fullmatch, names)):
                folders.append(real(repository.joinpath(*names[0].split("."), names[1])))
    return [folder for folder in folders if folder.is_dir()]


def _downloads(profile: Profile, private: Path, written: Path, read_ns: int) -> Iterator[Path]:
    """`written` has what `setup` wrote to `private`. Yields its folders that hold no build."""
    variables = profile.environment
    known = set(map(real, tool_folders.locate(tool_folders.DOWNLOADS, variables)))
    maven = set(map(real, tool_folders.locate([tool_folders.MAVEN_REPOSITORY], variables)))
    named = {Path(value) for name, value in variables.items() if "CACHE" in name.upper()}
    named |= profile.visible.caches
    pending = [Path()]
    while pending:
        at = pending.pop()
        here, on_machine = written / at, private / at
        if here.is_symlink() or not here.is_dir():
            continue
        holds_private = any(on_machine in each.parents for each in profile.private_folders)
        is_other_cache = (on_machine in named or is_cache(here)) and not holds_private
        # One tool's cache is taken whole or not at all, since half of a cache may be broken.
        may_hold_caches = len(at.parts) < _MAX_DEPTH and "cache" not in at.parent.name.lower()
        if on_machine in known or (is_other_cache and _predates(here, read_ns)):
            yield at
        elif on_machine in maven:
            for name, folders, files in os.walk(here):
                if files and not folders and (_is_from_registry(name) or _predates(name, read_ns)):
                    yield Path(name).relative_to(written)
        elif may_hold_caches or any(on_machine in each.parents for each in known):
            pending += [at / entry.name for entry in here.iterdir()]


def _predates(folder: Path | str, time_ns: int) -> bool:
    paths = (Path(at, name) for at, _, files in os.walk(folder) for name in (".", *files))
    return all(path.lstat().st_ctime_ns < time_ns for path in paths)


def _is_from_registry(version: str) -> bool:
    origins = Path(version, _MAVEN_ORIGINS)
    if not origins.is_file():
        return False
    # Gradle installs a module without updating Maven's list, so each file must be checked in it.
    downloaded = re.findall(r"(?m)^(.+)>[^=\n]+=", text := origins.read_text(errors="replace"))
    modules = [path.name for path in Path(version).iterdir() if path.suffix in (".jar", ".pom")]
    return ">=" not in text and set(modules) <= set(downloaded)
