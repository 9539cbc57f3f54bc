"""What the API's routes and the pages both take from a request."""

from typing import Annotated

from fastapi import Depends, Path, Request

from orchestrator.core import Orchestrator
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.text import as_stored
from orchestrator.domain.ticket import State
from orchestrator.domain.views import TicketRow

MAX_ADD_USD = 1_000_000


def page_of_tickets(
    app: Orchestrator,
    state: State | None,
    limit: int,
    before: str | None,
    search: str = "",
    delivery: Delivery | None = None,
) -> tuple[list[TicketRow], str | None]:
    """Some tickets, and the next page's `before` if there is a next page."""
    before = as_stored(before) if before else None
    search = as_stored(search.strip())
    rows = app.queries.tickets(state, limit + 1, before=before, search=search, delivery=delivery)
    return rows[:limit], rows[limit - 1].id if len(rows) > limit else None


async def _app(request: Request) -> Orchestrator:
    app: Orchestrator = request.app.state.orchestrator
    return app


async def _ticket_id(ticket_id: Annotated[str, Path(alias="id")]) -> str:
    return as_stored(ticket_id)


App = Annotated[Orchestrator, Depends(_app)]
TicketId = Annotated[str, Depends(_ticket_id)]
