"""The dashboard's overview, list and enqueue form."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from orchestrator.domain.delivery import Delivery
from orchestrator.domain.errors import OrchestratorError
from orchestrator.domain.period import parse_period
from orchestrator.domain.ticket import State
from orchestrator.web.charts import OUTCOMES, outcome_chart, spend_chart
from orchestrator.web.dependencies import App, page_of_tickets
from orchestrator.web.problems import status_of
from orchestrator.web.rendering import render, ticket_path
from orchestrator.web.submission import submit

_PERIODS = {"24h": "24 hours", "7d": "7 days", "30d": "30 days"}
_TICKETS_PER_SECTION = 8
_TICKETS_PER_PAGE = 50
_MAX_SEARCH_LENGTH = 200

router = APIRouter(include_in_schema=False)


class EnqueueForm(BaseModel):
    id: str = ""
    repo: str = ""
    markdown: str = ""


@router.get("/")
def overview(app: App, since: str = "24h") -> Response:
    period = app.statistics.overview(parse_period(since), _TICKETS_PER_SECTION)
    return render(
        "overview",
        overview=period,
        since=since,
        periods=_PERIODS,
        has_tickets=bool(period.tickets or app.queries.tickets(limit=1)),
        workers=app.queries.workers(),
        spend=spend_chart(period),
        outcomes=outcome_chart(period),
        outcome_states=OUTCOMES,
    )


@router.post("/land")
def land_all(app: App) -> Response:
    app.land_all()
    return RedirectResponse("/", 303)


@router.get("/tickets")
def tickets(
    app: App,
    state: State | Literal[""] = "",
    search: Annotated[str, Query(max_length=_MAX_SEARCH_LENGTH)] = "",
    before: str = "",
    delivery: Delivery | None = None,
) -> Response:
    rows, last = page_of_tickets(app, state or None, _TICKETS_PER_PAGE, before, search, delivery)
    return render(
        "tickets",
        tickets=rows,
        states=State,
        state=state,
        delivery=delivery,
        search=search,
        before=before,
        last=last,
    )


@router.get("/enqueue")
def enqueue_form(app: App) -> Response:
    return render("enqueue", repos=app.settings.repos, form=EnqueueForm(), error=None)


@router.post("/enqueue")
def enqueue(app: App, form: Annotated[EnqueueForm, Form()]) -> Response:
    try:
        added, warnings = submit(app, form.id, form.repo, form.markdown)
    except OrchestratorError as error:
        repos = app.settings.repos
        return render("enqueue", status_of(error), repos=repos, form=form, error=str(error))
    if warnings:
        return render("enqueued", ticket=added, warnings=warnings)
    return RedirectResponse(ticket_path(added.id), 303)
