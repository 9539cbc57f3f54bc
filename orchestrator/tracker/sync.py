"""Syncs each repository that is due."""

import logging
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from orchestrator.domain.errors import EffectInProgressError, InputError
from orchestrator.domain.forge import ForgeError, ForgeUnavailableError
from orchestrator.domain.ticket import State
from orchestrator.store.polls import Polls
from orchestrator.tracker.comments import report_status
from orchestrator.tracker.context import RepoContext
from orchestrator.tracker.issues import is_withdrawn, pass_on_answer, start_if_newly_labelled
from orchestrator.tracker.pulls import follow_pull

log = logging.getLogger(__name__)
# An issue's events can lag behind the issue, so a fresh change is looked at more than once.
_EVENTS_LAG = timedelta(minutes=5)


class ForgeSync:
    def __init__(self, repositories: Mapping[str, RepoContext], polls: Polls) -> None:
        self._repositories, self._polls = repositories, polls
        self._lock = threading.Lock()
        self._seen: dict[tuple[str, int], datetime] = {}
        self._complaints: dict[str, str] = {}

    def hasten(self) -> None:
        for forge in self._repositories:
            self._polls.hasten(forge)

    def sync_if_due(self, worker_id: str) -> None:
        with self._lock:
            for forge, repo in self._repositories.items():
                with self._polls.turn(forge, worker_id) as is_mine:
                    if is_mine:
                        self._sync_or_wait(forge, repo)

    def _sync_or_wait(self, forge: str, repo: RepoContext) -> None:
        try:
            with self._logging_failures(forge):
                self._sync(repo)
        except ForgeUnavailableError as error:
            self._complain(forge, f"{error} It will be tried again.")
            seconds = max(error.retry_after_seconds, repo.app.settings.retry_base_seconds)
            self._polls.put_off(forge, seconds)

    def _sync(self, repo: RepoContext) -> None:
        issues = repo.issues.labelled_issues(repo.repository.label)
        for issue in issues:
            if self._seen.get((repo.name, issue.number)) != issue.updated_at:
                with self._logging_failures(f"Issue {issue.number} of {repo.name}"):
                    is_settled = start_if_newly_labelled(repo, issue)
                    if is_settled and datetime.now(UTC) - issue.updated_at > _EVENTS_LAG:
                        self._seen[repo.name, issue.number] = issue.updated_at
        labelled = {issue.number for issue in issues}
        for ticket_id in repo.links.watched():
            with self._logging_failures(ticket_id):
                _keep_in_step(repo, ticket_id, labelled)
            with self._logging_failures(f"The status comment of {ticket_id}"):
                report_status(repo, repo.links.get(ticket_id))
        repo.links.release_held(repo.repository.max_open_pulls)

    @contextmanager
    def _logging_failures(self, subject: str) -> Iterator[None]:
        """One locked issue or one clash of ids must not hold up the others."""
        try:
            yield
        except ForgeUnavailableError:
            raise
        except (ForgeError, InputError, EffectInProgressError) as error:
            self._complain(subject, str(error))
        else:
            self._complaints.pop(subject, None)

    def _complain(self, subject: str, message: str) -> None:
        if self._complaints.get(subject) != message:
            log.warning("%s: %s", subject, message)
        self._complaints[subject] = message


def _keep_in_step(repo: RepoContext, ticket_id: str, labelled: set[int]) -> None:
    """The link is read anew for each step, as the one before may have moved the ticket."""
    links = repo.links
    withdrawn = is_withdrawn(repo, links.get(ticket_id), labelled)
    # The pull request first: merging it closes the issue, which is then no reason to cancel.
    follow_pull(repo, links.get(ticket_id), withdrawn=withdrawn)
    link = links.get(ticket_id)
    if not withdrawn:
        pass_on_answer(repo, link)
    elif link.state.is_active or link.state is State.NEEDS_HUMAN:
        repo.app.cancel(ticket_id)
