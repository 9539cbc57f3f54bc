"""Prepares, in a checkout's layer, what commands see in place of the machine's own files."""

import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from orchestrator.sandbox.home import is_in_home
from orchestrator.sandbox.profile import TEMPORARY_FOLDERS, Access, Profile, closest
from orchestrator.sandbox.registry_settings import read_files
from orchestrator.sandbox.stand_in import make_stand_in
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


@dataclass
class Layout:
    blank: dict[Path, BlankFolder] = field(default_factory=dict)
    masks: dict[Path, Path] = field(default_factory=dict)
    """The copies that are shown in place of files with logins, outside the blank folders."""
    stand_ins: dict[Path, Path] = field(default_factory=dict)
    """Maps each folder that cannot be mounted over to the stand-in that variables name instead."""

    def blank_around(self, path: Path, rules: Mapping[Path, Access]) -> BlankFolder | None:
        """Returns the blank folder that holds the path, unless another rule lies between them."""
        return self.blank.get(closest(path.parent, rules) or Path())


def lay_out(profile: Profile, overlaid: Sequence[Path], temporary: Path) -> Layout:
    layout, rules = Layout(), profile.rules()
    without_overlay = [path for path in profile.private_folders if path not in overlaid]
    for folder in without_overlay:
        # Without an overlay, a cache starts empty and a toolchain stays read-only.
        if rules[folder] is Access.BLANK or folder in profile.visible.caches:
            layout.blank[folder] = BlankFolder(folder, profile.layer_of(folder) / "upper")
            layout.blank[folder].make_folder(folder)
    _copy_settings(profile, layout, temporary)
    links = dict(profile.visible.links)
    if sys.platform != "linux":  # without mounts, a link must do the work of a mount
        shown = (path for path, access in rules.items() if access is not Access.HIDDEN)
        links |= {path: path for path in shown if path not in layout.blank}
        layout.stand_ins = {path: folder.own for path, folder in layout.blank.items()}
    for link, target in links.items():
        if blank := layout.blank_around(link, rules):
            blank.link(link, target)
    hidden = {path for path, access in rules.items() if access is Access.HIDDEN}
    for folder in without_overlay:
        if not (folder in (*TEMPORARY_FOLDERS, *layout.blank) or is_in_home(folder)):
            layout.stand_ins[folder] = profile.layer_of(folder) / "stand-in"
            make_stand_in(folder, layout.stand_ins[folder], hidden, layout.masks)
    return layout


def _copy_settings(profile: Profile, layout: Layout, temporary: Path) -> None:
    """Gives commands their own copies of the package managers' and git's settings files.

    Each version of a file is copied only once, so what `setup` adds to the copy lasts until the
    user changes the original.
    """
    rules = profile.rules()
    for path, text in (read_files(profile.settings_files) | profile.logins.files).items():
        blank = layout.blank_around(path, rules)
        copy = profile.layer_of(f"{path}\n{text}")
        if not copy.exists():
            (unfinished := temporary / "settings").write_bytes(os.fsencode(text))
            if blank:
                blank.copy(path, unfinished)
            shutil.move(unfinished, copy)
        if not blank and path in profile.logins.files:
            layout.masks[path] = copy
