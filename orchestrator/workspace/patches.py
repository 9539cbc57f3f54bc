"""The patch between two commits, kept on disk since deleting a huge file makes a huge patch."""

import codecs
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import IO

from orchestrator.domain import diffs
from orchestrator.workspace.git import Git

_PLAIN_DIFF = ("-r", "-M", "--no-ext-diff", "--no-textconv", "--no-color")
_BLOCK_BYTES = 1 << 20
# A sample this large holds any header, and enough lines to tell text from binary.
_SAMPLE_BYTES = 120_000


@dataclass(frozen=True)
class FilePatch:
    """One file's part of a patch. It can be read for as long as the patch is open."""

    header: diffs.Header
    added: int
    removed: int
    size: int
    _offset: int
    _file: IO[bytes]

    @property
    def path(self) -> str:
        return self.header.path

    def fits(self, limit: int) -> bool:
        """Whether `start(limit)` returns this file's whole patch. A header is never cut."""
        return self.size <= max(limit, self.header.size)

    def start(self, limit: int) -> str:
        """Returns about the first `limit` bytes, as a patch that parses and says if it is cut."""
        text = self.read(max(limit, self.header.size))
        return text if self.fits(limit) else diffs.cut_short(text, self.added, self.removed)

    def read(self, limit: int) -> str:
        self._file.seek(self._offset)
        return self._file.read(min(limit, self.size)).decode(errors="replace")

    def blocks(self) -> Iterator[str]:
        """Yields this file's whole patch, one block at a time."""
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        for done in range(0, self.size, _BLOCK_BYTES):
            self._file.seek(self._offset + done)
            yield decoder.decode(self._file.read(min(_BLOCK_BYTES, self.size - done)))


@dataclass(frozen=True)
class Patch:
    files: list[FilePatch]
    stat: str

    def shares(self, limit: int) -> Iterator[tuple[FilePatch, int]]:
        """Divides about `limit` bytes among the files. Generated files get what the rest leave."""
        for generated in (False, True):
            group = [file for file in self.files if file.header.is_generated is generated]
            share = diffs.fair_share([file.size for file in group], limit)
            limit -= sum(min(file.size, max(share, file.header.size)) for file in group)
            yield from ((file, share) for file in group)

    def shortened(self, limit: int) -> str:
        return "".join(file.start(share) for file, share in self.shares(limit))

    def whole(self) -> str:
        return "".join(block for file in self.files for block in file.blocks())


@contextmanager
def open_patch(
    git: Git, start: str, commit: str, paths: Sequence[str] = (), *, with_stat: bool = False
) -> Iterator[Patch]:
    """Git calls a file binary for a single NUL, but this patch shows mostly-text files as text."""

    @contextmanager
    def written(*options: str) -> Iterator[IO[bytes]]:
        # The system's temporary folder is avoided, since it is often in memory.
        with tempfile.TemporaryFile(dir=git.folder) as file:
            command = ("--literal-pathspecs", "diff-tree", "--patch", *_PLAIN_DIFF, *options)
            git.write_to(file, *command, start, commit, "--", *paths)
            yield file

    with written(*["--stat=100,70,100"] * with_stat) as file:
        stat, files = _index(file)
        if any(each.header.is_binary and each.header.status != "deleted" for each in files):
            with written("--text", "--irreversible-delete") as as_text:
                pairs = zip(files, _index(as_text)[1], strict=True)
                files = [_with_hidden_text(plain, forced, file) for plain, forced in pairs]
        yield Patch(files, "\n".join(line.strip() for line in stat.strip().split("\n")))


def _index(file: IO[bytes]) -> tuple[str, list[FilePatch]]:
    """Splits a patch into the text before the first file and one `FilePatch` for each file."""
    file.seek(0)
    offsets, starts_line, files = [0], True, []
    lines: Counter[tuple[int, bytes]] = Counter()  # by their file's offset and their first byte
    # A line is read in pieces, since it may not fit in memory.
    while piece := file.readline(_BLOCK_BYTES):
        if starts_line and piece.startswith(b"diff --git "):
            offsets.append(file.tell() - len(piece))
        lines[offsets[-1], piece[:1]] += starts_line
        starts_line = piece.endswith(b"\n")
    offsets.append(file.tell())
    for offset, end in pairwise(offsets[1:]):
        file.seek(offset)
        header = diffs.read_header(file.read(min(end - offset, _SAMPLE_BYTES)))
        # The header's `---` and `+++` lines were counted too, if the patch has any lines.
        added, removed = (max(lines[offset, sign] - 1, 0) for sign in (b"+", b"-"))
        files.append(FilePatch(header, added, removed, end - offset, offset, file))
    file.seek(0)
    return file.read(offsets[1]).decode(errors="replace"), files


def _with_hidden_text(plain: FilePatch, forced: FilePatch, file: IO[bytes]) -> FilePatch:
    """If a "binary" file is text after all, adds its lines to the end of `file`."""
    if not (plain.header.is_binary and diffs.is_mostly_text(forced.read(_SAMPLE_BYTES))):
        return plain
    offset = file.seek(0, 2)
    size = sum(file.write(re.sub("\0+", "\u2400", block).encode()) for block in forced.blocks())
    return replace(forced, size=size, _offset=offset, _file=file)
