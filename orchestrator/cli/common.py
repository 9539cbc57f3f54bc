"""Arguments and set-up that several commands share."""

import unicodedata
from typing import Annotated, Any

import typer

from orchestrator.app.service import Service
from orchestrator.settings import load_settings


def normalised_id(ticket_id: str) -> str:
    """macOS completes file names in another normal form than the one that ids are stored in."""
    return unicodedata.normalize("NFC", ticket_id)


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on stdout.")]
TicketId = Annotated[
    str,
    typer.Argument(
        metavar="ID",
        help="The ticket's id.",
        callback=normalised_id,
    ),
]
Repo = Annotated[
    str | None,
    typer.Option(
        help="For tickets that name no repository: a path, a git URL or a name from the settings."
    ),
]


def open_service(context: typer.Context, **flags: Any) -> Service:
    return Service(load_settings(config=context.obj, **flags))
