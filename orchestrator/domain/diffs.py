"""Git's patches, file by file, so that one long file cannot push the others out."""

import codecs
import re
from contextlib import suppress

from unidiff.errors import UnidiffParseError
from unidiff.patch import PatchedFile, PatchInfo, PatchSet

_FILE_START = re.compile(r"^(?=diff --git )", re.MULTILINE)


def parse(patch: str) -> list[PatchedFile]:
    """A file whose patch is damaged, as by an earlier release's cut, is listed without lines."""
    files: list[PatchedFile] = []
    for text in filter(None, _FILE_START.split(patch)):
        try:
            files += PatchSet(text)[-1:]
        except UnidiffParseError:
            with suppress(UnidiffParseError):
                files += PatchSet(text.partition("\n")[0] + "\ncut short\n")[-1:]
    return files


def cut(patch: str, limit: int) -> str:
    """A patch of about `limit` characters that still parses. The longest files give way."""
    texts = _FILE_START.split(patch)
    share, room = limit, limit
    for done, size in enumerate(sorted(map(len, texts))):
        share = room // (len(texts) - done)
        if size > share:
            break
        room -= size
    return "".join(text if len(text) <= share else _start_of(text, share) for text in texts)


def paths_of(file: PatchedFile) -> tuple[str, str]:
    """Its path before and after. A file that was added or deleted has the one path twice."""
    named = [name for name in (file.source_file, file.target_file) if name != "/dev/null"]
    return _plain_path(named[0]), _plain_path(named[-1])


def _plain_path(written: str) -> str:
    """Git writes `a/` or `b/` in front, and unusual names in quotes, with C's escapes."""
    if written.startswith('"'):
        unescaped = codecs.decode(
            written[1:-1].encode(errors="replace"), "unicode_escape", "replace"
        )
        written = unescaped.encode("latin-1", "replace").decode(errors="replace")
    return written[2:]


def _start_of(text: str, limit: int) -> str:
    (file,) = parse(text)
    note = f"cut short: {file.added:,} lines added and {file.removed:,} removed in all\n"
    for hunk in file:
        hunk[:] = [line for line in hunk if (limit := limit - len(line.value) - 1) >= 0]
        hunk.source_length, hunk.target_length = len(hunk.source), len(hunk.target)
    file[:] = filter(None, file)
    file.patch_info = PatchInfo([*(file.patch_info or ()), note])
    return str(file)
