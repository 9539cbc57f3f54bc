"""One ticket's page, and the page with its diff alone."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from orchestrator.desk import Desk
from orchestrator.domain.errors import OrchestratorError, on_page
from orchestrator.domain.failure import FIXES
from orchestrator.domain.text import storable
from orchestrator.domain.trace import Category
from orchestrator.web.changes import changes_of, read_changes
from orchestrator.web.dependencies import App, TicketId
from orchestrator.web.problems import status_of
from orchestrator.web.rendering import render
from orchestrator.web.steering_form import SteeringForm
from orchestrator.web.timeline import ACTIVITIES, latest, timeline_rows

router = APIRouter(include_in_schema=False)


class Wanted(BaseModel):
    """The page polls itself, and says what it has already."""

    after: int = Field(0, ge=0, lt=2**63)
    """The id of the last event that it shows."""
    diff: str = ""
    """The version of the diff."""
    whole: bool = False
    decided: str = ""
    """The ticket that came before in a round of reviews."""


@router.get("/tickets/{id}")
def ticket(
    request: Request, app: App, ticket_id: TicketId, wanted: Annotated[Wanted, Query()]
) -> Response:
    return ticket_page(request, app, ticket_id, SteeringForm(), wanted)


@router.get("/review/{id}")
def ticket_in_round(
    request: Request, app: App, ticket_id: TicketId, wanted: Annotated[Wanted, Query()]
) -> Response:
    return ticket_page(request, app, ticket_id, SteeringForm(reviewing=True), wanted)


@router.get("/tickets/{id}/diff")
def diff(request: Request, app: App, ticket_id: TicketId, file: str = "") -> Response:
    shown = app.show(ticket_id)
    changes = read_changes(app, shown, storable(file))
    return render(request, "ticket_diff", ticket=shown, changes=changes, only=file)


def ticket_page(
    request: Request,
    app: Desk,
    ticket_id: str,
    form: SteeringForm,
    wanted: Wanted | None = None,
    error: OrchestratorError | None = None,
) -> Response:
    wanted = wanted or Wanted()
    # The report is read first, so that nothing on the page is older than the revision that the
    # page's forms send back.
    report = app.report(ticket_id)
    # The review pages (`/review/{id}`) show no timeline, so they need no events.
    events = [] if form.reviewing else app.events(ticket_id, wanted.after)
    rows = timeline_rows(events, report.evidence_lines)
    shown = rows if wanted.whole or wanted.after else latest(rows)
    category = Category(report.failure.category) if report.failure else Category.UNCLASSIFIED
    return render(
        request,
        "ticket",
        status_of(error) if error else 200,
        ticket=report,
        question=None if report.state.is_active else report.question,
        activity=report.phase and ACTIVITIES[report.phase],
        fix=FIXES.get(category) if category == report.label else None,
        suspected=category is Category.TOOL_RESULT_POISONING,
        changes=changes_of(report, known=wanted.diff),
        rows=shown,
        left_out=len(rows) - len(shown),
        last_event=events[-1].id if events else wanted.after,
        related=app.related(report),
        round=app.round_at(ticket_id) if form.reviewing else None,
        decided=app.show(wanted.decided) if wanted.decided else None,
        form=form,
        error=error and on_page(error),
    )
