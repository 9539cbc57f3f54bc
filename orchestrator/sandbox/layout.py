"""Prepares, in a checkout's layer, what commands see in place of the machine's own files."""

import os
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from orchestrator.sandbox.blank_folder import BlankFolder
from orchestrator.sandbox.home import is_in_home
from orchestrator.sandbox.linux import layer_of
from orchestrator.sandbox.profile import TEMPORARY_FOLDERS, Access, Profile, closest
from orchestrator.sandbox.registry_settings import read_files
from orchestrator.sandbox.stand_in import make_stand_in


@dataclass
class Layout:
    blank: dict[Path, BlankFolder] = field(default_factory=dict)
    masks: dict[Path, Path] = field(default_factory=dict)
    """The copies that are shown in place of files with logins, outside the blank folders."""
    stand_ins: dict[Path, Path] = field(default_factory=dict)
    """Maps each folder that cannot be mounted over to the stand-in that variables name instead."""


def lay_out(profile: Profile, overlaid: Sequence[Path], temporary: Path) -> Layout:
    layout, rules = Layout(), profile.rules()
    without_overlay = [path for path in profile.private_folders if path not in overlaid]
    for folder in without_overlay:
        # Without an overlay, a cache starts empty and a toolchain stays read-only.
        if rules[folder] is Access.BLANK or folder in profile.visible.caches:
            layout.blank[folder] = BlankFolder(folder, layer_of(profile, folder) / "upper")
            layout.blank[folder].make_folder(folder)
    _copy_settings(profile, layout, temporary)
    links = dict(profile.visible.links)
    if sys.platform != "linux":  # without mounts, a link must do the work of a mount
        shown = (path for path, access in rules.items() if access is not Access.HIDDEN)
        links |= {path: path for path in shown if path not in layout.blank}
        layout.stand_ins = {path: folder.own for path, folder in layout.blank.items()}
    for link, target in links.items():
        if blank := layout.blank.get(closest(link.parent, rules) or Path()):
            blank.link(link, target)
    hidden = {path for path, access in rules.items() if access is Access.HIDDEN}
    for folder in without_overlay:
        if not (folder in (*TEMPORARY_FOLDERS, *layout.blank) or is_in_home(folder)):
            layout.stand_ins[folder] = layer_of(profile, folder) / "stand-in"
            make_stand_in(folder, layout.stand_ins[folder], hidden, layout.masks)
    return layout


def _copy_settings(profile: Profile, layout: Layout, temporary: Path) -> None:
    """Gives commands their own copies of the package managers' and git's settings files.

    Each version of a file is copied only once, so what `setup` adds to the copy lasts until the
    user changes the original.
    """
    rules = profile.rules()
    for path, text in (read_files(profile.settings_files) | profile.logins.files).items():
        blank = layout.blank.get(closest(path.parent, rules) or Path())
        copy = layer_of(profile, f"{path}\n{text}")
        if not copy.exists():
            (unfinished := temporary / "settings").write_bytes(os.fsencode(text))
            if blank:
                blank.copy(path, unfinished)
            shutil.move(unfinished, copy)
        if not blank and path in profile.logins.files:
            layout.masks[path] = copy
