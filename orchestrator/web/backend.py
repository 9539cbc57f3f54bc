"""The parts of the orchestrator that requests use, and what the API and the forms both do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Request

from orchestrator.domain.text import as_stored
from orchestrator.domain.ticket import State
from orchestrator.domain.views import TicketRow
from orchestrator.settings import Settings
from orchestrator.store.backlog import Backlog
from orchestrator.store.database import Database
from orchestrator.store.polls import Polls
from orchestrator.store.queries import Queries
from orchestrator.store.queue import Queue
from orchestrator.store.statistics import Statistics

MAX_ADD_USD = 1_000_000


@dataclass(frozen=True)
class Backend:
    settings: Settings
    database: Database
    queries: Queries
    statistics: Statistics
    backlog: Backlog
    queue: Queue
    polls: Polls
    metrics_text: Callable[[], str]

    def page(
        self, state: State | None, limit: int, before: str | None, search: str = ""
    ) -> tuple[list[TicketRow], str | None]:
        """Some tickets, and the next page's `before` if there is a next page."""
        rows = self.queries.tickets(
            state,
            limit + 1,
            before=as_stored(before) if before else None,
            search=as_stored(search.strip()),
        )
        return rows[:limit], rows[limit - 1].id if len(rows) > limit else None

    def cancel(self, ticket_id: str) -> None:
        self.backlog.cancel(ticket_id)
        self.queue.rescue()  # a dead worker would never answer


async def _backend(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


async def _ticket_id(ticket_id: Annotated[str, Path(alias="id")]) -> str:
    return as_stored(ticket_id)


TheBackend = Annotated[Backend, Depends(_backend)]
TicketId = Annotated[str, Depends(_ticket_id)]
