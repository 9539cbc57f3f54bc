"""Lists what a change did to tests, since weakening them is the easy way to pass a check."""

import re
import sys
from collections.abc import Iterator, Sequence

from orchestrator.domain import diffs
from orchestrator.workspace.patches import Patch

_TEST_FILE = re.compile(
    r"(^|/)(tests?|specs?|__tests__|testdata|__snapshots__)/"
    r"|(^|/)(test_[^/]*|tests?\.\w+)$|[._-](test|spec)\.\w+$|[a-z0-9](Tests?|Spec)\.\w+$"
)
_TEST_CONFIGURATION = re.compile(
    r"(^|/)((GNU)?[Mm]akefile|[Jj]ustfile|Taskfile\.\w+|Rakefile|Jenkinsfile|CMakeLists\.txt"
    r"|(conftest|noxfile|setup|sitecustomize|usercustomize)\.py|\.?(pytest|tox|mypy)\.(ini|toml)"
    r"|(pyproject|Cargo|nextest)\.toml|setup\.cfg|(package|composer|deno|tsconfig)\.json"
    r"|(jest|vitest|vite|playwright|cypress|karma)\.(conf|config|setup|workspace)\.\w+"
    r"|\.(mocharc.*|coveragerc|rspec|npmrc|gitattributes|gitlab-ci\.yml|travis\.yml)"
    r"|pom\.xml|phpunit\.xml.*|mix\.exs|build\.(sbt|rs)|[^/]*\.(mk|pth|gradle|gradle\.kts)"
    r"|[^/]*-pipelines\.yml)$|^\.(github/(workflows|actions)|circleci|buildkite|ci|cargo)/"
)
# Python looks in the current folder first, so a top-level module can shadow a test runner or a
# module of the standard library.
_TOP_MODULE = re.compile(r"(?:src/)?(\w+)(?:\.py|/__(?:init|main)__\.py)")
_RUNNERS = {"pytest", "_pytest", "pluggy", "coverage", "tox", "nox", *sys.stdlib_module_names}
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
_WORD = re.compile(r"[\w./-]+")
_MAX_LINE = 500
_MAX_EXAMINED_MB = 1


def is_test_file(path: str) -> bool:
    return bool(_TEST_FILE.search(path)) or path.rpartition("/")[2] == "conftest.py"


def describe_test_changes(patch: Patch, commands: Sequence[str]) -> list[str]:
    """Describes each changed file that holds tests or says how they run, except plain new tests.

    `commands` are the check's commands. A file that they name counts as test configuration.
    """
    named = {word.removeprefix("./") for word in _WORD.findall(" ".join(commands))}
    lines, only_long, limit = [], [], _MAX_EXAMINED_MB * 1_000_000
    for file in patch.files:
        old_path, path, text = file.header.old_path, file.path, file.start(limit)
        added = [line[:_MAX_LINE] for line in diffs.changed_lines(text, "+")]
        removed = [line[:_MAX_LINE] for line in diffs.changed_lines(text, "-")]
        status = file.header.status if path == old_path else f"renamed from {old_path}"
        is_test = bool(_TEST_FILE.search(old_path) or _count(_INLINE_TEST, removed))
        configures = any(map(_TEST_CONFIGURATION.search, {old_path, path}))
        configures = configures or (path in named and not is_test)
        details = list(_details(added, removed, is_test))
        module = _TOP_MODULE.fullmatch(path) if status != "changed" else None
        if module and module[1] in {*_RUNNERS, *named} - {"tests", "test"}:
            details.append(f"Python may now import this in place of the installed {module[1]}")
        caveat = [f"only the first {_MAX_EXAMINED_MB} MB of its diff was examined"]
        caveat = [] if file.fits(limit) else caveat
        if details or configures or (is_test and status != "added"):
            kind = "test configuration " if configures else ""
            lines.append("; ".join([f"{path}: {kind}{status}", *details, *caveat]))
        elif caveat:
            only_long.append("; ".join([f"{path}: {status}", *caveat]))
    # Files that are listed only for their size come last, so that they push no finding off the end
    # of the reviewer's list.
    return lines + only_long


def _details(added: list[str], removed: list[str], is_test: bool) -> Iterator[str]:
    if (skips := _count(_SKIP, added)) and (skips := skips - _count(_SKIP, removed)) > 0:
        yield f"{skips} skip marker(s) added"
    if is_test:
        if gone := sorted(_names(removed) - _names(added)):
            yield f"tests removed or renamed: {', '.join(gone[:20])}"
        if changed := _count(_ASSERTION, removed):
            yield f"{changed} assertion(s) removed or changed, {_count(_ASSERTION, added)} added"


def _names(lines: list[str]) -> set[str]:
    return {match[1] or match[2] for match in map(_TEST_NAME.search, lines) if match}


def _count(pattern: re.Pattern[str], lines: list[str]) -> int:
    """Counts the lines that match the pattern, except those that are commented out."""
    found = filter(pattern.search, lines)
    return sum(not line.lstrip().startswith(("# ", "//")) for line in found)
