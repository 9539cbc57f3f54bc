"""Commands that say who may use the dashboard and the API."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from orchestrator.cli.common import AsJson, open_app
from orchestrator.cli.output import print_json, print_line, say
from orchestrator.cli.tables import print_table
from orchestrator.domain.text import as_stored

if TYPE_CHECKING:
    from orchestrator.store.records.tokens import Tokens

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
    with _open_tokens(context) as tokens:
        made = tokens.add(name, read_only=read_only)
    if as_json:
        print_json({"name": name, "token": made})
    else:
        print(made)
        say(f"This is the token of {name}. Only its hash is kept, so it cannot be shown again.")


@token.command("list")
def list_(context: typer.Context, as_json: AsJson = False) -> None:
    """List the tokens' names."""
    with _open_tokens(context) as tokens:
        found = tokens.all()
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
    with _open_tokens(context) as tokens:
        tokens.remove(name)
    if as_json:
        print_json({"name": name})
    else:
        print_line(f"Removed the token of {name}, and ended its browser sessions.")


@contextmanager
def _open_tokens(context: typer.Context) -> Iterator["Tokens"]:
    from orchestrator.store.records.tokens import Tokens  # slow to import

    with open_app(context) as app:
        yield Tokens(app.database)
