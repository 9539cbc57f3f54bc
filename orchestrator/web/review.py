"""The review page, which lists delivered tickets that wait for a decision or wait to land."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from orchestrator.core import Orchestrator
from orchestrator.domain.text import as_stored
from orchestrator.web.dependencies import App
from orchestrator.web.rendering import render

_LISTED = 100

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class Round:
    """A ticket's place among those that wait for a decision."""

    previous: str | None
    next: str | None
    number: int | None
    """The ticket's position, counted from 1. None once the ticket has been decided."""
    count: int


def round_at(app: Orchestrator, ticket_id: str) -> Round:
    seq, places = app.queries.record(ticket_id).seq, app.listings.undecided_places()
    earlier, later = [p.id for p in places if p.seq < seq], [p.id for p in places if p.seq > seq]
    return Round(
        previous=earlier[-1] if earlier else None,
        next=later[0] if later else None,
        number=len(earlier) + 1 if len(earlier) + len(later) < len(places) else None,
        count=len(places),
    )


@router.get("/review")
def review(request: Request, app: App, decided: str = "") -> Response:
    return render(
        request,
        "review",
        tickets=app.listings.undecided(_LISTED),
        undecided=app.listings.undecided_places(),
        merge_queue=app.listings.merge_queue(_LISTED),
        tickets_listed=_LISTED,
        decided=app.show(as_stored(decided)) if decided else None,
        repo_names=app.queries.repositories(),
    )
