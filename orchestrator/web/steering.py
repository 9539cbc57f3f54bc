"""Handles the forms on a ticket's page.

A form takes effect at most once, and only if the ticket has not changed since the page showed it.
"""

from typing import Annotated, Literal

from fastapi import APIRouter, File, Form, Request, Response
from fastapi.responses import RedirectResponse

from orchestrator.desk import Desk
from orchestrator.domain.errors import InputError, OrchestratorError
from orchestrator.web.dependencies import App, TicketId
from orchestrator.web.rendering import link, review_path, ticket_path
from orchestrator.web.steering_form import SteeringForm
from orchestrator.web.ticket_page import ticket_page

Action = Literal[
    "retry", "tell", "cancel", "land", "revert", "dismiss", "plan", "happened", "did-not-happen"
]

router = APIRouter(include_in_schema=False)


@router.post("/tickets/{id}/patch")
def hand_back(
    request: Request,
    app: App,
    ticket_id: TicketId,
    seen: Annotated[int, Form()],
    patch: Annotated[bytes, File()] = b"",
) -> Response:
    try:
        app.act_once({ticket_id: seen}, patch, lambda desk: desk.hand_back(ticket_id, patch))
    except OrchestratorError as error:
        return ticket_page(request, app, ticket_id, SteeringForm(), error=error)
    return RedirectResponse(ticket_path(ticket_id), 303)


@router.post("/tickets/{id}/{action}")
def steer(
    request: Request,
    app: App,
    ticket_id: TicketId,
    action: Action,
    form: Annotated[SteeringForm, Form()],
) -> Response:
    saw = {} if form.seen is None else {ticket_id: form.seen}
    try:
        app.act_once(saw, (action, form), lambda desk: _apply(desk, ticket_id, action, form))
    except OrchestratorError as error:
        return ticket_page(request, app, ticket_id, form, error=error)
    if not form.reviewing:
        return RedirectResponse(ticket_path(ticket_id), 303)
    following = app.round_at(ticket_id).next
    next_page = review_path(following) if following else "/review"
    return RedirectResponse(link(next_page, decided=ticket_id), 303)


def _apply(app: Desk, ticket_id: str, action: Action, form: SteeringForm) -> None:
    ticket = app.report(ticket_id)
    match action:
        case "retry":
            app.retry(ticket_id, **form.retry_options(ticket.spent_run_cap))
        case "tell" if form.amends:
            raise InputError("Telling would drop your amendments. Amend the ticket, or clear them.")
        case "tell":
            app.tell(ticket_id, form.text)
        case "cancel":
            app.cancel(ticket_id)
        case "land" if form.text:
            raise InputError("Landing would drop what you wrote. Ask for that change, or clear it.")
        case "land" if form.amends:
            raise InputError("Landing would drop the higher cap. Ask for a change, or clear it.")
        case "land":
            app.land(ticket_id)
        case "revert":
            app.revert(ticket_id, message=form.text)
        case "dismiss":
            app.dismiss(ticket_id)
        case "plan":
            app.enqueue_plan(ticket_id)
        case "happened" | "did-not-happen":
            app.resolve(form.effect, done=action == "happened")
