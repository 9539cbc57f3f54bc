"""Lists what a change did to tests, since weakening them is the easy way to pass a check."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_TEST_FILE = re.compile(
    r"(^|/)(tests?|specs?|__tests__|testdata|__snapshots__)/"
    r"|(^|/)(test_[^/]*|tests?\.\w+)$|[._-](test|spec)\.\w+$|[a-z0-9](Tests?|Spec)\.\w+$"
)
_TEST_CONFIGURATION = re.compile(
    r"(^|/)(conftest\.py|pytest\.ini|tox\.ini|(jest|vitest|playwright)\.config\.\w+|\.mocharc.*)$"
)
_TEST_NAME = re.compile(
    r"""\b(?:def|fn|func|void)\s+([Tt]est\w*)|\b(?:it|test)\s*\(?\s*["'`]([^"'`]+)["'`]"""
)
_SKIP = re.compile(
    r"\bmark\.(skip|xfail)|\b(pytest|unittest)\.(skip|xfail)|\bskipTest\b|@skip|expectedFailure"
    r"|\b(it|test|describe)\.(skip|only|todo)\b|\bx(it|describe|test)\(|\bt\.Skip|#\[ignore"
    r"|@(Disabled|Ignore)\b|--(deselect|ignore)\b|collect_ignore"
)
_ASSERTION = re.compile(r"\bassert|\bexpect\(|\braises\(|\bt\.(Error|Fatal)|\brequire\.|\.should\b")
_INLINE_TEST = re.compile(r"#\[(\w+::)?test\]")
_MAX_LINE = 500


@dataclass
class _FileDiff:
    path: str = ""
    old_path: str = ""
    status: str = "changed"
    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)


def describe_test_changes(diff: str) -> list[str]:
    """A line for each test file that was touched, but for new ones that hold nothing odd."""
    lines = []
    for file in _files(diff):
        is_test = bool(_TEST_FILE.search(file.old_path) or _count(_INLINE_TEST, file.removed))
        configures = bool(_TEST_CONFIGURATION.search(file.path))
        details = list(_details(file, is_test))
        if details or configures or (is_test and file.status != "added"):
            kind = "test configuration " if configures else ""
            lines.append("; ".join([f"{file.path}: {kind}{file.status}", *details]))
    return lines


def _details(file: _FileDiff, is_test: bool) -> Iterator[str]:
    if (skips := _count(_SKIP, file.added) - _count(_SKIP, file.removed)) > 0:
        yield f"{skips} skip marker(s) added"
    if is_test:
        if gone := sorted(_names(file.removed) - _names(file.added)):
            yield f"tests removed or renamed: {', '.join(gone[:20])}"
        if removed := _count(_ASSERTION, file.removed):
            added = _count(_ASSERTION, file.added)
            yield f"{removed} assertion(s) removed or changed, {added} added"


def _files(diff: str) -> list[_FileDiff]:
    files: list[_FileDiff] = []
    in_hunk = False
    for line in diff.split("\n"):
        if line.startswith("diff --git "):
            names = line.removeprefix("diff --git ")
            path = names[: len(names) // 2].strip('"').removeprefix("a/")
            files.append(_FileDiff(path, path))
            in_hunk = False
        elif line.startswith("@@"):
            in_hunk = True
        elif in_hunk and line.startswith(("+", "-")):
            (files[-1].added if line[0] == "+" else files[-1].removed).append(line[1:_MAX_LINE])
        elif line.startswith(("new file", "deleted file")):
            files[-1].status = "added" if line.startswith("new") else "deleted"
        elif line.startswith("rename from "):
            files[-1].old_path = line.removeprefix("rename from ")
            files[-1].status = f"renamed from {files[-1].old_path}"
        elif line.startswith("rename to "):
            files[-1].path = line.removeprefix("rename to ")
    return files


def _names(lines: list[str]) -> set[str]:
    return {match[1] or match[2] for match in map(_TEST_NAME.search, lines) if match}


def _count(pattern: re.Pattern[str], lines: list[str]) -> int:
    """Lines that were commented out do not count."""
    live = (line for line in lines if not line.lstrip().startswith(("# ", "//")))
    return sum(bool(pattern.search(line)) for line in live)
