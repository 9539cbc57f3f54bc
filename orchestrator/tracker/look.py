"""One look at each repository that is due."""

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
from orchestrator.tracker.issues import is_withdrawn, pass_on_answer, start_if_newly_labelled
from orchestrator.tracker.pulls import follow_pull
from orchestrator.tracker.watched import Watched

log = logging.getLogger(__name__)
# An issue's events can lag behind the issue, so a fresh change is looked at more than once.
_EVENTS_LAG = timedelta(minutes=5)


class Tracker:
    def __init__(self, repositories: Mapping[str, Watched], polls: Polls) -> None:
        self._repositories, self._polls = repositories, polls
        self._lock = threading.Lock()
        self._seen: dict[tuple[str, int], datetime] = {}
        self._complaints: dict[str, str] = {}

    def hasten(self) -> None:
        for forge in self._repositories:
            self._polls.hasten(forge)

    def look_if_due(self, worker_id: str) -> None:
        with self._lock:
            for forge, watched in self._repositories.items():
                with self._polls.turn(forge, worker_id) as is_mine:
                    if is_mine:
                        self._look_or_wait(forge, watched)

    def _look_or_wait(self, forge: str, watched: Watched) -> None:
        try:
            with self._going_on(forge):
                self._look(watched)
        except ForgeUnavailableError as error:
            self._complain(forge, f"{error} It will be tried again.")
            seconds = max(error.retry_after_seconds, watched.settings.retry_base_seconds)
            self._polls.put_off(forge, seconds)

    def _look(self, watched: Watched) -> None:
        issues = watched.forge.labelled_issues(watched.repository.label)
        for issue in issues:
            if self._seen.get((watched.name, issue.number)) != issue.updated_at:
                with self._going_on(f"Issue {issue.number} of {watched.name}"):
                    is_settled = start_if_newly_labelled(watched, issue)
                    if is_settled and datetime.now(UTC) - issue.updated_at > _EVENTS_LAG:
                        self._seen[watched.name, issue.number] = issue.updated_at
        labelled = {issue.number for issue in issues}
        for ticket_id in watched.links.watched():
            with self._going_on(ticket_id):
                _keep_in_step(watched, ticket_id, labelled)
            with self._going_on(f"The status comment of {ticket_id}"):
                report_status(watched, watched.links.get(ticket_id))
        watched.links.release_held(watched.repository.max_open_pulls)

    @contextmanager
    def _going_on(self, subject: str) -> Iterator[None]:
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


def _keep_in_step(watched: Watched, ticket_id: str, labelled: set[int]) -> None:
    """The link is read anew for each step, as the one before may have moved the ticket."""
    links = watched.links
    withdrawn = is_withdrawn(watched, links.get(ticket_id), labelled)
    # The pull request first: merging it closes the issue, which is then no reason to cancel.
    follow_pull(watched, links.get(ticket_id), withdrawn=withdrawn)
    link = links.get(ticket_id)
    if not withdrawn:
        pass_on_answer(watched, link)
    elif link.state.is_active or link.state is State.NEEDS_HUMAN:
        watched.backlog.cancel(ticket_id)
