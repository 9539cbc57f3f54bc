"""One ticket's page, and the page with its diff alone."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from orchestrator.core import Orchestrator
from orchestrator.domain.cause import Cause
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.errors import OrchestratorError, on_page
from orchestrator.domain.events import PhaseEntered, StateChanged
from orchestrator.domain.failure import FIXES
from orchestrator.domain.jobs import Purpose
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import State
from orchestrator.domain.trace import Category
from orchestrator.domain.views import TicketRow
from orchestrator.intake.planned import planned_id
from orchestrator.store.queueing.transitions import TicketRecord, load_progress
from orchestrator.store.records.events import latest_event, read_events
from orchestrator.web.changes import changes_of, read_changes
from orchestrator.web.dependencies import App, TicketId
from orchestrator.web.problems import status_of
from orchestrator.web.rendering import render
from orchestrator.web.review import round_at
from orchestrator.web.steering_form import SteeringForm
from orchestrator.web.timeline import activity, latest, timeline_rows

router = APIRouter(include_in_schema=False)


class Wanted(BaseModel):
    """The page polls itself, and says what it has already."""

    after: int = Field(0, ge=0, lt=2**63)
    """The last event."""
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
    app: Orchestrator,
    ticket_id: str,
    form: SteeringForm,
    wanted: Wanted | None = None,
    error: OrchestratorError | None = None,
) -> Response:
    wanted = wanted or Wanted()
    # The record is read first, so that nothing on the page is older than the revision that the
    # page's forms send back.
    record = app.queries.record(ticket_id)
    progress, report = load_progress(record.progress), app.queries.report(ticket_id)
    # The review pages (`/review/{id}`) show no timeline, so they need no events.
    events = [] if form.reviewing else read_events(app.database, ticket_id, wanted.after)
    rows = timeline_rows(events, report.evidence_lines)
    shown = rows if wanted.whole or wanted.after else latest(rows)
    category = Category(report.failure.category) if report.failure else Category.UNCLASSIFIED
    is_live = report.state is State.RUNNING and not report.is_abandoned
    step = is_live and latest_event(app.database, ticket_id, PhaseEntered, StateChanged)
    return render(
        request,
        "ticket",
        status_of(error) if error else 200,
        ticket=report,
        revision=record.revision,
        is_landing=report.delivery is Delivery.LANDING
        or (progress.landing and report.state is not State.SUCCEEDED),
        is_reverting=bool(progress.landing and progress.landing.purpose is Purpose.REVERT),
        has_succeeded_before=bool(progress.job and progress.job.previous),
        has_agent=progress.has_agent,
        question=None if report.state.is_active else report.question,
        activity=step and activity(step),
        run_cap=spent_run_cap(record),
        fix=FIXES.get(category) if category == report.label else None,
        suspected=category is Category.TOOL_RESULT_POISONING,
        changes=changes_of(app, record, report, known=wanted.diff),
        rows=shown,
        left_out=len(rows) - len(shown),
        last_event=events[-1].id if events else wanted.after,
        enqueued=_enqueued_from_plan(app, report),
        needs=app.listings.dependencies(ticket_id),
        dependents=app.listings.dependents(ticket_id),
        round=round_at(app, ticket_id) if form.reviewing else None,
        decided=app.show(wanted.decided) if wanted.decided else None,
        form=form,
        error=error and on_page(error),
    )


def _enqueued_from_plan(app: Orchestrator, goal: TicketRow) -> dict[str, TicketRow]:
    """Returns the tickets already enqueued from `goal`'s plan, keyed by their ids in the plan."""
    if goal.plan is None:
        return {}
    names = {planned_id(goal.id, each.id): each.id for each in goal.plan.tickets}
    return {names[row.id]: row for row in app.listings.named(names)}


def spent_run_cap(record: TicketRecord) -> float | None:
    """The ticket's `max_usd`, if that is the cap that stopped it."""
    return float(record.spec["max_usd"]) if record.cause == Cause.RUN_BUDGET else None
