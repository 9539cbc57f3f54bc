"""The list of tickets, its filters, and actions on several tickets at once."""

from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from orchestrator.core import Orchestrator, repo_location
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.errors import InputError, on_page
from orchestrator.domain.period import parse_period
from orchestrator.domain.text import as_stored
from orchestrator.domain.ticket import State
from orchestrator.store.steering.actions import is_repeat
from orchestrator.web.dependencies import App, as_seen, page_of_tickets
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
    action: Literal["land", "retry", "dismiss", "cancel"]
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
    names = list(selection.revisions)
    if not names:
        return _page(request, app, filters, ["Tick the tickets first."])
    app = as_seen(app, selection.revisions, selection.action)
    if selection.action == "land":  # in one call, since a ticket may build on another
        problems = _refusal(app, names, app.land)
        refused = names
    else:
        act: dict[str, Callable[[str], object]] = {"dismiss": app.dismiss, "cancel": app.cancel}
        # With an empty message, `retry` refuses a ticket whose agent waits for an answer.
        act["retry"] = partial(app.retry, message="")
        refusals = {name: _refusal(app, [name], act[selection.action]) for name in names}
        refused = [name for name in names if refusals[name]]
        problems = [text for name in refused for text in refusals[name]]
    if not problems:
        return RedirectResponse(selection.then or filters.link(before=filters.before), 303)
    if selection.action == "land":
        problems.append("None of them was approved.")
    elif len(problems) < len(names):
        problems.append(f"It was done for the other {len(names) - len(problems)}.")
    return _page(request, app, filters, problems, refused)


def _refusal(app: Orchestrator, names: list[str], act: Callable[..., object]) -> list[str]:
    try:
        act(*names)
    except InputError as error:
        if not any(is_repeat(app.database, name, app.backlog.actor) for name in names):
            return [on_page(error)]
    return []


def _page(
    request: Request,
    app: Orchestrator,
    filters: Filters,
    problems: Sequence[str] = (),
    ticked: Collection[str] = (),
) -> Response:
    start = filters.since and max(0, datetime.now(UTC).timestamp() - parse_period(filters.since))
    rows, last = page_of_tickets(
        app,
        _TICKETS_PER_PAGE,
        filters.before,
        state=filters.state or None,
        delivery=filters.delivery or None,
        repo=repo_location(app, filters.repo) if filters.repo else None,
        since=datetime.fromtimestamp(float(start), UTC) if start else None,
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
        repo_names=app.queries.repositories(),
        error="\n".join(problems),
    )
