"""Reads a unified diff into numbered lines, and puts each finding at its line."""

import codecs
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from orchestrator.domain.verdict import Finding

_HUNK = re.compile(r"@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@")
_KINDS = {"+": "added", "-": "removed", " ": "context"}
_NEW_NAME = re.compile(r' ("b/.*"|b/.*)$')


@dataclass
class DiffLine:
    kind: str
    text: str
    old: int | None = None
    new: int | None = None
    findings: list[Finding] = field(default_factory=list)


@dataclass
class DiffFile:
    path: str
    lines: list[DiffLine] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """Those about lines that the diff does not show."""

    def count(self, kind: str) -> int:
        return sum(line.kind == kind for line in self.lines)


def annotated_diff(patch: str, findings: Sequence[Finding]) -> list[DiffFile]:
    files = _parse(patch)
    for finding in findings:
        # A reviewer may give the path with `./` or the workspace in front.
        named = [file for file in files if f"/{finding.file}".endswith(f"/{file.path}")]
        if file := max(named, key=lambda file: len(file.path), default=None):
            line = next((line for line in file.lines if line.new == finding.line), None)
            (line or file).findings.append(finding)
    return files


def _parse(patch: str) -> list[DiffFile]:
    files: list[DiffFile] = []
    old = new = 0
    in_hunk = False
    for text in patch.split("\n"):
        if text.startswith("diff --git "):
            name = _NEW_NAME.search(text)
            files.append(DiffFile(_path(name[1]) if name else text))
            in_hunk = False
        elif not files or not text:
            continue
        elif hunk := _HUNK.match(text):
            old, new, in_hunk = int(hunk[1]), int(hunk[2]), True
            files[-1].lines.append(DiffLine("note", text))
        elif in_hunk and (kind := _KINDS.get(text[0])):
            in_old, in_new = kind != "added", kind != "removed"
            numbers = old if in_old else None, new if in_new else None
            files[-1].lines.append(DiffLine(kind, text.removesuffix("\r"), *numbers))
            old, new = old + in_old, new + in_new
        elif text.startswith(("+++ b/", '+++ "b/')):
            files[-1].path = _path(text[4:].removesuffix("\t"))
        elif not text.startswith(("index ", "--- ", "+++ ")):
            files[-1].lines.append(DiffLine("note", text))
    return files


def _path(written: str) -> str:
    """Git writes unusual names in quotes, with C's escapes."""
    if written.startswith('"') and written.endswith('"'):
        unescaped = codecs.decode(
            written[1:-1].encode(errors="replace"), "unicode_escape", "replace"
        )
        written = unescaped.encode("latin-1", "replace").decode(errors="replace")
    return written.removeprefix("b/")
