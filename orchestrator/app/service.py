"""The orchestrator's parts, wired together."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Self

from orchestrator.domain.errors import InputError
from orchestrator.domain.secrets import Secrets
from orchestrator.domain.ticket import Ticket
from orchestrator.domain.views import TicketView
from orchestrator.settings import Settings, load_settings
from orchestrator.store.backlog import Backlog
from orchestrator.store.database import Database
from orchestrator.store.polls import Polls
from orchestrator.store.queries import Queries
from orchestrator.store.queue import Queue
from orchestrator.store.statistics import Statistics
from orchestrator.store.transitions import Transitions

if TYPE_CHECKING:
    from orchestrator.worker.loop import Worker


class Service:
    """Parts that are slow to import are imported when used, so that `list` starts fast."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        if settings.temporal_address and not settings.database.startswith("postgres"):
            raise InputError(
                "Temporal hands tickets to workers on any machine, and a SQLite file is on one. "
                "Set ORCHESTRATOR_DATABASE_URL to PostgreSQL, or unset "
                "ORCHESTRATOR_TEMPORAL_ADDRESS."
            )
        self.database = Database(settings.database)
        self.database.secrets = known_secrets(settings)
        self.transitions = transitions = Transitions(notify=settings.webhook_url is not None)
        self.backlog = Backlog(
            self.database,
            transitions,
            fresh_retries=lambda t: settings.for_repo(settings.repo_of(t)).fresh_retries,
        )
        self.queries = Queries(self.database)
        self.queue = Queue(
            self.database,
            transitions,
            lease_seconds=settings.lease_seconds,
            retry_base_seconds=settings.retry_base_seconds,
            max_crashes=settings.max_crashes,
            max_daily_usd=settings.max_daily_usd,
        )
        self.polls = Polls(self.database, settings.github_poll_seconds, settings.lease_seconds)
        self.statistics = Statistics(self.database, self.queue)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.close()

    def read_tickets(
        self, sources: Sequence[Path | str], repo: str | None = None, ticket_id: str | None = None
    ) -> list[Ticket]:
        from orchestrator.intake.drafts import read_drafts
        from orchestrator.intake.resolve import resolve

        urls = [s for s in sources if isinstance(s, str) and s.startswith(("https://", "http://"))]
        paths = [Path(source) for source in sources if source not in urls]
        if urls and ticket_id:
            raise InputError("An issue's ticket is named after the issue. Leave out --id.")
        tickets = resolve(read_drafts(paths, ticket_id), self.settings, repo) if paths else []
        return tickets + (self._read_issues(urls) if urls else [])

    def _read_issues(self, urls: Sequence[str]) -> list[Ticket]:
        from orchestrator.app.forges import build_forges
        from orchestrator.intake.issues import ticket_from_url

        forges = build_forges(self.settings)
        return [ticket_from_url(url, self.settings, forges) for url in urls]

    def enqueue_one(
        self, path: Path, repo: str | None, ticket_id: str | None = None, *, replace: bool = False
    ) -> Ticket:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name one ticket, or use `enqueue` and `worker`.")
        (ticket,) = self.read_tickets([path], repo, ticket_id)
        self.backlog.add([ticket], replace=replace)
        return ticket

    @contextmanager
    def worker(self) -> Iterator["Worker"]:
        from orchestrator.app.worker import build_worker

        with build_worker(self) as worker:
            yield worker


def known_secrets(settings: Settings) -> Secrets:
    return Secrets.found_in(
        {**os.environ, "database": settings.database},
        [
            settings.webhook_url,
            settings.api_token,
            settings.github_token,
            settings.temporal_api_key,
            settings.github_webhook_secret,
        ],
    )


def run_ticket(
    path: str | os.PathLike[str],
    *,
    repo: str | os.PathLike[str] | None = None,
    config: str | os.PathLike[str] | None = None,
) -> TicketView:
    """Take one ticket file through the whole flow, as `orchestrator run` does.

    It blocks until the ticket has ended; from a coroutine, call it through `asyncio.to_thread`.
    """
    with Service(load_settings(config=config)) as service:
        ticket = service.enqueue_one(Path(path), None if repo is None else os.fspath(repo))
        with service.worker() as worker:
            worker.run(until_idle=True, only=ticket.id)
        return service.queries.ticket(ticket.id)
