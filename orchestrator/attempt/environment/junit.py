"""Reads the JUnit reports that a check's commands write into their checkout."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from junitparser import JUnitXml, JUnitXmlError, TestCase
from wcmatch import glob

from orchestrator.domain.check_run import Ran, Status
from orchestrator.domain.command import CommandResult
from orchestrator.domain.secrets import Secrets
from orchestrator.domain.text import one_line
from orchestrator.workspace.untrusted_folder import UntrustedFolder

_MAX_REPORT_MB = 100
_MAX_NAME = 1000
_GLOB_FLAGS = glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB
# An import inside a test's body is reported as a failure, though no assertion was reached.
_IMPORT_ERRORS = ("ImportError", "ModuleNotFoundError", "Cannot find module")


class Reports:
    """Make it before the first command: a report that is there already proves nothing."""

    def __init__(self, checkout: Path, patterns: Sequence[str], secrets: Secrets) -> None:
        self._checkout, self._patterns, self._secrets = checkout, patterns, secrets
        self._folder = UntrustedFolder(checkout)
        self._seen = self._versions()

    def after(self, result: CommandResult) -> Ran:
        """Adds to a command's result the tests of the reports that it has written."""
        before, self._seen = self._seen, self._versions()
        tests: dict[str, Status] | None = None
        occurrences, unreadable = Counter[str](), []
        for path in sorted(path for path, _ in self._seen.items() - before.items()):
            try:
                cases = list(_cases(self._folder.read(path, _MAX_REPORT_MB * 1_000_000)))
            except (SyntaxError, ValueError, LookupError, RecursionError, JUnitXmlError) as error:
                problem = f"is not JUnit XML of at most {_MAX_REPORT_MB} MB"
                unreadable.append(one_line(f"{path} {problem} ({error})", 400))
                continue
            tests = tests or {}
            for case in cases:
                # Tests may share a name, as the rows of a table do, and each of them counts.
                occurrences[name := self._name(case)] += 1
                number = f" #{occurrences[name]}" if occurrences[name] > 1 else ""
                tests[name + number] = _status(case)
        return Ran(result, tests, tuple(unreadable))

    def _versions(self) -> dict[str, tuple[int, ...]]:
        found = glob.glob(self._patterns, flags=_GLOB_FLAGS, root_dir=self._checkout)
        paths = (Path(path).as_posix() for path in found)
        return {path: version for path in paths if (version := self._folder.version(path))}

    def _name(self, case: TestCase) -> str:
        group, name = case.classname or "", case.name or ""
        whole = name if name.startswith(group) else f"{group}::{name}"
        # Each run of the check may have another folder, which some runners put into a name.
        return one_line(self._secrets.redact(whole.replace(f"{self._checkout}/", "")), _MAX_NAME)


def _cases(report: bytes) -> Iterator[TestCase]:
    suites = JUnitXml.fromstring(report)
    # Node's own runner puts tests outside any suite.
    yield from suites.iterchildren(TestCase)  # type: ignore[no-untyped-call]
    for suite in suites:
        yield from suite


def _status(case: TestCase) -> Status:
    if case.is_skipped:
        return Status.SKIPPED
    if case.is_error or any(
        (each.message or "").startswith(_IMPORT_ERRORS) for each in case.result
    ):
        return Status.ERROR
    return Status.FAILED if case.is_failure else Status.PASSED
