"""Prepares the folder that commands get in place of a hidden one, such as the home folder."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from orchestrator.workspace.folders import remove_tree


@dataclass(frozen=True)
class BlankFolder:
    """A folder that commands see in place of a hidden one. Use it only while no command runs.

    Commands may have left symlinks anywhere in the folder, so no method follows one.
    """

    hidden: Path
    """The real folder that is hidden. Every `path` argument of the methods is inside it."""
    own: Path

    def place_of(self, path: Path) -> Path:
        return self.own / path.relative_to(self.hidden)

    def make_folder(self, path: Path) -> Path:
        folder = self.place_of(path)
        if path != self.hidden:
            self.make_folder(path.parent)
        if folder.is_symlink() or not folder.is_dir():
            folder.unlink(missing_ok=True)
            folder.mkdir(parents=True)
        folder.chmod(0o700)
        return folder

    def make_mount_point(self, path: Path) -> None:
        if path.is_dir():
            self.make_folder(path)
        else:
            self._clear(path).touch()

    def link(self, path: Path, target: Path) -> None:
        self._clear(path).symlink_to(target)

    def copy(self, path: Path, source: Path) -> None:
        shutil.copyfile(source, self._clear(path))

    def _clear(self, path: Path) -> Path:
        place = self.make_folder(path.parent) / path.name
        if place.is_dir() and not place.is_symlink():
            remove_tree(place)
        place.unlink(missing_ok=True)
        return place
