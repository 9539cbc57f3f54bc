"""The command that turns a plan into tickets."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from orchestrator.cli.common import AsJson, TicketId, open_app
from orchestrator.cli.output import print_json, print_line, say
from orchestrator.cli.tables import print_ticket
from orchestrator.cli.work import print_enqueued
from orchestrator.domain.errors import InputError


def plan(
    context: typer.Context,
    ticket_id: TicketId,
    folder: Annotated[
        Path | None, typer.Option("--write", metavar="DIR", help="Write them as files, to edit.")
    ] = None,
    enqueue: Annotated[bool, typer.Option("--enqueue", help="Enqueue them as they are.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the tickets that a plan proposes, write them out, or enqueue them."""
    if folder and enqueue:
        raise InputError("Give --write or --enqueue. `orchestrator enqueue` takes edited files.")
    with open_app(context) as app:
        if enqueue:
            print_enqueued(app.enqueue_plan(ticket_id), as_json=as_json)
        elif folder:
            files = [str(file) for file in app.write_plan(ticket_id, folder)]
            print_json(files) if as_json else print_line("\n".join(files))
            say(f"Edit them, then run `{shlex.join(['orchestrator', 'enqueue', str(folder)])}`.")
        else:
            print_ticket(app, ticket_id, as_json=as_json)
