"""The list of tickets, its filters, and actions on several tickets at once."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from orchestrator.core import land_proven
from orchestrator.desk import Desk
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.errors import InputError, on_page
from orchestrator.domain.period import parse_period
from orchestrator.domain.text import as_stored
from orchestrator.domain.ticket import State
from orchestrator.web.dependencies import App
from orchestrator.web.rendering import link, render

_TICKETS_PER_PAGE = 50

router = APIRouter(include_in_schema=False)


class Filters(BaseModel):
    state: State | Literal[""] = ""
    delivery: Delivery | Literal["none", ""] = ""
    repo: str = ""
    since: str = ""
    search: str = Field("", max_length=200)
    before: str = ""

    def link(self, **changes: object) -> str:
        """Returns the list's URL with `changes` applied: page one, unless they set `before`."""
        return link("/tickets", **dict(self) | {"before": ""} | changes)


class Selection(BaseModel):
    action: Literal["land", "land-proven", "retry", "dismiss", "cancel"]
    ticket: list[Annotated[str, Field(pattern=r"^\d{1,9} ")]] = []
    """For each, the revision that the page showed, a space, and the id."""
    then: Literal["/review", ""] = ""

    @property
    def revisions(self) -> dict[str, int]:
        pairs = (each.split(" ", 1) for each in self.ticket)
        return {as_stored(name): int(revision) for revision, name in pairs}


@router.get("/tickets")
def tickets(request: Request, app: App, filters: Annotated[Filters, Query()]) -> Response:
    return _page(request, app, filters)


@router.post("/tickets")
def act_on_selection(
    request: Request,
    app: App,
    filters: Annotated[Filters, Query()],
    selection: Annotated[Selection, Form()],
) -> Response:
    action, ticked = selection.action, selection.revisions
    if not ticked:
        return _page(request, app, filters, ["Tick the tickets first."])
    if action == "land-proven":
        return _land_proven(request, app, ticked)
    # Tickets are landed in one call, since one may build on another.
    batches = [ticked] if action == "land" else [{name: ticked[name]} for name in ticked]
    problems: list[str] = []
    refused: list[str] = []
    for saw in batches:
        try:
            app.act_once(saw, action, partial(_apply, action, list(saw)))
        except InputError as error:
            problems.append(on_page(error))
            refused += saw
    if not problems:
        return RedirectResponse(selection.then or filters.link(before=filters.before), 303)
    if action == "land":
        problems.append("None of them was approved.")
    elif len(refused) < len(ticked):
        problems.append(f"It was done for the other {len(ticked) - len(refused)}.")
    return _page(request, app, filters, problems, refused)


def _land_proven(request: Request, app: Desk, shown: dict[str, int]) -> Response:
    try:
        landing = app.act_once(shown, "land-proven", lambda desk: land_proven(desk, shown))
    except InputError as error:
        return _page(request, app, Filters(), [on_page(error), "None of them was approved."])
    if landing is None:
        return RedirectResponse("/review", 303)
    return render(request, "landed_proven", landing=landing, repo_names=app.repo_names())


def _apply(action: str, names: list[str], app: Desk) -> None:
    # With an empty message, `retry` refuses a ticket whose agent waits for an answer.
    retry = partial(app.retry, message="")
    actions: dict[str, Callable[..., object]]
    actions = {"land": app.land, "retry": retry, "dismiss": app.dismiss, "cancel": app.cancel}
    actions[action](*names)


def _page(
    request: Request,
    app: Desk,
    filters: Filters,
    problems: Sequence[str] = (),
    ticked: Collection[str] = (),
) -> Response:
    rows, last = app.page_of_tickets(
        _TICKETS_PER_PAGE,
        filters.before,
        filters.repo or None,
        state=filters.state or None,
        delivery=filters.delivery or None,
        within_seconds=parse_period(filters.since) if filters.since else None,
        search=as_stored(filters.search.strip()),
    )
    return render(
        request,
        "tickets",
        409 if problems else 200,
        tickets=rows,
        states=State,
        deliveries=Delivery,
        filters=filters,
        last=last,
        ticked=ticked,
        repo_names=app.repo_names(),
        error="\n".join(problems),
    )
