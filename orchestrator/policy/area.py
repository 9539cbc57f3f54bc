"""Where the agent may write."""

import os
from collections.abc import Iterable
from pathlib import Path

from wcmatch import glob

GLOB_FLAGS = glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB


class WritableArea:
    """Folders, files and globs. Relative ones start from the workspace."""

    def __init__(self, roots: Iterable[str | os.PathLike[str]], workspace: Path) -> None:
        self.workspace = workspace
        self.written = [os.fspath(root) for root in roots]
        # Each entry also counts letter for letter, as `app/[id]` is a real folder's name.
        self._folders = [
            Path(os.path.realpath(root)) if root.startswith("/") else workspace / root
            for root in map(os.path.expanduser, self.written)
        ]
        patterns = [
            root if root.startswith("/") else f"{glob.escape(str(workspace))}/{root}"
            for root in self.written
            if glob.is_magic(root, flags=GLOB_FLAGS)
        ]
        self._globs = glob.compile([*patterns, *(f"{p}/**" for p in patterns)], flags=GLOB_FLAGS)

    def __contains__(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._folders)) or self._globs.match(str(path))
