"""Commands that add tickets and work them."""

import gc
import signal
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from orchestrator.cli.common import AsJson, Repo, open_app
from orchestrator.cli.output import print_json, print_line, say
from orchestrator.cli.tables import print_ticket
from orchestrator.core import Orchestrator
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import Kind, State
from orchestrator.domain.views import Enqueued
from orchestrator.workspace.repository import behind_upstream, uncommitted

NewId = Annotated[str | None, typer.Option("--id", help="The id to give a single ticket.")]
Replace = Annotated[
    bool, typer.Option("--replace", help="Overwrite a ticket with the same id, and redo it.")
]


def enqueue(
    context: typer.Context,
    paths: Annotated[
        list[str], typer.Argument(help="Ticket files, folders of them, or URLs of issues.")
    ],
    repo: Repo = None,
    ticket_id: NewId = None,
    replace: Replace = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Check the tickets, and queue nothing.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Add tickets to the queue: all of them, or none if one is wrong."""
    with open_app(context) as app:
        tickets = app.enqueue(
            *paths, repo=repo, ticket_id=ticket_id, replace=replace, dry_run=dry_run
        )
    print_enqueued(tickets, dry_run=dry_run, as_json=as_json)


def print_enqueued(tickets: list[Enqueued], *, dry_run: bool = False, as_json: bool) -> None:
    if as_json:
        print_json(tickets)
    else:
        for ticket in tickets:
            print_line(
                f"{'would be ' if dry_run else ''}{ticket.result} {ticket.id}: {ticket.title}"
            )
            print_line(f"  repository: {ticket.repo}, from {ticket.base or 'HEAD'}", "quiet")
            for command in ticket.acceptance if ticket.kind is Kind.CHANGE else ():
                print_line(f"  acceptance: {command}", "quiet")
    _warn_about(tickets)


def worker(
    context: typer.Context,
    concurrency: Annotated[
        int | None, typer.Option(min=1, help="Tickets to work at once.", show_default="2")
    ] = None,
    until_idle: Annotated[
        bool, typer.Option("--until-idle", help="Exit once nothing can run without a person.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each event as a JSON line.")
    ] = False,
) -> None:
    """Work the queue. Ctrl-C or SIGTERM puts running tickets back; a second one is immediate."""
    with open_app(context, concurrency=concurrency) as app:
        _work(app, until_idle=until_idle, as_json=as_json)


def run(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help="A ticket file.")],
    repo: Repo = None,
    ticket_id: NewId = None,
    replace: Replace = False,
    as_json: AsJson = False,
) -> None:
    """Enqueue one ticket, work it here, and show how it went. Exits 1 unless it succeeds."""
    from orchestrator.app.worker import one_file

    with open_app(context) as app:
        (ticket,) = app.enqueue(one_file(path), repo=repo, ticket_id=ticket_id, replace=replace)
        _warn_about([ticket])
        if app.show(ticket.id).state.is_active:
            _work(app, until_idle=True, only=ticket.id)
        else:
            say(f"{ticket.id} has been worked before; this is how that went.", "warning")
        print_ticket(app, ticket.id, as_json=as_json)
        raise typer.Exit(0 if app.show(ticket.id).state is State.SUCCEEDED else 1)


def _work(
    app: Orchestrator, *, until_idle: bool, only: str | None = None, as_json: bool = False
) -> None:
    # What is imported stays, so to search it for cycles is lost time.
    gc.disable()
    from orchestrator.app.worker import build_worker
    from orchestrator.cli.live import showing_progress

    gc.freeze()
    gc.enable()
    with build_worker(app) as running, showing_progress(app, as_json=as_json):
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: running.stop())
        # The SDK's own temporary folders then go with ours, also after a kill.
        tempfile.tempdir = str(running.folder)
        say(f"Worker {running.id} is working {app.database.name}", "quiet")
        running.run(until_idle=until_idle, only=only)


def _warn_about(tickets: list[Enqueued]) -> None:
    warnings = [
        f"{ticket.id} has no acceptance command, so only the reviewer will judge it."
        for ticket in tickets
        if not ticket.acceptance and ticket.kind is Kind.CHANGE
    ]
    for repo in dict.fromkeys(ticket.repo for ticket in tickets):
        if paths := uncommitted(repo):
            warnings.append(
                f"{repo} has uncommitted changes, which its tickets will not see "
                f"({one_line(', '.join(paths), 100)}). If they matter, commit them first."
            )
    for repo, base in dict.fromkeys((ticket.repo, ticket.base) for ticket in tickets):
        if base and (behind := behind_upstream(repo, base)):
            warnings.append(
                f"{base} in {repo} is {behind[0]} commit(s) behind {behind[1]}, and tickets start "
                f"from {base}. To build on those commits, pull before a worker starts."
            )
    for warning in warnings:
        say(f"warning: {warning}", "warning")
