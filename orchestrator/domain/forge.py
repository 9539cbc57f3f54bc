"""What one repository needs of an issue tracker and of a code host. A forge is either, or both."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

from orchestrator.domain.errors import OrchestratorError

PullState = Literal["open", "merged", "closed"]


class ForgeError(OrchestratorError):
    """The forge refused, and will again until a person acts."""


class ForgeUnavailableError(ForgeError):
    """The forge is down, or limits our rate. A write may or may not have happened."""

    def __init__(self, message: str, retry_after_seconds: float = 0) -> None:
        super().__init__(message)
        self.retry_after_seconds = retry_after_seconds


@dataclass(frozen=True)
class Issue:
    number: int
    title: str
    body: str
    is_open: bool
    labels: frozenset[str]
    """In lower case."""
    updated_at: datetime


@dataclass(frozen=True)
class Labelling:
    id: int
    """Later ones have larger ids."""
    by: str
    at: datetime


@dataclass(frozen=True)
class Comment:
    id: int
    by: str
    body: str


@dataclass(frozen=True)
class PullRequest:
    number: int
    url: str
    state: PullState
    head: str
    """The commit at the tip of its branch."""
    has_conflict: bool = False
    is_blocked: bool = False
    """The base's protections do not allow a merge yet, or the forge is still working that out."""


@dataclass(frozen=True)
class Review:
    id: int
    by: str
    asks_for_changes: bool
    approves: bool


@dataclass(frozen=True)
class FailedCheck:
    name: str
    detail: str


class _Accounts(Protocol):
    def can_write(self, login: str) -> bool:
        """Whether this is a person with write access. A bot never is."""


class IssueTracker(_Accounts, Protocol):
    def labelled_issues(self, label: str) -> list[Issue]:
        """The open ones, oldest first, without pull requests."""

    def issue(self, number: int) -> Issue | None:
        """None if it is gone, or is a pull request."""

    def last_labelling(self, number: int, label: str) -> Labelling | None: ...

    def edited_since(self, issue: Issue, moment: datetime) -> bool:
        """Whether its title or body has changed since then."""

    def comments(self, number: int) -> list[Comment]:
        """Oldest first."""

    def add_comment(self, number: int, body: str) -> int: ...

    def edit_comment(self, comment_id: int, body: str) -> bool:
        """False if the comment has been deleted."""


class CodeHost(_Accounts, Protocol):
    def git_environment(self) -> dict[str, str]:
        """Variables with which git can reach the repository for the next few minutes."""

    def default_branch(self) -> str: ...

    def find_pull(self, branch: str) -> PullRequest | None:
        """The newest from this branch of this repository, in any state."""

    def open_pull(self, branch: str, base: str, title: str, body: str) -> PullRequest: ...
    def edit_pull(self, number: int, body: str) -> None: ...
    def pull(self, number: int) -> PullRequest: ...

    def reviews(self, number: int) -> list[Review]:
        """The submitted ones, oldest first. A dismissed one neither asks nor approves."""

    def review_text(self, number: int, review: Review) -> str:
        """Its body, and its comments with their files and lines."""

    def merge(self, number: int, head: str, message: str) -> str | None:
        """Merges it if its branch is still at `head`. Returns the forge's objection, if any."""

    def has_pending_checks(self, commit: str) -> bool: ...

    def failed_checks(self, commit: str) -> list[FailedCheck]:
        """Nothing while any check on the commit is still running."""
