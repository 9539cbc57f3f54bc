"""Git's patches, file by file, so that one long file cannot push the others out."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from unidiff.errors import UnidiffParseError
from unidiff.patch import PatchedFile, PatchSet

_FILE_START = re.compile(r"^(?=diff --git )", re.MULTILINE)
_HUNK_START = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@")
_GENERATED_NAME = re.compile(
    r"([.-]lock(file|b|\.\w+)?|go\.sum|shrinkwrap\.json|\.resolved|\.(min\.\w+|map|snap|svg)"
    r"|[._](pb2?|g|gen|generated)\.\w+)$|(^|/)(dist|vendor|generated|__generated__)/"
)
_GENERATED_MARK = re.compile(r"@generated|auto-?generated|DO NOT EDIT", re.IGNORECASE)
_NOT_TEXT = re.compile("[\x01-\x08\x0e-\x1a\ufffd]")


@dataclass(frozen=True)
class Header:
    old_path: str
    path: str
    status: Literal["added", "deleted", "changed"]
    is_binary: bool
    is_generated: bool
    size: int
    """The length of the header in bytes, up to the first hunk."""


def parse(patch: str) -> list[PatchedFile]:
    """A file whose patch is damaged, as when an earlier release cut it, is listed without lines."""
    files: list[PatchedFile] = []
    for text in filter(None, _FILE_START.split(patch)):
        try:
            files += PatchSet(text)[-1:]
        except UnidiffParseError:
            with suppress(UnidiffParseError):
                files += PatchSet(text.partition("\n")[0] + "\ncut short\n")[-1:]
    return files


def read_header(start: bytes) -> Header:
    """Reads the header from `start`, which holds the first bytes of one file's patch."""
    header = start[: start.find(b"\n@@") + 1 or None]
    (file,) = parse(header.decode(errors="replace"))
    old_path, path = paths_of(file)
    is_added, is_deleted = (name == "/dev/null" for name in (file.source_file, file.target_file))
    is_marked = _GENERATED_MARK.search(start[:1000].decode(errors="replace"))
    return Header(
        old_path,
        path,
        status="added" if is_added else "deleted" if is_deleted else "changed",
        is_binary=b"\nBinary files " in header,
        is_generated=bool(is_marked or _GENERATED_NAME.search(path)),
        size=len(header),
    )


def cut_short(start: str, added: int, removed: int) -> str:
    """Turns the start of one file's patch into a valid patch that notes the full line counts."""
    header, *hunks = re.split(r"(?<=\n)(?=@@ )", start[: start.rfind("\n") + 1])
    note = f"cut short: {added:,} lines added and {removed:,} removed in all"
    header = header.replace("\n--- ", f"\n{note}\n--- ", 1)
    return "".join([header, *hunks[:-1], *map(_recounted, hunks[-1:])])


def is_mostly_text(start: str) -> bool:
    """Whether the lines at the start of one file's patch are mostly text. NULs are ignored."""
    lines = start.partition("\n@@")[2].replace("\0", "")
    return len(_NOT_TEXT.findall(lines)) < len(lines) / 20


def fair_share(sizes: list[int], room: int) -> int:
    """Returns the one size to which the largest items must be cut, so that all fit in `room`."""
    for done, size in enumerate(sorted(sizes)):
        if size > (share := room // (len(sizes) - done)):
            return share
        room -= size
    return max(sizes, default=0)


def paths_of(file: PatchedFile) -> tuple[str, str]:
    """Returns a file's old and new path. An added or deleted file has the same path twice."""
    named = [name for name in (file.source_file, file.target_file) if name != "/dev/null"]
    return _plain_path(named[0]), _plain_path(named[-1])


def _plain_path(written: str) -> str:
    """Returns a path without git's `a/` or `b/` prefix, and without its quotes and C escapes."""
    if written.startswith('"'):
        unescaped = codecs.decode(
            written[1:-1].encode(errors="replace"), "unicode_escape", "replace"
        )
        written = unescaped.encode("latin-1", "replace").decode(errors="replace")
    return written[2:]


def _recounted(hunk: str) -> str:
    """Corrects the line counts in the header of a hunk whose end was cut off."""
    numbers = _HUNK_START.match(hunk)
    assert numbers
    # With `diff.suppressBlankEmpty`, an empty line of context has no space.
    context = len(re.findall(r"\n(?=[ \n])", hunk))
    before, after = context + hunk.count("\n-"), context + hunk.count("\n+")
    start = f"@@ -{numbers[1]},{before} +{numbers[2]},{after} @@"
    return start + hunk[numbers.end() :] if before or after else ""
