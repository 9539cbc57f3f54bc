"""Commands that steer tickets and the queue."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from orchestrator.app.telemetry import exporting
from orchestrator.cli.common import AsJson, TicketId, TicketIds, open_app
from orchestrator.cli.output import print_json, print_line, say
from orchestrator.cli.tables import print_table
from orchestrator.core import CONFIRMED
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.errors import GitError, InputError
from orchestrator.domain.text import as_stored, one_line
from orchestrator.domain.ticket import State
from orchestrator.domain.views import TicketView
from orchestrator.store.queueing.effects import list_effects

_CANCEL_WAIT_SECONDS = 3

ops = typer.Typer(help="Side effects, and those whose outcome is unknown.", no_args_is_help=True)


def cancel(context: typer.Context, ticket_ids: TicketIds, as_json: AsJson = False) -> None:
    """Stop tickets. One that had succeeded goes back to that. Others keep their work."""
    with open_app(context) as app, exporting(app):

        def stop(ticket_id: str) -> TicketView:
            ticket, deadline = app.cancel(ticket_id), time.monotonic() + _CANCEL_WAIT_SECONDS
            while ticket.state is State.RUNNING and time.monotonic() < deadline:
                time.sleep(0.05)
                ticket = app.show(ticket_id)
            return ticket

        _for_each(ticket_ids, stop, as_json)


def retry(
    context: typer.Context,
    ticket_ids: TicketIds,
    add_usd: Annotated[float, typer.Option(min=0, help="Raise the ticket's cap by this much.")] = 0,
    message: Annotated[
        str | None,
        typer.Option(help="Advice, the answer to the agent's question, or a follow-up's request."),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Drop the session and its files, and start over.")
    ] = False,
    trust: Annotated[
        bool, typer.Option("--trust", help="Overrule a suspicion of poisoning, and keep the work.")
    ] = False,
    acceptance: Annotated[
        list[str] | None, typer.Option(metavar="CMD", help="Replace its acceptance. Repeatable.")
    ] = None,
    setup: Annotated[
        list[str] | None, typer.Option(metavar="CMD", help="Replace its setup. Repeatable.")
    ] = None,
    max_turns: Annotated[int | None, typer.Option(help="Replace its cap on a run's turns.")] = None,
    max_usd: Annotated[float | None, typer.Option(help="Replace its cap on a run's cost.")] = None,
    model: Annotated[str | None, typer.Option(help="Replace the implementer's model.")] = None,
    from_folder: Annotated[
        Path | None, typer.Option("--from", metavar="DIR", help="Hand back an edited `checkout`.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Queue tickets again, with fresh run caps. They resume where they were."""
    if from_folder and len(ticket_ids) > 1:
        raise InputError("--from hands back one ticket's files. Name one ticket.")
    with open_app(context) as app:
        again = partial(
            app.retry,
            add_usd=add_usd,
            message=message,
            fresh=fresh,
            trust=trust,
            acceptance=acceptance or None,
            setup=setup or None,
            max_turns=max_turns,
            max_usd=max_usd,
            model=model,
            from_folder=from_folder,
        )
        _for_each(ticket_ids, again, as_json)


def tell(
    context: typer.Context,
    ticket_id: TicketId,
    text: Annotated[str, typer.Argument(help="What the agent should know.")],
    as_json: AsJson = False,
) -> None:
    """Tell a running or queued ticket's agent something. It hears it at its next turn."""
    with open_app(context) as app:
        ticket = app.tell(ticket_id, text)
    if as_json:
        print_json(ticket)
    else:
        print_line(f"{ticket.id} gets your message at its agent's next turn.")


def land(
    context: typer.Context,
    ticket_ids: Annotated[list[str] | None, typer.Argument(metavar="ID...")] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Every ticket that is ready or conflicting.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Approve delivered tickets. Workers then check each on its base, and put it there."""
    if bool(ticket_ids) == everything:
        raise InputError("Name the tickets to land, or give --all, and not both.")
    with open_app(context) as app:
        tickets = app.land_all() if everything else app.land(*ticket_ids or ())
    (print_json if as_json else _print_states)(tickets)
    if not tickets:
        say("No ticket is waiting to be landed.")
    _print_how_to_catch_up(tickets, as_json)


def revert(
    context: typer.Context,
    ticket_ids: TicketIds,
    message: Annotated[str | None, typer.Option(help="Why, for the commit's message.")] = None,
    as_json: AsJson = False,
) -> None:
    """Take landed work off its base, by a new commit that is checked and landed like any other."""
    with open_app(context) as app:
        tickets = _for_each(ticket_ids, partial(app.revert, message=message), as_json)
    _print_how_to_catch_up(tickets, as_json)


def _print_how_to_catch_up(tickets: list[TicketView], as_json: bool) -> None:
    from orchestrator.workspace.bases import checkout_of, fast_forward_command

    landing = [t for t in tickets if t.delivery is Delivery.LANDING and not t.pull_request]
    for repo, base in sorted({(ticket.repo, ticket.base or "") for ticket in landing}):
        with suppress(GitError):  # the worker says what is wrong with the repository
            if folder := checkout_of(repo, base):
                tell_user = say if as_json else print_line
                tell_user(f"{base} is checked out, so they land on landed/{base}. Then run:")
                tell_user(f"  {fast_forward_command(folder, base)}")


def dismiss(context: typer.Context, ticket_ids: TicketIds, as_json: AsJson = False) -> None:
    """Turn delivered work down. Its branch stays."""
    with open_app(context) as app:
        _for_each(ticket_ids, app.dismiss, as_json)


def pause(context: typer.Context) -> None:
    """Start no more tickets, on any worker. Running ones go on."""
    with open_app(context) as app:
        app.backlog.pause()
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


def _for_each(
    ticket_ids: list[str], act: Callable[[str], TicketView], as_json: bool
) -> list[TicketView]:
    """Applies `act` to each ticket, and prints the results.

    A refused ticket does not stop the others: all refusals are raised together at the end. The JSON
    output is a list if several ids were given, and otherwise a single object.
    """
    tickets, problems = [], []
    for ticket_id in dict.fromkeys(map(as_stored, ticket_ids)):
        try:
            tickets.append(act(ticket_id))
        except InputError as error:
            problems.append(str(error))
    if not as_json:
        _print_states(tickets)
    elif tickets:
        print_json(tickets if len(ticket_ids) > 1 else tickets[0])
    if problems:
        raise InputError("\n".join(dict.fromkeys(problems)))
    return tickets


def _print_states(tickets: list[TicketView]) -> None:
    for ticket in tickets:
        standing = (ticket.state is State.SUCCEEDED and ticket.delivery) or ticket.state
        print_line(f"{ticket.id} is {standing}. {ticket.reason}")
