"""Commands that steer tickets and the queue."""

import json
import time
from typing import Annotated

import typer

from orchestrator.app.telemetry import exporting
from orchestrator.cli.common import AsJson, TicketId, open_app
from orchestrator.cli.output import print_json, print_line, say
from orchestrator.cli.tables import print_table
from orchestrator.core import CONFIRMED
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State
from orchestrator.domain.views import TicketView
from orchestrator.store.effects import list_effects

_CANCEL_WAIT_SECONDS = 3

ops = typer.Typer(help="Side effects, and those whose outcome is unknown.", no_args_is_help=True)


def cancel(context: typer.Context, ticket_id: TicketId, as_json: AsJson = False) -> None:
    """Stop a ticket. Its session and files are kept, so `retry` can take it up again."""
    with open_app(context) as app, exporting(app):
        ticket, deadline = app.cancel(ticket_id), time.monotonic() + _CANCEL_WAIT_SECONDS
        while ticket.state is State.RUNNING and time.monotonic() < deadline:
            time.sleep(0.05)
            ticket = app.show(ticket_id)
    _print_state(ticket, as_json)


def retry(
    context: typer.Context,
    ticket_id: TicketId,
    add_usd: Annotated[float, typer.Option(min=0, help="Raise the ticket's cap by this much.")] = 0,
    message: Annotated[
        str | None, typer.Option(help="Advice for the agent, or the answer to its question.")
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Drop the session and its files, and start over.")
    ] = False,
    trust: Annotated[
        bool, typer.Option("--trust", help="Overrule a suspicion of poisoning, and keep the work.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Queue a stopped ticket again. It resumes where it was, with fresh run caps."""
    with open_app(context) as app:
        ticket = app.retry(ticket_id, add_usd=add_usd, message=message, fresh=fresh, trust=trust)
    _print_state(ticket, as_json)


def pause(context: typer.Context) -> None:
    """Start no more tickets, on any worker. Running ones go on."""
    with open_app(context) as app:
        app.backlog.set_paused("Somebody ran `orchestrator pause`.")
    say("The queue is paused. `orchestrator unpause` starts it again.")


def unpause(context: typer.Context) -> None:
    """Let workers start tickets again."""
    with open_app(context) as app:
        app.backlog.set_paused(None)
    say("The queue is open.")


@ops.command("list")
def list_ops(
    context: typer.Context,
    limit: Annotated[
        int, typer.Option(min=1, max=10**9, help="At most this many done ones.")
    ] = 100,
    as_json: AsJson = False,
) -> None:
    """List side effects: first those that are running or in doubt, then the newest done."""
    with open_app(context) as app:
        effects = list_effects(app.database, limit)
    if as_json:
        print_json(effects)
    elif effects:
        rows = [(e.status, e.at, e.key, one_line(json.dumps(e.result), 60)) for e in effects]
        print_table(["STATUS", "AT", "KEY", "RESULT"], rows)
    else:
        say("No side effects yet.")


@ops.command()
def resolve(
    context: typer.Context,
    key: Annotated[str, typer.Argument(help="The key that `ops list` shows.")],
    not_done: Annotated[
        bool, typer.Option("--not-done", help="It did not happen, and may run again.")
    ] = False,
    result: Annotated[str, typer.Option(help="What a repeat of the effect is told.")] = CONFIRMED,
) -> None:
    """Record that a side effect in doubt did happen, or did not. Its ticket then goes on."""
    with open_app(context) as app:
        ticket = app.resolve(key, done=not not_done, result=result)
    say(f"Recorded that {key} {'did not happen' if not_done else 'happened'}.")
    if ticket:
        say(f"{ticket.id} is queued again.")


def _print_state(ticket: TicketView, as_json: bool) -> None:
    if as_json:
        print_json(ticket)
    else:
        print_line(f"{ticket.id} is {ticket.state}. {ticket.reason}")
