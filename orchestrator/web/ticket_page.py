"""One ticket's page, and the forms on it."""

import math
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Form, Query, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from orchestrator.core import Orchestrator
from orchestrator.domain.errors import InputError, OrchestratorError
from orchestrator.domain.failure import FIXES
from orchestrator.domain.ticket import State
from orchestrator.domain.trace import Category
from orchestrator.store.events import read_events
from orchestrator.web.dependencies import MAX_ADD_USD, App, TicketId
from orchestrator.web.diffs import annotated_diff
from orchestrator.web.problems import status_of
from orchestrator.web.rendering import render, ticket_path
from orchestrator.web.timeline import latest, timeline_rows

router = APIRouter(include_in_schema=False)
_AMENDABLE = ("acceptance", "setup", "max_turns", "max_usd", "model")


class RetryForm(BaseModel):
    message: str = ""
    add_usd: str = ""
    """Text, so that a mistake comes back in the form with the message beside it."""
    fresh: bool = False
    trust: bool = False
    acceptance: str = ""
    setup: str = ""
    max_turns: str = ""
    max_usd: str = ""
    model: str = ""


@router.get("/tickets/{id}")
def ticket(
    app: App,
    ticket_id: TicketId,
    after: Annotated[int, Query(ge=0, lt=2**63)] = 0,
    whole: bool = False,
) -> Response:
    """The page polls itself, with `after` set to the last event that it has."""
    return _page(app, ticket_id, RetryForm(), after=after, whole=whole or after > 0)


@router.post("/tickets/{id}/cancel")
def cancel(app: App, ticket_id: TicketId) -> Response:
    return _act(app, ticket_id, lambda: app.cancel(ticket_id))


@router.post("/tickets/{id}/land")
def land(app: App, ticket_id: TicketId) -> Response:
    return _act(app, ticket_id, lambda: app.land(ticket_id))


@router.post("/tickets/{id}/dismiss")
def dismiss(app: App, ticket_id: TicketId) -> Response:
    return _act(app, ticket_id, lambda: app.dismiss(ticket_id))


@router.post("/tickets/{id}/plan")
def enqueue_plan(app: App, ticket_id: TicketId) -> Response:
    done = RedirectResponse("/tickets", 303)
    return _act(app, ticket_id, lambda: app.enqueue_plan(ticket_id), then=done)


@router.post("/tickets/{id}/tell")
def tell(app: App, ticket_id: TicketId, form: Annotated[RetryForm, Form()]) -> Response:
    return _act(app, ticket_id, lambda: app.tell(ticket_id, _typed(form.message) or ""), form)


@router.post("/tickets/{id}/retry")
def retry(app: App, ticket_id: TicketId, form: Annotated[RetryForm, Form()]) -> Response:
    def again() -> None:
        amendments: dict[str, Any] = {name: _typed(getattr(form, name)) for name in _AMENDABLE}
        app.retry(
            ticket_id,
            add_usd=_amount(form.add_usd),
            message=_typed(form.message),
            fresh=form.fresh,
            trust=form.trust,
            **amendments,
        )

    return _act(app, ticket_id, again, form)


def _act(
    app: Orchestrator,
    ticket_id: str,
    act: Callable[[], object],
    form: RetryForm | None = None,
    then: Response | None = None,
) -> Response:
    try:
        act()
    except OrchestratorError as error:
        return _page(app, ticket_id, form or RetryForm(), error=error)
    return then or RedirectResponse(ticket_path(ticket_id), 303)


def _typed(text: str) -> str | None:
    return text.replace("\r\n", "\n").strip() or None


def _amount(written: str) -> float:
    try:
        amount = float(written.strip().removeprefix("$") or 0)
    except ValueError:
        amount = math.nan
    if not 0 <= amount <= MAX_ADD_USD:
        raise InputError(f"Raise the cap by an amount from 0 to {MAX_ADD_USD:,}, such as 2.50.")
    return amount


def _page(
    app: Orchestrator,
    ticket_id: str,
    form: RetryForm,
    *,
    error: OrchestratorError | None = None,
    after: int = 0,
    whole: bool = False,
) -> Response:
    report = app.queries.report(ticket_id)
    evidence = report.evidence_ids
    events = read_events(app.database, ticket_id, after)
    rows = timeline_rows(events, evidence)
    shown = rows if whole else latest(rows)
    category = Category(report.failure.category) if report.failure else Category.UNCLASSIFIED
    findings = report.verdict.findings if report.verdict else []
    return render(
        "ticket",
        status_of(error) if error else 200,
        ticket=report,
        question=report.question if report.state is State.NEEDS_HUMAN else None,
        fix=FIXES.get(category),
        suspected=category is Category.TOOL_RESULT_POISONING,
        files=annotated_diff(app.queries.diff(ticket_id), findings),
        rows=shown,
        left_out=len(rows) - len(shown),
        last_event=events[-1].id if events else after,
        evidence=evidence,
        form=form,
        error=error and str(error),
    )
