"""Commands that look at tickets."""

import shlex
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from orchestrator.cli.common import AsJson, TicketId, open_app
from orchestrator.cli.output import print_event, print_event_json, print_json, say
from orchestrator.cli.tables import print_holds, print_ticket, print_tickets
from orchestrator.domain.errors import InputError
from orchestrator.domain.text import printable
from orchestrator.domain.ticket import State

_FOLLOW_SECONDS = 0.25


def list_(
    context: typer.Context,
    state: Annotated[
        State | None, typer.Option(help="Only tickets in this state.", case_sensitive=False)
    ] = None,
    repo: Annotated[
        str | None, typer.Option(help="Only this repository's: a name, a path or a URL.")
    ] = None,
    limit: Annotated[
        int, typer.Option(min=1, max=10**9, help="List at most this many tickets.")
    ] = 100,
    as_json: AsJson = False,
) -> None:
    """List tickets, newest first."""
    tickets = open_app(context).tickets(state, limit + 1, repo=repo)
    if as_json:
        print_json(tickets[:limit])
    elif tickets:
        print_tickets(tickets[:limit])
        print_holds(tickets[:limit])
    elif repo is not None:
        say(f"No ticket of {repo} is {state}." if state else f"{repo} has no tickets yet.")
    else:
        say(f"No ticket is {state}." if state else "No tickets yet. Add some with `enqueue`.")
    if len(tickets) > limit:
        say(f"These are the newest {limit}. --limit shows more.", "quiet")


def show(context: typer.Context, ticket_id: TicketId, as_json: AsJson = False) -> None:
    """Show a ticket: its state and why, its runs, its check and its verdict."""
    print_ticket(open_app(context), ticket_id, as_json=as_json)


def diff(context: typer.Context, ticket_id: TicketId) -> None:
    """Print a ticket's change so far, in any state."""
    patch = open_app(context).diff(ticket_id)
    sys.stdout.write(printable(patch) if sys.stdout.isatty() else patch)
    if not patch:
        say(f"{ticket_id} has changed nothing yet.", "quiet")


def checkout(
    context: typer.Context,
    ticket_id: TicketId,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder.")],
) -> None:
    """Make a clone with a ticket's latest files. `retry --from` hands them back."""
    app = open_app(context)
    try:
        app.checkout(ticket_id, folder)
    except OSError as error:
        raise InputError(f"{folder} cannot be made: {error.strerror}.") from None
    back = shlex.join(["orchestrator", "retry", ticket_id, "--from", str(folder)])
    say(f"Edit the files in {folder}, then hand them back with `{back}`.")


def logs(
    context: typer.Context,
    ticket_id: TicketId,
    follow: Annotated[
        bool, typer.Option("--follow", "-f", help="Keep printing until the ticket ends.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every event: an array, or lines with --follow.")
    ] = False,
) -> None:
    """Print what happened to a ticket, step by step."""
    app = open_app(context)
    last_id = 0
    while True:
        # The state is read first, so that the last events are never missed.
        active = app.show(ticket_id).state.is_active
        events = app.events(ticket_id, last_id)
        if as_json and not follow:
            return print_json(events)
        for event in events:
            if as_json:
                print_event_json(event)
            else:
                print_event(event, stderr=False)
            last_id = event.id
        if not (follow and active):
            return None
        time.sleep(_FOLLOW_SECONDS)
