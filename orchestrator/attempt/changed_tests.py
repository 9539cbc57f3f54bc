"""Lists what a change did to tests, since weakening them is the easy way to pass a check."""

import re
from collections.abc import Iterator

from orchestrator.domain import diffs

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


def describe_test_changes(diff: str) -> list[str]:
    """A line for each test file that was touched, but for new ones that hold nothing odd."""
    lines = []
    for file in diffs.parse(diff):
        old_path, path = diffs.paths_of(file)
        added = [line.value[:_MAX_LINE] for hunk in file for line in hunk if line.is_added]
        removed = [line.value[:_MAX_LINE] for hunk in file for line in hunk if line.is_removed]
        status = {file.source_file: "added", file.target_file: "deleted"}.get(
            "/dev/null", "changed"
        )
        status = status if path == old_path else f"renamed from {old_path}"
        is_test = bool(_TEST_FILE.search(old_path) or _count(_INLINE_TEST, removed))
        configures = bool(_TEST_CONFIGURATION.search(path))
        details = list(_details(added, removed, is_test))
        if details or configures or (is_test and status != "added"):
            kind = "test configuration " if configures else ""
            lines.append("; ".join([f"{path}: {kind}{status}", *details]))
    return lines


def _details(added: list[str], removed: list[str], is_test: bool) -> Iterator[str]:
    if (skips := _count(_SKIP, added) - _count(_SKIP, removed)) > 0:
        yield f"{skips} skip marker(s) added"
    if is_test:
        if gone := sorted(_names(removed) - _names(added)):
            yield f"tests removed or renamed: {', '.join(gone[:20])}"
        if changed := _count(_ASSERTION, removed):
            yield f"{changed} assertion(s) removed or changed, {_count(_ASSERTION, added)} added"


def _names(lines: list[str]) -> set[str]:
    return {match[1] or match[2] for match in map(_TEST_NAME.search, lines) if match}


def _count(pattern: re.Pattern[str], lines: list[str]) -> int:
    """Lines that were commented out do not count."""
    live = (line for line in lines if not line.lstrip().startswith(("# ", "//")))
    return sum(bool(pattern.search(line)) for line in live)
