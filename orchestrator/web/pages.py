"""The dashboard's overview and enqueue form."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from orchestrator.domain.errors import OrchestratorError, on_page
from orchestrator.domain.period import parse_period
from orchestrator.domain.text import as_stored
from orchestrator.store.steering.actions import is_repeat
from orchestrator.web.charts import OUTCOMES, outcome_chart, spend_chart
from orchestrator.web.dependencies import App, as_seen
from orchestrator.web.problems import status_of
from orchestrator.web.rendering import render, ticket_path
from orchestrator.web.submission import submit

_PERIODS = {"24h": "24 hours", "7d": "7 days", "30d": "30 days"}
_TICKETS_PER_SECTION = 8

router = APIRouter(include_in_schema=False)


class EnqueueForm(BaseModel):
    id: str = ""
    repo: str = ""
    markdown: str = ""
    replace: bool = False
    seen: int | None = None
    """The revision of the ticket to replace, if the page showed it."""


@router.get("/")
def overview(request: Request, app: App, since: str = "24h") -> Response:
    period = app.statistics.overview(parse_period(since), _TICKETS_PER_SECTION)
    return render(
        request,
        "overview",
        overview=period,
        since=since,
        periods=_PERIODS,
        repo_names=period.repo_names,
        undecided=app.listings.undecided_places(),
        merge_queue=app.listings.merge_queue(_TICKETS_PER_SECTION),
        workers=app.queries.workers(),
        spend=spend_chart(period),
        outcomes=outcome_chart(period),
        outcome_states=OUTCOMES,
    )


@router.post("/pause")
def pause(app: App) -> Response:
    app.backlog.pause()
    return RedirectResponse("/", 303)


@router.post("/unpause")
def unpause(app: App) -> Response:
    app.backlog.set_paused(None)
    return RedirectResponse("/", 303)


@router.get("/enqueue")
def enqueue_form(request: Request, app: App) -> Response:
    return render(request, "enqueue", repos=app.settings.repos, form=EnqueueForm(), error=None)


@router.post("/enqueue")
def enqueue(request: Request, app: App, form: Annotated[EnqueueForm, Form()]) -> Response:
    ticket_id = as_stored(form.id)
    app = as_seen(app, {} if form.seen is None else {ticket_id: form.seen}, form)
    try:
        added, warnings = submit(app, form.id, form.repo, form.markdown, replace=form.replace)
    except OrchestratorError as error:
        if is_repeat(app.database, ticket_id, app.backlog.actor):
            return RedirectResponse(ticket_path(ticket_id), 303)
        values = {"repos": app.settings.repos, "form": form, "error": on_page(error)}
        return render(request, "enqueue", status_of(error), **values)
    ticket = app.show(added.id)
    # An identical ticket that is still queued or running, as after a double click, is what the
    # person asked for. Only one that has already ended needs a notice.
    was_there = added.result == "unchanged" and not ticket.state.is_active
    if warnings or was_there:
        values = {"ticket": ticket, "form": form, "warnings": warnings, "was_there": was_there}
        return render(request, "enqueued", **values)
    return RedirectResponse(ticket_path(added.id), 303)
