"""What one repository needs of an issue tracker and of a code host. A forge is either, or both."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import Literal, Protocol

from orchestrator.domain.errors import OrchestratorError
from orchestrator.domain.text import clip, fenced

PullState = Literal["open", "merged", "closed"]
COMMAND = re.compile(r"\s*/orchestrator(?![\w/-])[:,]?", re.IGNORECASE)
"""Starts a comment or a review that asks for a follow-up."""
_MAX_CI_OUTPUT, _MAX_CI_DETAILS = 20_000, 5
_MARK = re.compile(r"<!-- orchestrator:(\S+) -->")


class ForgeError(OrchestratorError):
    """The forge refused, and will again until a person acts."""


class ForgeUnavailableError(ForgeError):
    """The forge is down, or limits our rate. A write may or may not have happened."""

    def __init__(self, message: str, retry_after_seconds: float = 0) -> None:
        super().__init__(message)
        self.retry_after_seconds = retry_after_seconds


class Milestone(StrEnum):
    """How far an issue's ticket has come, in order."""

    STARTED = auto()
    DELIVERED = auto()
    MERGED = auto()


@dataclass(frozen=True)
class Person:
    login: str
    """As people know them. Empty for a deleted account."""
    id: str = ""
    """For a forge that looks accounts up by something else."""


@dataclass(frozen=True)
class Issue:
    id: str
    """It never changes, and no other issue that this tracker returns has it."""
    name: str
    """As people write it, such as `#12` or `SHOP-12`."""
    url: str
    title: str
    body: str
    """In Markdown."""
    is_open: bool
    labels: frozenset[str]
    """In lower case."""
    updated_at: datetime
    restarts_only: bool = False
    """It has the label but is outside the query, which a move to "In Progress" can cause."""
    is_confidential: bool = False
    """The tracker shows it to fewer people than its other issues, so its words stay there."""


@dataclass(frozen=True)
class Labelling:
    """Who asked for an issue to be worked, and when."""

    id: int
    """Later ones have larger ids. With 0 an issue is started once, and never again."""
    by: Person
    at: datetime


@dataclass(frozen=True)
class Comment:
    id: str
    order: int
    """Later comments on one issue have larger ones."""
    by: Person
    body: str
    mark: str | None = None
    """What it was posted with, if it is the orchestrator's own. A token may be a person's too."""
    place: str | None = None
    """`path:line`, or the path alone, if it is about a pull request's diff."""
    review_id: int | None = None
    """The review that it came with, if that is known."""


@dataclass(frozen=True)
class PullRequest:
    number: int
    url: str
    state: PullState
    head: str
    """The commit at the tip of its branch."""
    has_conflict: bool = False
    """False while the forge is still working that out."""
    is_blocked: bool = False
    """The base's protections do not allow a merge yet, or the forge is still working that out."""
    base: str = ""
    """The branch that it would be merged into. People can change that."""
    merge_commit: str | None = None
    """Once it is merged, the commit that the base was moved to."""

    def merged_elsewhere(self, base: str) -> str:
        return f"{self.url} was merged into {self.base}, and not into its base, {base}."


@dataclass(frozen=True)
class Review:
    id: int
    by: Person
    asks_for_changes: bool
    approves: bool
    body: str = ""


@dataclass(frozen=True)
class Check:
    """The latest run of a CI job on a commit, or the latest status under one name."""

    name: str
    state: Literal["pending", "failed", "passed"]
    """What no change to the code would cure, such as a cancelled job, has not failed."""
    detail: str = ""
    id: str = ""
    """For `failure_detail` to find more by."""
    running_since: datetime | None = None
    """Only for a pending CI job. A status can stay pending for good, as a licence's does."""


class _Accounts(Protocol):
    def is_trusted(self, person: Person) -> bool:
        """Whether they have write access, or where there is none, are named in the settings."""


class IssueTracker(_Accounts, Protocol):
    """It is made for one repository's table in the settings, and knows its label or query."""

    def wanted_issues(self) -> list[Issue]:
        """The open ones that have the label or match the query, oldest first."""

    def issue(self, issue_id: str) -> Issue | None:
        """None if it is gone, or is a pull request. Also takes what `id_in` gives."""

    def id_in(self, url: str) -> str | None:
        """If that is the address of one of this tracker's issues."""

    def last_labelling(self, issue: Issue) -> Labelling | None:
        """None if there is no trace of one yet."""

    def edited_since(self, issue: Issue, moment: datetime) -> bool:
        """Whether its title or body has changed since then, or cannot be vouched for.

        A tracker that knows who made an edit may pass over those of trusted people.
        """

    def blockers(self, issue_id: str) -> list[Issue]:
        """The issues that it is blocked by, open or not."""

    def comments(self, issue_id: str) -> list[Comment]:
        """Oldest first."""

    def add_comment(self, issue_id: str, text: str, mark: str) -> str:
        """`text` is Markdown, and `mark` has letters, digits, `-` and `.`. Returns the id."""

    def edit_comment(self, issue_id: str, comment_id: str, text: str, mark: str) -> bool:
        """False if the comment has been deleted."""

    def advance(self, issue: Issue, milestone: Milestone) -> None:
        """Moves an open issue to that state, unless it is there. With no states, merged closes."""

    def problems_as_tracker(self) -> list[str]:
        """Tries each permission and setting that is needed, and changes nothing."""


class CodeHost(_Accounts, Protocol):
    def git_environment(self) -> dict[str, str]:
        """Variables with which git can reach the repository for the next few minutes."""

    def default_branch(self) -> str: ...

    def find_pull(self, branch: str) -> PullRequest | None:
        """The newest from this branch of this repository, in any state."""

    def open_pull(self, branch: str, base: str, title: str, body: str) -> PullRequest: ...
    def edit_pull(self, number: int, body: str, title: str | None = None) -> None: ...

    def pull(self, number: int) -> PullRequest:
        """One that was deleted counts as closed."""

    def reviews(self, number: int) -> list[Review]:
        """The submitted ones, oldest first. A dismissed one neither asks nor approves."""

    def pull_comments(self, number: int) -> list[Comment]:
        """Its conversation and the comments on its lines, but for drafts and resolved threads."""

    def add_pull_comment(self, number: int, text: str, mark: str) -> str: ...

    def merge(self, number: int, head: str, message: str) -> str | None:
        """Merges it if its branch is still at `head`. Returns the forge's objection, if any."""

    def checks(self, commit: str) -> list[Check]:
        """As many as the token can read."""

    def failure_detail(self, check: Check) -> str:
        """Its `detail`, with whatever else can be had, such as the failing part of its log."""

    def problems_as_host(self) -> list[str]:
        """Tries each permission that is needed, and changes nothing."""


def ci_output(host: CodeHost, failed: Sequence[Check]) -> str:
    """For the agent. Each check gets its share, and only the first few cost a download."""
    first, others = failed[:_MAX_CI_DETAILS], failed[_MAX_CI_DETAILS:]
    share = _MAX_CI_OUTPUT // len(first)
    parts = [f"{check.name}\n{clip(host.failure_detail(check), share)}" for check in first]
    parts += [clip(f"Also failed: {', '.join(c.name for c in others)}", 2000)] if others else []
    return fenced("\n\n".join(parts))


def marked(text: str, mark: str) -> str:
    """For a forge that keeps HTML comments, and does not show them."""
    return f"<!-- orchestrator:{mark} -->\n{text}"


def mark_in(body: str) -> str | None:
    return found[1] if (found := _MARK.match(body)) else None
