"""Reads a unified diff into numbered lines, and puts each finding at its line."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from unidiff.patch import PatchedFile

from orchestrator.domain import diffs
from orchestrator.domain.verdict import Finding

_KINDS = {"+": "added", "-": "removed", " ": "context"}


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
    files = [_shown(file) for file in diffs.parse(patch)]
    for finding in findings:
        # A reviewer may give the path with `./` or the workspace in front.
        named = [file for file in files if f"/{finding.file}".endswith(f"/{file.path}")]
        if file := max(named, key=lambda file: len(file.path), default=None):
            line = next((line for line in file.lines if line.new == finding.line), None)
            (line or file).findings.append(finding)
    return files


def _shown(file: PatchedFile) -> DiffFile:
    facts = (line.strip() for line in (file.patch_info or [])[1:])
    lines = [DiffLine("note", fact) for fact in facts if not fact.startswith("index ")]
    for hunk in file:
        lines.append(DiffLine("note", str(hunk).partition("\n")[0]))
        for line in hunk:
            kind, text = _KINDS.get(line.line_type, "note"), str(line).rstrip("\r\n")
            lines.append(DiffLine(kind, text, line.source_line_no, line.target_line_no))
    return DiffFile(diffs.paths_of(file)[1], lines)
