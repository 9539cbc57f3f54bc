"""One commit, with all that is known about whether it is good."""

from dataclasses import dataclass
from enum import StrEnum, auto

from orchestrator.domain.command import CommandResult
from orchestrator.domain.proof import Comparison, Concern, ConcernKind, Proof, gravest_first
from orchestrator.domain.secrets import Id
from orchestrator.domain.verdict import Verdict


class AlsoFails(StrEnum):
    """Another commit on which a check fails the same way, so the candidate may not be to blame."""

    ON_BASE = auto()
    AS_DELIVERED = auto()
    """The check once passed on the delivered commit, so something outside git has changed."""


@dataclass(frozen=True)
class Candidate:
    commit: Id
    checks: tuple[CommandResult, ...] | None = None
    """What the acceptance commands did, up to the first that failed. None until they have run."""
    failed_tests: tuple[str, ...] = ()
    """The tests that failed in the last of those commands, where its reports name them."""
    flakes: tuple[Concern, ...] = ()
    fails_without_change: bool | None = None
    comparison: Comparison | None = None
    also_fails: AlsoFails | None = None
    is_under_review: bool = False
    """The stored reviewer's session is about this commit, so it may be resumed."""
    cut_from_review: tuple[str, ...] = ()
    """The files whose diff did not fit in the reviewer's prompt."""
    verdict_problems: tuple[str, ...] = ()
    """Why each review so far gave no valid verdict."""
    verdict: Verdict | None = None
    passed_over: tuple[Concern, ...] = ()
    """The findings of earlier reviews that the verdict drops, though they may still hold."""

    @property
    def concerns(self) -> list[Concern]:
        findings = self.verdict.grave if self.verdict else []
        return gravest_first(
            [
                *(self.comparison.concerns if self.comparison else ()),
                *self.flakes,
                *(Concern(ConcernKind.OPEN_FINDING, finding.account) for finding in findings),
                *self.passed_over,
            ]
        )

    @property
    def proof(self) -> Proof:
        allowed = {concern.kind.allows for concern in self.concerns}
        if Proof.DOUBTFUL in allowed:
            return Proof.DOUBTFUL
        is_shown = self.comparison and self.fails_without_change and self.is_approved
        return Proof.PROVEN if is_shown and Proof.UNPROVEN not in allowed else Proof.UNPROVEN

    @property
    def failed_check(self) -> CommandResult | None:
        return next((result for result in self.checks or () if not result.passed), None)

    @property
    def has_passed(self) -> bool:
        return self.checks is not None and self.failed_check is None

    @property
    def is_approved(self) -> bool:
        return self.verdict is not None and self.verdict.approve

    @property
    def is_rejected(self) -> bool:
        return self.verdict is not None and not self.verdict.approve
