"""Chooses a ticket's diff, reads it into coloured lines, and puts each finding at its line."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePosixPath

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_for_filename
from pygments.token import Comment, Keyword, Name, Number, String, _TokenType, is_token_subtype
from unidiff.patch import Hunk, PatchedFile

from orchestrator.core import Orchestrator, handover
from orchestrator.domain import diffs
from orchestrator.domain.errors import OrchestratorError, on_page
from orchestrator.domain.report import TicketReport
from orchestrator.domain.ticket import Kind
from orchestrator.domain.verdict import Finding
from orchestrator.domain.views import TicketView

_KINDS = {"+": "added", "-": "removed", " ": "context"}
_CUT = re.compile(r"cut short(?:: ([\d,]+) lines added and ([\d,]+) removed)?")
_MAX_COLOURED_LINES = 5000
_MAX_BYTES, _MAX_BYTES_OF_ONE_FILE = 300_000, 2_000_000
# Some lexers take quadratic time on a long line.
_MAX_LINE_LENGTH = 500

Span = tuple[str, str]
"""A CSS class, which may be empty, and its text."""

_CLASSES = {
    "comment": [Comment],
    "keyword": [Keyword],
    "string": [String],
    "constant": [Number, Name.Constant, Name.Builtin],
    "name": [Name.Function, Name.Class, Name.Decorator, Name.Tag],
}


@dataclass
class DiffLine:
    kind: str
    spans: list[Span]
    old: int | None = None
    new: int | None = None
    findings: list[Finding] = field(default_factory=list)


@dataclass
class DiffFile:
    path: str
    lines: list[DiffLine]
    added: int
    removed: int
    is_cut: bool
    findings: list[Finding] = field(default_factory=list)
    """The reviewer's findings about lines of this file that the diff does not show."""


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
    path, facts = diffs.paths_of(file)[1], [line.strip() for line in (file.patch_info or [])[1:]]
    lines = [_note(fact) for fact in facts if not fact.startswith("index ")]
    is_short = sum(map(len, file)) <= _MAX_COLOURED_LINES
    for hunk in file:
        lines += [_note(str(hunk).partition("\n")[0]), *_lines(hunk, path if is_short else "")]
    cut = next(filter(None, map(_CUT.match, facts)), None)
    totals = [int(n.replace(",", "")) for n in cut.groups()] if cut and cut[1] else None
    added, removed = totals or (file.added, file.removed)
    return DiffFile(path, lines, added, removed, is_cut=bool(cut))


def _lines(hunk: Hunk, path: str) -> list[DiffLine]:
    old, new = (
        iter(highlighted(path, [line.value.rstrip("\r\n") for line in side]))
        for side in (hunk.source_lines(), hunk.target_lines())
    )
    # A hunk with mixed line endings shows its carriage returns, which may be the only change.
    endings = {line.value.endswith("\r\n") for line in hunk if line.line_type in _KINDS}
    lines = []
    for line in hunk:
        if line.line_type not in _KINDS:
            lines.append(_note(str(line).strip()))
            continue
        before, after = [] if line.is_added else next(old), [] if line.is_removed else next(new)
        kind, spans = _KINDS[line.line_type], after or before
        if len(endings) > 1 and line.value.endswith("\r\n"):
            spans = [*spans, ("comment", "␍")]
        lines.append(DiffLine(kind, spans, line.source_line_no, line.target_line_no))
    return lines


def _note(text: str) -> DiffLine:
    return DiffLine("note", [("", text)])


@dataclass(frozen=True)
class Changes:
    version: str = ""
    """Changes whenever the diff does, so that a polling page can tell that its copy is stale."""
    files: list[DiffFile] = field(default_factory=list)
    needs_git: bool = False
    """Whether the page must fetch the diff separately, since git may be slow or unreachable."""
    problem: str | None = None


def changes_of(ticket: TicketReport, known: str) -> Changes:
    """Calls no git, and leaves the files out if the page's version, `known`, is still current."""
    if ticket.kind is not Kind.CHANGE:
        return Changes()
    if ticket.kept_commit:
        return Changes(ticket.kept_commit, needs_git=True)
    shown = ascii((ticket.patch, ticket.verdict, ticket.commit))
    version = hashlib.sha256(shown.encode()).hexdigest()[:16]
    if ticket.commit and not ticket.patch:
        return Changes(f"git-{version}", needs_git=True)
    return Changes(version, [] if version == known else _files(ticket.patch, ticket))


def read_changes(app: Orchestrator, ticket: TicketView, path: str) -> Changes:
    """Reads the ticket's latest diff from git: the whole diff, or only the file at `path`."""
    limit, paths = (_MAX_BYTES_OF_ONE_FILE, [path]) if path else (_MAX_BYTES, [])
    try:
        return Changes(files=_files(handover(app, ticket.id).diff(limit, paths), ticket))
    except OrchestratorError as error:
        return Changes(problem=on_page(error))


def _files(patch: str, ticket: TicketView) -> list[DiffFile]:
    return annotated_diff(patch, ticket.verdict.findings if ticket.verdict else [])


def highlighted(path: str, lines: Sequence[str]) -> list[list[Span]]:
    """Colours lines in the language of `path`, all at once, since a string can span several."""
    lexer, source = _lexer(PurePosixPath(path).name), "".join(f"{line}\n" for line in lines)
    is_readable = lexer and all(len(line) <= _MAX_LINE_LENGTH for line in lines)
    tokens = list(lexer.get_tokens_unprocessed(source)) if lexer and is_readable else []
    if "".join(text for _, _, text in tokens) != source:  # a diff must show each character
        return [[("", line)] for line in lines]
    coloured: list[list[Span]] = [[]]
    for _, kind, text in tokens:
        first, *others = ((_class_of(kind), part) for part in text.split("\n"))
        coloured[-1].append(first)
        coloured += ([span] for span in others)
    return [[span for span in line if span[1]] for line in coloured[:-1]]


@lru_cache(1000)
def _lexer(name: str) -> Lexer | None:
    found = find_lexer_class_for_filename(name)
    return found() if found else None


@lru_cache
def _class_of(kind: _TokenType) -> str:
    for name, parents in _CLASSES.items():
        if any(is_token_subtype(kind, parent) for parent in parents):
            return name
    return ""
