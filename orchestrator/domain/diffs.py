"""Git's patches, file by file, so that one long file cannot push the others out."""

import codecs
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from unidiff.errors import UnidiffParseError
from unidiff.patch import PatchedFile, PatchInfo, PatchSet

_FILE_START = re.compile(r"^(?=diff --git )", re.MULTILINE)
_GENERATED_NAME = re.compile(
    r"([.-]lock(file|b|\.\w+)?|go\.sum|shrinkwrap\.json|\.resolved|\.(min\.\w+|map|snap|svg)"
    r"|[._](pb2?|g|gen|generated)\.\w+)$|(^|/)(dist|vendor|generated|__generated__)/"
)
_GENERATED_MARK = re.compile(r"@generated|auto-?generated|DO NOT EDIT", re.IGNORECASE)
_NOT_TEXT = re.compile("[\x01-\x08\x0e-\x1a\ufffd]")


@dataclass(frozen=True)
class FilePatch:
    path: str
    whole: str
    shown: str
    """As much of it as there is room for. It still parses."""


def parse(patch: str) -> list[PatchedFile]:
    """A file whose patch is damaged, as by an earlier release's cut, is listed without lines."""
    files: list[PatchedFile] = []
    for text in _split(patch):
        try:
            files += PatchSet(text)[-1:]
        except UnidiffParseError:
            with suppress(UnidiffParseError):
                files += PatchSet(text.partition("\n")[0] + "\ncut short\n")[-1:]
    return files


def cut(patch: str, limit: int) -> list[FilePatch]:
    """Shares out about `limit` characters. Generated files come last, and get what is left."""
    files = [(_path_in(text), text) for text in _split(patch)]
    patches: list[FilePatch] = []
    for generated in (False, True):
        group = [(path, text) for path, text in files if _is_generated(path, text) is generated]
        room = limit - sum(len(each.shown) for each in patches)
        share = _fair_share([len(text) for _, text in group], room)
        patches += [FilePatch(path, text, _start_of(text, share)) for path, text in group]
    return patches


def with_hidden_text(patch: str, as_text: str) -> str:
    """The patch, with the lines that `as_text` has for "binary" files that are text after all."""
    texts = []
    for plain, forced in zip(_split(patch), _split(as_text), strict=True):
        lines = forced.partition("\n@@")[2].replace("\0", "")
        is_text = len(_NOT_TEXT.findall(lines[:100_000])) < len(lines[:100_000]) / 20
        is_hidden = is_text and "\nBinary files " in plain
        texts.append(re.sub("\0+", "\u2400", forced) if is_hidden else plain)
    return "".join(texts)


def changed_lines(patch: str) -> Counter[tuple[str, str]]:
    """How often each line was added or removed, by its file. A line starts with its sign."""
    return Counter(
        (paths_of(file)[1], str(line).rstrip())
        for file in parse(patch)
        for hunk in file
        for line in hunk
        if (line.is_added or line.is_removed) and line.value.strip()
    )


def paths_of(file: PatchedFile) -> tuple[str, str]:
    """Its path before and after. A file that was added or deleted has the one path twice."""
    named = [name for name in (file.source_file, file.target_file) if name != "/dev/null"]
    return _plain_path(named[0]), _plain_path(named[-1])


def _split(patch: str) -> list[str]:
    return list(filter(None, _FILE_START.split(patch)))


def _path_in(text: str) -> str:
    (file,) = parse(text.partition("\n@@")[0] + "\n")
    return paths_of(file)[1]


def _is_generated(path: str, text: str) -> bool:
    return bool(_GENERATED_NAME.search(path) or _GENERATED_MARK.search(text[:1000]))


def _fair_share(sizes: list[int], room: int) -> int:
    """The most that any one gets, if the longest give way."""
    for done, size in enumerate(sorted(sizes)):
        if size > (share := room // (len(sizes) - done)):
            return share
        room -= size
    return max(sizes, default=0)


def _plain_path(written: str) -> str:
    """Git writes `a/` or `b/` in front, and unusual names in quotes, with C's escapes."""
    if written.startswith('"'):
        unescaped = codecs.decode(
            written[1:-1].encode(errors="replace"), "unicode_escape", "replace"
        )
        written = unescaped.encode("latin-1", "replace").decode(errors="replace")
    return written[2:]


def _start_of(text: str, limit: int) -> str:
    if len(text) <= limit or "\n@@" not in text:
        return text
    (file,) = parse(text)
    note = f"cut short: {file.added:,} lines added and {file.removed:,} removed in all\n"
    for hunk in file:
        hunk[:] = [line for line in hunk if (limit := limit - len(line.value) - 1) >= 0]
        hunk.source_length, hunk.target_length = len(hunk.source), len(hunk.target)
    file[:] = filter(None, file)
    file.patch_info = PatchInfo([*(file.patch_info or ()), note])
    return str(file)
