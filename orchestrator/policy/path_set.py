"""Sets of paths, such as those that the agent may write to."""

import os
from collections.abc import Iterable

from orchestrator.policy import globs
from orchestrator.policy.disk import is_within, name_matches

# ruff: noqa: PTH111, PTH118


class PathSet:
    """A set of paths, given as folders, files and globs. Relative ones start at the workspace."""

    def __init__(self, entries: Iterable[str | os.PathLike[str]], workspace: str) -> None:
        self.written = [os.fspath(entry) for entry in entries]
        # A glob is also taken as a literal path, since `app/[id]` can be a real folder's name.
        self.folders = [_absolute(entry, workspace) for entry in self.written]
        self._prefixes = tuple(f"{folder.rstrip('/')}/" for folder in self.folders)
        self._patterns = [
            _absolute_glob(entry, workspace) for entry in self.written if globs.is_glob(entry)
        ]
        self._matches = globs.compile_globs([*self._patterns, *(f"{p}/**" for p in self._patterns)])

    def __contains__(self, path: str) -> bool:
        return f"{path}/".startswith(self._prefixes) or self._matches(path)

    def strictly_contains(self, path: str) -> bool:
        return path.startswith(self._prefixes) or self._matches(path)

    def lies_beyond(self, folder: str) -> bool:
        """Whether a member of the set lies at or below `folder`, or could do so if it is a glob."""
        return any(is_within(place, folder) for place in self.folders) or any(
            _leads_to(folder, pattern) for pattern in globs.without_braces(self._patterns)
        )


def _absolute(entry: str, workspace: str) -> str:
    entry = os.path.expanduser(entry)
    # A symlink in the workspace is not followed, since the agent could have made it.
    if entry.startswith("/"):
        return os.path.realpath(entry)
    return os.path.normpath(os.path.join(workspace, entry))


def _absolute_glob(entry: str, workspace: str) -> str:
    entry = globs.expand_home(entry)
    return os.path.normpath(os.path.join(globs.escape(workspace), entry))


def _leads_to(folder: str, pattern: str) -> bool:
    parts = pattern.split("/")
    for index, name in enumerate(folder.split("/")):
        if index < len(parts) and parts[index] == "**":
            return True
        if index >= len(parts) - 1:
            return False
        if name != parts[index].replace("\\", "") and not name_matches(name, parts[index]):
            return False
    return True
