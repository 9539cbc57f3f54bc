"""Copies download caches between checkouts' layers, but never anything built from the project."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree

from orchestrator.sandbox import tool_folders
from orchestrator.sandbox.home import real
from orchestrator.sandbox.linux import layer_of
from orchestrator.sandbox.profile import Profile
from orchestrator.sandbox.stand_in import is_cache
from orchestrator.workspace.folders import copy_exactly, remove_tree
from orchestrator.workspace.tree import Tree

_MAX_DEPTH = 5
# Maven lists each file of a version's folder in this file, as `FILE>REGISTRY=`. The registry is
# empty for a file from a local `mvn install`.
_MAVEN_ORIGINS = "_remote.repositories"
_COORDINATE = re.compile(r"[\w-]+(\.[\w-]+)*")


def save_caches(profile: Profile, folder: Path, project_first_read_ns: int) -> None:
    """Copies the downloads that `setup` wrote to the profile's layer into `folder`.

    `project_first_read_ns` is the time at which `setup` first looked at the project's files.
    """
    for private in profile.private_folders:
        layer = layer_of(profile, private)
        written = layer / "stand-in" if (layer / "stand-in").exists() else layer / "upper"
        for path in _Written(profile, private, written, project_first_read_ns).downloads():
            (target := folder / layer.name / path).parent.mkdir(parents=True, exist_ok=True)
            copy_exactly(written / path, target)
    # Poetry and others keep virtualenvs in their caches, where a dropped dependency would survive.
    for mark in list(folder.rglob("pyvenv.cfg")):
        remove_tree(mark.parent)


def restore_caches(folder: Path, profile: Profile) -> None:
    """Copies saved caches into the profile's layer, which no sandbox may have used yet."""
    for private in profile.private_folders:
        if (folder / (layer := layer_of(profile, private)).name).is_dir():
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


@dataclass(frozen=True)
class _Written:
    """What `setup` wrote to one private folder."""

    profile: Profile
    private: Path
    folder: Path
    project_first_read_ns: int

    def downloads(self, at: Path = Path()) -> Iterator[Path]:
        """Yields the folders under `at` that cannot hold anything built from the project."""
        here, on_machine = self.folder / at, self.private / at
        if here.is_symlink() or not here.is_dir():
            return
        holds_private = any(on_machine in each.parents for each in self.profile.private_folders)
        is_named_cache = on_machine in self._named_caches or is_cache(here)
        if on_machine in self._known_downloads or (
            is_named_cache and not holds_private and self._predates_reading(here)
        ):
            yield at
        elif on_machine in self._maven_repositories:
            yield from (each.relative_to(self.folder) for each in self._maven_downloads(here))
        elif self._may_hold_caches(at):
            for entry in here.iterdir():
                yield from self.downloads(at / entry.name)

    def _may_hold_caches(self, at: Path) -> bool:
        """Whether to look for caches inside this folder.

        One tool's cache is taken whole or not at all, since half of a cache may be broken.
        """
        if any(self.private / at in known.parents for known in self._known_downloads):
            return True
        return len(at.parts) < _MAX_DEPTH and "cache" not in at.parent.name.lower()

    def _maven_downloads(self, repository: Path) -> Iterator[Path]:
        for name, folders, files in os.walk(repository):
            if files and not folders and (_is_from_registry(name) or self._predates_reading(name)):
                yield Path(name)

    def _predates_reading(self, folder: Path | str) -> bool:
        paths = (Path(at, name) for at, _, files in os.walk(folder) for name in (".", *files))
        return all(path.lstat().st_ctime_ns < self.project_first_read_ns for path in paths)

    @cached_property
    def _named_caches(self) -> set[Path]:
        variables = self.profile.environment.items()
        named = {Path(value) for name, value in variables if "CACHE" in name.upper()}
        return named | self.profile.visible.caches

    @cached_property
    def _known_downloads(self) -> set[Path]:
        return self._located(*tool_folders.DOWNLOADS)

    @cached_property
    def _maven_repositories(self) -> set[Path]:
        return self._located(tool_folders.MAVEN_REPOSITORY)

    def _located(self, *patterns: str) -> set[Path]:
        return set(map(real, tool_folders.locate(patterns, self.profile.environment)))


def _is_from_registry(version: str) -> bool:
    origins = Path(version, _MAVEN_ORIGINS)
    if not origins.is_file():
        return False
    # Gradle installs a module without updating Maven's list, so each file must be checked in it.
    downloaded = re.findall(r"(?m)^(.+)>[^=\n]+=", text := origins.read_text(errors="replace"))
    modules = [path.name for path in Path(version).iterdir() if path.suffix in (".jar", ".pom")]
    return ">=" not in text and set(modules) <= set(downloaded)
