"""Finds ticket files and reads their text."""

import stat
import sys
from pathlib import Path

from orchestrator.domain.errors import InputError
from orchestrator.intake import forms

MAX_TICKET_BYTES = 256 * 1024
MAX_EXPORT_BYTES = 64 * 1024 * 1024
MARKDOWN_SUFFIXES = (".md", ".markdown")
TABLE_SUFFIXES = (".csv", ".tsv")
JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
# Hidden files, and the lock files of Emacs and Word. Other backups end in another suffix.
_SKIPPED_PREFIXES = (".", "~$")


def find_ticket_files(path: Path) -> list[Path]:
    """The path itself or, for a folder, the ticket files directly in it."""
    try:
        if not path.is_dir():
            return [path]
        files = sorted(entry for entry in path.iterdir() if _is_ticket(entry))
    except OSError as error:
        raise _unreadable(path, error) from None
    if not files:
        raise InputError(
            f"{path}: the folder has no tickets. Put .md files directly in it, or name a file."
        )
    return files


def exports_in(folder: Path) -> list[Path]:
    found = (
        file for suffix in TABLE_SUFFIXES + JSON_SUFFIXES for file in folder.glob(f"*{suffix}")
    )
    return sorted(file for file in found if not file.name.startswith(_SKIPPED_PREFIXES))


def read_file(path: Path, limit: int) -> bytes:
    """Reads at most `limit` + 1 bytes, so that the caller can tell if the file is too large."""
    try:
        # Opening a FIFO would wait for a writer, and a device may never end.
        if not stat.S_ISREG(path.stat().st_mode):
            raise InputError(f"{path}: this is not a regular file. Save the ticket as a .md file.")
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise _unreadable(path, error) from None


def read_stdin(limit: int) -> bytes:
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError(
            "- reads stdin, and nothing is piped in. Pipe a ticket in, or name a file."
        )
    return sys.stdin.buffer.read(limit + 1)


def check_size(size: int, source: str) -> None:
    if size > MAX_TICKET_BYTES:
        raise InputError(
            f"{source}: the ticket is too large; the limit is {MAX_TICKET_BYTES // 1024} KiB. "
            "Put long logs or data in the repository and name them in the ticket."
        )


def _is_ticket(entry: Path) -> bool:
    return (
        (entry.suffix.lower() in MARKDOWN_SUFFIXES or bool(forms.TASK_FILE.fullmatch(entry.name)))
        and entry.stem.lower() != "readme"
        and not entry.name.startswith(_SKIPPED_PREFIXES)
        and not entry.is_dir()
    )


def _unreadable(path: Path, error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError(f"{path}: no such file or folder. Check the path.")
    return InputError(
        f"{path}: cannot be read ({error.strerror}). Check the path and its permissions."
    )
