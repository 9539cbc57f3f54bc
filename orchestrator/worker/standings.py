"""Keeps each ticket's `delivery` in step with what people do in its repository, using no model."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager

from orchestrator.attempt.base.landed_branch import current_base
from orchestrator.attempt.environment.context import committer_of
from orchestrator.core import Orchestrator
from orchestrator.domain.delivery import UNDECIDED
from orchestrator.domain.errors import DatabaseUnavailableError, OrchestratorError
from orchestrator.domain.forge import CodeHost
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.steering.watched import Watched, Watchlist
from orchestrator.worker.comparison import Comparison
from orchestrator.worker.complaints import Complaints
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.mirror import open_mirror

_WATCH_LANDED_DAYS = 90


class Standings:
    def __init__(self, app: Orchestrator, hosts: Mapping[str, CodeHost]) -> None:
        self._app, self._hosts = app, hosts
        self._watchlist = Watchlist(app.database, app.transitions)
        self._lock = threading.Lock()
        self._judged: dict[str, object] = {}
        """The facts by which each ticket was last judged. It is judged again when they change."""
        self._complaints = Complaints()

    def refresh(self) -> None:
        with self._lock:
            for repo, name in self._watchlist.bases_with_pending_work():
                with self._complaining_of(repo), self._mirror(repo, None) as clone:
                    current_base(clone, self._app.database, repo, name)
            # The list is read before the fetch, or new work would seem to be missing from the base.
            by_repo, days = defaultdict(list), _WATCH_LANDED_DAYS + self._app.settings.keep_days
            for each in self._watchlist.read(days * DAY_SECONDS):
                by_repo[each.ticket.repo].append(each)
            for repo, watched in by_repo.items():
                host = self._hosts.get(watched[0].ticket.forge or "")
                with self._complaining_of(repo), self._mirror(repo, host) as clone:
                    self._compare(clone, repo, watched)

    def _compare(self, clone: Clone, repo: str, watched: list[Watched]) -> None:
        names = {each.ticket.base for each in watched}
        bases = {name: current_base(clone, self._app.database, repo, name) for name in names}
        heads = clone.branches().heads
        for each in watched:
            if (base := bases[each.ticket.base]) is None:
                continue
            head = heads.get(each.ticket.branch)
            comparison = Comparison(clone, self._watchlist, each, base, head)
            facts = base, head, each.change, each.revision
            if each.delivery not in UNDECIDED:
                comparison.verify_landed(self._app.settings.keep_days * DAY_SECONDS)
            elif self._judged.get(each.ticket.id) != facts:
                comparison.judge_undecided()
                self._judged[each.ticket.id] = facts

    def _mirror(self, repo: str, host: CodeHost | None) -> AbstractContextManager[Clone]:
        settings = self._app.settings.for_repo(self._app.settings.repo_at(repo))
        login = host.git_environment if host else dict
        return open_mirror(settings.mirrors, repo, login, committer_of(settings))

    @contextmanager
    def _complaining_of(self, repo: str) -> Iterator[None]:
        try:
            yield
            self._complaints.note(repo, None)
        except DatabaseUnavailableError:
            raise
        except (OrchestratorError, OSError) as error:
            trouble = f"Cannot check whether the delivered work in {repo} is merged: {error}"
            self._complaints.note(repo, trouble)
