"""Commands that say who may use the dashboard and the API."""

from typing import Annotated

import typer

from orchestrator.cli.common import AsJson, open_app
from orchestrator.cli.output import print_json, print_line, say
from orchestrator.cli.tables import print_table
from orchestrator.domain.text import as_stored

token = typer.Typer(help="Give people and scripts tokens of their own.", no_args_is_help=True)

Name = Annotated[
    str, typer.Argument(help="Whose token it is.", callback=lambda name: as_stored(name).strip())
]


@token.command()
def add(
    context: typer.Context,
    name: Name,
    read_only: Annotated[
        bool, typer.Option("--read-only", help="It can see everything, and change nothing.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Make a token for the dashboard and the API, and print it once."""
    made = open_app(context).tokens().add(name, read_only=read_only)
    if as_json:
        print_json({"name": name, "token": made})
    else:
        print(made)
        say(f"This is the token of {name}. Only its hash is kept, so it cannot be shown again.")


@token.command("list")
def list_(context: typer.Context, as_json: AsJson = False) -> None:
    """List the tokens' names."""
    found = open_app(context).tokens().all()
    if as_json:
        print_json(found)
    elif found:
        rows = (
            (t.name, "read-only" if t.read_only else "full", f"{t.created_at:%Y-%m-%d}")
            for t in found
        )
        print_table(["NAME", "ACCESS", "ADDED"], rows)
    else:
        say("No named tokens. `orchestrator token add NAME` makes one.")


@token.command()
def remove(context: typer.Context, name: Name, as_json: AsJson = False) -> None:
    """Remove a token. It stops working at once, and so do its browser sessions."""
    open_app(context).tokens().remove(name)
    if as_json:
        print_json({"name": name})
    else:
        print_line(f"Removed the token of {name}, and ended its browser sessions.")
