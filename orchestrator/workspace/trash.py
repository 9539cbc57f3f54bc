"""Removes workspaces in the background, as deleting an environment takes as long as a turn."""

import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from orchestrator.workspace.folders import remove_tree

_PREFIX = ".trash-"


class Trash:
    def __init__(self, workspaces: Path) -> None:
        self._workspaces = workspaces
        self._thread = ThreadPoolExecutor(1)

    def throw_away(self, folder: Path) -> None:
        """Frees the folder's path at once by renaming it, and deletes it in the background."""
        try:
            moved = folder.rename(self._workspaces / f"{_PREFIX}{uuid.uuid4().hex}")
        except OSError:
            remove_tree(folder)  # it is gone, or the disk has no room even for the new name
        else:
            self._thread.submit(remove_tree, moved)

    def wait(self) -> None:
        self._thread.submit(lambda: None).result()

    def empty(self) -> None:
        """Deletes everything in the trash, including what killed workers left there."""
        for left in self._workspaces.glob(f"{_PREFIX}*"):
            remove_tree(left)
