"""The JSON API."""

import tempfile
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from starlette.background import BackgroundTask

from orchestrator.core import CONFIRMED, Orchestrator, handover, repo_location
from orchestrator.domain.period import parse_period
from orchestrator.domain.report import Overview
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import State, slug
from orchestrator.domain.views import Effect, Enqueued, TicketRow, TicketView
from orchestrator.store.queueing.effects import list_effects
from orchestrator.store.reading.measures import take_readings
from orchestrator.web.dependencies import MAX_ADD_USD, App, TicketId, page_of_tickets
from orchestrator.web.problems import Problem
from orchestrator.web.rendering import link
from orchestrator.web.submission import submit

Limit = Annotated[int, Query(ge=1, le=1000)]
_DEFAULT_LIMIT = 100

router = APIRouter(
    # `Gate` checks the token. This dependency only declares it in the OpenAPI document.
    dependencies=[Depends(HTTPBearer(auto_error=False))],
    responses={status: {"model": Problem} for status in (400, 401, 403, 404, 409, 413, 422, 503)},
)


class Submitted(TicketView):
    warnings: list[str]
    """What was passed over in the ticket, such as another tool's keys."""


class NewTicket(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    id: str | None = Field(None, description="Overrides the front matter's.", examples=["rounding"])
    repo: str | None = Field(None, description="For a ticket whose front matter names none.")
    markdown: str = Field(description="The text of a ticket file.", examples=["# Round once"])
    replace: bool = Field(False, description="Overwrite a ticket with this id, and start it over.")


class Retry(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)

    add_usd: float = Field(0, ge=0, le=MAX_ADD_USD, description="Raises the ticket's cap.")
    message: str | None = Field(None, description="Advice, or the answer to the agent's question.")
    fresh: bool = Field(False, description="Drop the session and its files, and start over.")
    trust: bool = Field(False, description="Overrule a suspicion of poisoning.")
    acceptance: list[str] | None = Field(None, description="Replaces the ticket's.")
    setup: list[str] | None = Field(None, description="Replaces the ticket's.")
    max_turns: int | None = None
    max_usd: float | None = None
    model: str | None = None


class Revert(BaseModel):
    model_config = ConfigDict(extra="forbid")

    message: str | None = None
    """Why, for the commit's message."""


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    text: str


class Resolution(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    key: str
    done: bool = Field(True, description="False if it did not happen, and may run again.")
    result: str = Field(CONFIRMED, description="What a repeat of the effect is told.")


async def _body(request: Request) -> bytes:
    return await request.body()


@router.get("/api/tickets")
def list_tickets(
    app: App,
    response: Response,
    state: State | None = None,
    repo: Annotated[str | None, Query(description="A name, a path or a URL.")] = None,
    limit: Limit = _DEFAULT_LIMIT,
    before: Annotated[str | None, Query(description="The previous page's last id.")] = None,
) -> list[TicketRow]:
    """The newest first. A `Link` header with `rel="next"` names the next page, if there is one."""
    location = None if repo is None else repo_location(app, repo)
    rows, last = page_of_tickets(app, limit, before, state=state, repo=location)
    if last is not None:
        following = link("/api/tickets", state=state, repo=repo, limit=limit, before=last)
        response.headers["Link"] = f'<{following}>; rel="next"'
    return rows


@router.post(
    "/api/tickets",
    status_code=201,
    responses={200: {"model": Submitted, "description": "The same ticket is there already."}},
)
def enqueue(app: App, response: Response, ticket: NewTicket) -> Submitted:
    added, warnings = submit(app, ticket.id, ticket.repo, ticket.markdown, replace=ticket.replace)
    response.status_code = 200 if added.result == "unchanged" else 201
    response.headers["Location"] = f"/api/tickets/{quote(added.id, safe='')}"
    return Submitted(**dict(app.show(added.id)), warnings=warnings)


@router.get("/api/tickets/{id}")
def show(app: App, ticket_id: TicketId) -> TicketView:
    return app.show(ticket_id)


@router.post("/api/tickets/{id}/cancel")
def cancel(app: App, ticket_id: TicketId) -> TicketView:
    """A running ticket stays `running` until its worker has stopped it."""
    return app.cancel(ticket_id)


@router.post("/api/tickets/{id}/retry")
def retry(app: App, ticket_id: TicketId, options: Retry | None = None) -> TicketView:
    return app.retry(ticket_id, **dict(options or Retry()))


@router.post("/api/tickets/{id}/tell")
def tell(app: App, ticket_id: TicketId, message: Message) -> TicketView:
    """A queued or running ticket's agent hears it at its next turn."""
    return app.tell(ticket_id, message.text)


@router.post("/api/tickets/{id}/land")
def land(app: App, ticket_id: TicketId) -> TicketView:
    """Approves delivered work. A worker then puts it on its base."""
    return app.land(ticket_id)[0]


@router.post("/api/land")
def land_all(app: App) -> list[TicketView]:
    """Approves every ticket that is ready or conflicting."""
    return app.land_all()


@router.post("/api/tickets/{id}/revert")
def revert(app: App, ticket_id: TicketId, options: Revert | None = None) -> TicketView:
    """A worker then takes the work off its base, by a new commit."""
    return app.revert(ticket_id, message=options.message if options else None)


@router.post("/api/tickets/{id}/dismiss")
def dismiss(app: App, ticket_id: TicketId) -> TicketView:
    return app.dismiss(ticket_id)


@router.post("/api/tickets/{id}/plan")
def enqueue_plan(app: App, ticket_id: TicketId) -> list[Enqueued]:
    """Enqueues the tickets that a plan proposes. A second call adds nothing."""
    return app.enqueue_plan(ticket_id)


@router.get("/api/tickets/{id}/diff", response_class=PlainTextResponse)
def diff(app: App, ticket_id: TicketId) -> str:
    """The change so far, in any state."""
    return app.diff(ticket_id)


@router.get(
    "/api/tickets/{id}/checkout",
    response_class=FileResponse,
    responses={200: {"content": {"application/octet-stream": {}}}},
)
def checkout(app: App, ticket_id: TicketId) -> Response:
    """A git bundle with the ticket's latest files, to `git clone` from."""
    folder = tempfile.TemporaryDirectory()
    file, remove = Path(folder.name, f"{slug(ticket_id)}.bundle"), BackgroundTask(folder.cleanup)
    try:
        handover(app, ticket_id).write_bundle(file)
    except BaseException:
        folder.cleanup()
        raise
    return FileResponse(file, 200, None, "application/octet-stream", remove, file.name)


@router.post(
    "/api/tickets/{id}/patch",
    openapi_extra={"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
def hand_back(app: App, ticket_id: TicketId, patch: Annotated[bytes, Depends(_body)]) -> TicketView:
    """Applies a patch to the ticket's latest files, and has them checked and reviewed."""
    with handover(app, ticket_id).patched(patch) as folder:
        return app.retry(ticket_id, from_folder=folder)


@router.post("/api/pause", status_code=204)
def pause(app: App) -> None:
    """No more tickets start. Running ones go on."""
    app.backlog.pause()


@router.post("/api/unpause", status_code=204)
def unpause(app: App) -> None:
    app.backlog.set_paused(None)


@router.get("/api/ops")
def list_ops(app: App, limit: Limit = _DEFAULT_LIMIT) -> list[Effect]:
    """Side effects: first those that are running or in doubt, then the newest done."""
    return list_effects(app.database, limit)


@router.post("/api/ops/resolve")
def resolve(app: App, resolution: Resolution) -> TicketView | None:
    """Settles a side effect in doubt. Returns its ticket, if that is queued again for it."""
    return app.resolve(storable(resolution.key), done=resolution.done, result=resolution.result)


@router.get("/api/report")
def report(
    app: App,
    since: Annotated[str, Query(examples=["24h", "7d"])] = "24h",
    limit: Limit = _DEFAULT_LIMIT,
) -> Overview:
    """A period's figures, with at most `limit` tickets of each state."""
    return app.statistics.overview(parse_period(since), limit)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
def metrics(app: App) -> Response:
    """In Prometheus's text format."""
    return Response(metrics_text(app), media_type="text/plain; version=0.0.4")


def metrics_text(app: Orchestrator) -> str:
    from orchestrator.telemetry.prometheus import prometheus_text  # slow to import

    return prometheus_text(take_readings(app.database))
