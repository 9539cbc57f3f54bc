"""FastAPI dependencies and helpers that the API's routes and the dashboard's pages share."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from fastapi import Depends, Path, Request

from orchestrator.core import Orchestrator, acting_as
from orchestrator.domain.actor import Actor
from orchestrator.domain.text import as_stored
from orchestrator.domain.views import TicketRow

MAX_ADD_USD = 1_000_000


def page_of_tickets(
    app: Orchestrator, limit: int, before: str | None, **filters: Any
) -> tuple[list[TicketRow], str | None]:
    """Returns one page of tickets, and the next page's `before` cursor (None on the last page)."""
    before = as_stored(before) if before else None
    rows = app.queries.tickets(limit=limit + 1, before=before, **filters)
    return rows[:limit], rows[limit - 1].id if len(rows) > limit else None


def as_seen(app: Orchestrator, saw: Mapping[str, int], *sent: object) -> Orchestrator:
    """Returns an `app` that refuses to act on tickets that changed since the page showed them.

    `saw` maps ticket ids to the revisions shown. `sent` is the form's content, which is hashed so
    that a second submission of the same form can be told from a conflict.
    """
    actor = app.backlog.actor
    request = hashlib.sha256(ascii((actor.name, saw, sent)).encode()).hexdigest()[:16]
    return acting_as(app, replace(actor, saw=saw, request=request if saw else None))


async def _app(request: Request) -> Orchestrator:
    app: Orchestrator = request.app.state.orchestrator
    caller = getattr(request.state, "caller", None)  # a signed webhook has no caller
    return acting_as(app, Actor(caller.name)) if caller else app


async def _ticket_id(ticket_id: Annotated[str, Path(alias="id")]) -> str:
    return as_stored(ticket_id)


App = Annotated[Orchestrator, Depends(_app)]
TicketId = Annotated[str, Depends(_ticket_id)]
