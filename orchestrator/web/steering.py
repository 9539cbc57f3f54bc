"""Handles the forms on a ticket's page.

A form takes effect at most once, and only if the ticket has not changed since the page showed it.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from fastapi import APIRouter, File, Form, Request, Response
from fastapi.responses import RedirectResponse

from orchestrator.core import Orchestrator, acting_as, handover
from orchestrator.domain.errors import InputError, OrchestratorError
from orchestrator.store.steering.actions import is_repeat
from orchestrator.web.dependencies import App, TicketId, as_seen
from orchestrator.web.rendering import link, review_path, ticket_path
from orchestrator.web.review import round_at
from orchestrator.web.steering_form import SteeringForm
from orchestrator.web.ticket_page import spent_run_cap, ticket_page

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
    def apply() -> None:
        with handover(app, ticket_id).patched(patch) as folder:
            app.retry(ticket_id, from_folder=folder)

    app = as_seen(app, {ticket_id: seen}, patch)
    refusal = _refusal(request, app, ticket_id, SteeringForm(), apply)
    return refusal or RedirectResponse(ticket_path(ticket_id), 303)


@router.post("/tickets/{id}/{action}")
def steer(
    request: Request,
    app: App,
    ticket_id: TicketId,
    action: Action,
    form: Annotated[SteeringForm, Form()],
) -> Response:
    app = as_seen(app, {} if form.seen is None else {ticket_id: form.seen}, action, form)
    refusal = _refusal(request, app, ticket_id, form, lambda: _apply(app, ticket_id, action, form))
    return refusal or RedirectResponse(_next_page(app, ticket_id, form), 303)


def _apply(app: Orchestrator, ticket_id: str, action: Action, form: SteeringForm) -> None:
    record = app.queries.record(ticket_id)
    app.backlog.actor.refuse_if_changed(ticket_id, record.revision)
    match action:
        case "retry":
            app.retry(ticket_id, **form.retry_options(spent_run_cap(record)))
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
            # Resolving the side effect changes the ticket's revision, which must not block the
            # retry that follows. The revision was checked above, so it is not checked again.
            checked = acting_as(app, replace(app.backlog.actor, saw={}))
            checked.resolve(form.effect, done=action == "happened")


def _refusal(
    request: Request,
    app: Orchestrator,
    ticket_id: str,
    form: SteeringForm,
    act: Callable[[], None],
) -> Response | None:
    try:
        act()
    except OrchestratorError as error:
        if not is_repeat(app.database, ticket_id, app.backlog.actor):
            return ticket_page(request, app, ticket_id, form, error=error)
    return None


def _next_page(app: Orchestrator, ticket_id: str, form: SteeringForm) -> str:
    if form.reviewing:
        following = round_at(app, ticket_id).next
        return link(review_path(following) if following else "/review", decided=ticket_id)
    return ticket_path(ticket_id)
