"""Reads and writes in a folder that the agent controls, where any name may be a link."""

import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
# Opening a named pipe would otherwise wait for its writer.
_FILE = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
_MAX_DEPTH = 16


def is_plain_path(path: str) -> bool:
    """Whether the path stays in its folder, and out of any `.git`."""
    return not {"", ".", "..", ".git"}.intersection(path.lower().split("/"))


class UntrustedFolder:
    """Accesses a folder without following symlinks. Anything but a regular file is missing."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def read(self, path: str, max_bytes: int = 64_000_000) -> bytes:
        """Returns the file's content, or b"" if it is missing or longer than `max_bytes`."""
        with suppress(OSError), self._open(path) as file:
            if os.fstat(file.fileno()).st_size <= max_bytes:
                return file.read()
        return b""

    def version(self, path: str) -> tuple[int, ...]:
        """Returns a value that changes whenever the file is written."""
        with suppress(OSError), self._open(path) as file:
            facts = os.fstat(file.fileno())
            return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns
        return ()

    def files(self, folder: str = "", depth: int = _MAX_DEPTH) -> list[str]:
        """The files under the folder, each by its whole path."""
        found = []
        with suppress(OSError), self._entered(folder) as handle, os.scandir(handle) as entries:
            for entry in entries:
                path = f"{folder}/{entry.name}".removeprefix("/")
                if entry.is_file(follow_symlinks=False):
                    found.append(path)
                elif depth and entry.is_dir(follow_symlinks=False):
                    found += self.files(path, depth - 1)
        return sorted(found)

    def copy(self, path: str, target: Path) -> bool:
        """Copies the file to `target`. Returns False if it is missing, and raises a write error."""
        try:
            source = self._open(path)
        except OSError:
            return False
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished = target.with_name("unfinished")
        with source, unfinished.open("wb") as copy:
            shutil.copyfileobj(source, copy)
            copy.flush()
            # The mtime is kept, since git uses an index's mtime to tell which entries may be stale.
            written = os.fstat(source.fileno()).st_mtime_ns
            os.utime(unfinished, ns=(written, written))
        unfinished.replace(target)
        return True

    def write(self, path: str, content: bytes) -> None:
        """Writes the file, replacing any symlink at its path or on the way to it."""
        folder, _, name = path.rpartition("/")
        with self._entered(folder, create=True) as handle:
            with suppress(FileNotFoundError):
                os.unlink(name, dir_fd=handle)
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
            with os.fdopen(os.open(name, flags, 0o644, dir_fd=handle), "wb") as file:
                file.write(content)

    def remove(self, path: str) -> None:
        folder, _, name = path.rpartition("/")
        with suppress(OSError), self._entered(folder) as handle:
            os.unlink(name, dir_fd=handle)

    def set_executable(self, path: str, is_executable: bool) -> bool:
        """Sets or clears the file's executable bits, and returns whether that changed the file."""
        with suppress(OSError), self._open(path) as file:
            mode = stat.S_IMODE(os.fstat(file.fileno()).st_mode)
            if bool(mode & stat.S_IXUSR) != is_executable:
                os.fchmod(file.fileno(), mode | 0o111 if is_executable else mode & ~0o111)
                return True
        return False

    def _open(self, path: str) -> IO[bytes]:
        folder, _, name = path.rpartition("/")
        with self._entered(folder) as handle:
            opened = os.open(name, _FILE, dir_fd=handle)
        if not stat.S_ISREG(os.fstat(opened).st_mode):
            os.close(opened)
            raise FileNotFoundError(path)
        return os.fdopen(opened, "rb")

    @contextmanager
    def _entered(self, folder: str, *, create: bool = False) -> Iterator[int]:
        if folder and not is_plain_path(folder):
            raise FileNotFoundError(folder)
        handle = os.open(self._root, _FOLDER)
        try:
            for name in filter(None, folder.split("/")):
                if create:
                    with suppress(OSError):
                        os.unlink(name, dir_fd=handle)  # a real folder stays
                    with suppress(FileExistsError):
                        os.mkdir(name, dir_fd=handle)
                outer, handle = handle, os.open(name, _FOLDER, dir_fd=handle)
                os.close(outer)
            yield handle
        finally:
            os.close(handle)
