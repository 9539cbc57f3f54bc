"""Checks whether the disks have enough free space to work."""

import os
from contextlib import suppress
from pathlib import Path

_RESERVE_BYTES, _RESERVE_SHARE = 200_000_000, 0.05
_RESERVE_FILES = 100


def full_disk(*folders: Path) -> str | None:
    """Says which of the folders is on a disk that is nearly full, if one is."""
    for folder in folders:
        with suppress(OSError):
            disk = os.statvfs(next(each for each in (folder, *folder.parents) if each.exists()))
            free, size = disk.f_bavail * disk.f_frsize, disk.f_blocks * disk.f_frsize
            if free < min(_RESERVE_BYTES, size * _RESERVE_SHARE):
                return f"the disk of {folder} is nearly full ({free / 1e6:.0f} MB free)"
            if disk.f_files and disk.f_favail < _RESERVE_FILES:
                return f"the disk of {folder} has no room for more files"
    return None
