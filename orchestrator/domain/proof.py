"""How far the evidence bears a change out, in one word, and the facts behind that word."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from orchestrator.domain.command import CommandResult
from orchestrator.domain.text import one_line

_MAX_NAMES = 10


class Proof(StrEnum):
    """The members are in the order in which people should look at tickets."""

    DOUBTFUL = auto()
    UNPROVEN = auto()
    PROVEN = auto()


class ConcernKind(StrEnum):
    """docs/proof.md says what each means."""

    BASE_TESTS_FAIL = auto()
    TESTS_SKIPPED = auto()
    TESTS_MISSING = auto()
    NO_TEST_RAN = auto()
    FAILURES_IGNORED = auto()
    FLAKY = auto()
    OPEN_FINDING = auto()
    FINDING_OVERRULED = auto()

    NO_CHECK = auto()
    PASSES_WITHOUT_CHANGE = auto()
    FAILS_ONLY_TO_LOAD = auto()
    NOT_COMPARED = auto()
    FEWER_TESTS = auto()
    EARLIER_DOUBT = auto()

    TESTS_REPLACED = auto()
    EARLIER_FINDING = auto()
    FAILS_WITHOUT_NEW_TESTS = auto()
    NO_REPORT = auto()

    @property
    def allows(self) -> Proof:
        """The best proof that a change with this concern can have."""
        if self in _REMARKS:
            return Proof.PROVEN
        return Proof.UNPROVEN if self in _GAPS else Proof.DOUBTFUL


_GAPS = {
    ConcernKind.NO_CHECK,
    ConcernKind.PASSES_WITHOUT_CHANGE,
    ConcernKind.FAILS_ONLY_TO_LOAD,
    ConcernKind.NOT_COMPARED,
    ConcernKind.FEWER_TESTS,
    ConcernKind.EARLIER_DOUBT,
}
_REMARKS = {
    ConcernKind.TESTS_REPLACED,
    ConcernKind.EARLIER_FINDING,
    ConcernKind.FAILS_WITHOUT_NEW_TESTS,
    ConcernKind.NO_REPORT,
}


@dataclass(frozen=True)
class Concern:
    kind: ConcernKind
    detail: str


@dataclass(frozen=True)
class OtherRun:
    """A run of the check on other files than the commit's, as the reviewer is shown it."""

    title: str
    results: tuple[CommandResult, ...]


@dataclass(frozen=True)
class Comparison:
    """What the check showed when it also ran without the change, and with the base's tests."""

    concerns: tuple[Concern, ...] = ()
    runs: tuple[OtherRun, ...] = ()
    test_files: tuple[str, ...] = ()
    """The changed files that hold tests, or that say how tests run."""


def gravest_first(concerns: Sequence[Concern]) -> list[Concern]:
    return sorted(dict.fromkeys(concerns), key=lambda each: list(Proof).index(each.kind.allows))


def listed(names: Collection[str]) -> str:
    """Names the first few tests or files, and counts the rest."""
    shown = ", ".join(one_line(name, 200) for name in sorted(names)[:_MAX_NAMES])
    return f"{shown} and {len(names) - _MAX_NAMES} more" if len(names) > _MAX_NAMES else shown
