"""Judges each file access by where its path leads and by what is stored there."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

from orchestrator.domain.ticket import names_claude_folder
from orchestrator.policy.disk import is_within, name_matches, name_of
from orchestrator.policy.effects import Access, Use
from orchestrator.policy.globs import PathSet
from orchestrator.policy.secrets import SecretPaths, is_env_file, names_env_file
from orchestrator.policy.tracked import TrackedFiles
from orchestrator.shell.stand_ins import FOUND

# ruff: noqa: PTH110, PTH112

_STREAMS = frozenset(("/dev/null", "/dev/stdout", "/dev/stderr", "/dev/tty", "/dev/zero"))
_DESCRIPTOR_FOLDERS = ("/dev/fd", "/proc/self/fd")
# The results of a search are not known in advance. In a folder that holds tracked files, they may
# be passed to `rm -r` only if the search is for one of these cache names.
_CACHES = frozenset(
    {"__pycache__", "*.pyc", "*.pyo", "*.py[co]", "*.py[cod]", "*.egg-info", "node_modules"}
    | {".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".ipynb_checkpoints"}
)


class SandboxRules(Protocol):
    @property
    def enabled(self) -> bool: ...
    def lets_write(self, path: str) -> bool: ...
    def hides(self, path: Path) -> bool: ...
    def hides_part_of(self, folder: Path) -> bool: ...


@dataclass
class PathPolicy:
    workspace: str
    scratch: str
    writable: PathSet
    readable: PathSet
    secrets: SecretPaths
    sandbox: SandboxRules | None = None
    """Only a ticket's clone has a sandbox. An `.env` in a clone is not the user's private file."""

    def is_writable(self, access: Access) -> bool:
        path = access.path
        if path in self.writable or self._is_throwaway(path):
            return True
        if access.use is Use.FILL:
            return is_within(path, self.workspace) and self.writable.lies_beyond(path)
        folder, _, name = path.rpartition("/")
        is_stream = path in _STREAMS or (folder in _DESCRIPTOR_FOLDERS and name.isdigit())
        return is_stream and access.use is Use.WRITE

    def writes_env_file(self, access: Access) -> bool:
        is_named = self.sandbox is not None and access.path in self._named_env_files
        return names_env_file(access) and not (is_named or is_within(access.path, self.scratch))

    def reads_hidden(self, access: Access, *, by_command: bool) -> bool:
        """An enabled sandbox hides paths from commands itself, but file tools run outside it."""
        if self.sandbox is None or (by_command and self.sandbox.enabled):
            return False
        path, is_search, _ = access.path.partition(f"/{FOUND}")
        if path in self.readable:
            return False
        looks_within = bool(is_search) or access.use is Use.READ_TREE
        looks_within = looks_within or (access.use is Use.LIST and not by_command)
        folder = Path(path or "/")
        return self.sandbox.hides(folder) or (looks_within and self.sandbox.hides_part_of(folder))

    def reads_env_file(self, access: Access) -> bool:
        if access.use is Use.LIST or not self.writes_env_file(access):
            return False
        if access.path in self.readable and not is_within(access.path, self.workspace):
            return False
        if self.sandbox and is_within(access.path, self.workspace):
            return not os.path.exists(access.path)
        # `.env` is also a common name for a virtual environment.
        return not os.path.isdir(access.path)

    def is_in_protected_folder(self, path: str) -> bool:
        # Only what lies below the root counts, as the workspace may itself be under `.claude`.
        below = path.removeprefix(self._root_of(path) or "").lower().split("/")
        if ".git" not in below and (".claude" not in below or path in self._named_in_claude):
            return False
        return not self._is_throwaway(path)

    def why_not_removable(self, access: Access, tracked: TrackedFiles) -> str | None:
        folder, found, pattern = access.path.partition(f"/{FOUND}")
        if self._is_throwaway(access.path) and access.path != self.scratch:
            return None
        if access.path == self.workspace or not self.writable.strictly_contains(access.path):
            return "is not strictly inside a writable root"
        files = self.tracked_files(folder, tracked)
        if found and "/" not in pattern and (access.use is Use.REMOVE_FOUND or pattern in _CACHES):
            start = len(folder) - len(name_of(folder))
            names = {name for file in files for name in file[start:].split("/")}
            files = [name for name in sorted(names) if name_matches(name, pattern.lower())]
        return "holds files that git tracks" if files else None

    def tracked_files(self, path: str, tracked: TrackedFiles) -> list[str]:
        root = self._root_of(path)
        return tracked.at_or_under(path, root) if root and os.path.isdir(root) else []

    def _is_throwaway(self, path: str) -> bool:
        if is_within(path, self.scratch):
            return True
        is_elsewhere = not is_within(path, self.workspace)
        return is_elsewhere and self.sandbox is not None and self.sandbox.lets_write(path)

    @cached_property
    def _named_env_files(self) -> PathSet:
        """The writable paths that name an `.env` file explicitly, and so allow it to be changed."""
        entries = self.writable.written
        named = [entry for entry in entries if is_env_file(name_of(entry).rstrip("*."))]
        return PathSet(named, self.workspace)

    @cached_property
    def _named_in_claude(self) -> PathSet:
        relative = (entry.removeprefix(f"{self.workspace}/") for entry in self.writable.written)
        named = [entry for entry in relative if entry[:1] != "/" and names_claude_folder(entry)]
        return PathSet(named, self.workspace)

    def _root_of(self, path: str) -> str | None:
        roots = (self.workspace, *self.writable.folders)
        return next((root for root in roots if is_within(path, root)), None)
