"""FastAPI dependencies that the API's routes and the dashboard's pages share."""

from typing import Annotated

from fastapi import Depends, Path, Request

from orchestrator.desk import Desk
from orchestrator.domain.actor import Actor
from orchestrator.domain.text import as_stored


async def _app(request: Request) -> Desk:
    caller = getattr(request.state, "caller", None)  # a signed webhook has no caller
    return Desk(request.app.state.orchestrator, Actor(caller.name) if caller else None)


async def _ticket_id(ticket_id: Annotated[str, Path(alias="id")]) -> str:
    return as_stored(ticket_id)


App = Annotated[Desk, Depends(_app)]
TicketId = Annotated[str, Depends(_ticket_id)]
