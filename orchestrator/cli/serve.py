"""Commands that serve the dashboard and the API, and say who may use them."""

import secrets
from contextlib import suppress
from typing import Annotated

from typer import Argument, Context, Option, Typer

from orchestrator.app.telemetry import exporting
from orchestrator.cli.common import AsJson, open_app
from orchestrator.cli.output import print_json, print_line, print_result, say
from orchestrator.cli.tables import print_table
from orchestrator.domain.text import as_stored

token = Typer(help="Give people and scripts tokens of their own.", no_args_is_help=True)

Name = Annotated[
    str, Argument(help="Whose token it is.", callback=lambda name: as_stored(name).strip())
]


def serve(
    context: Context,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Serve the dashboard and the HTTP API. Tickets are worked by `worker`, not by this."""
    from orchestrator.web.application import address_of, create_app, listen, make_server

    app = open_app(context)
    with listen(host, port) as listener, exporting(app):
        token = app.settings.api_token or secrets.token_urlsafe(32)
        server = make_server(create_app(app, token))
        address = address_of(listener)
        if app.settings.api_token:
            print_line(f"Serving on {address}. Sign in with the configured token, or a named one.")
        else:
            print_line(f"Sign in at {address}/sign-in?token={token}")
            say("This token lasts until the server stops. `orchestrator token add` makes others.")
        if not listener.getsockname()[0].startswith(("127.", "::1")):
            say("Plain HTTP shows the token to the network. Put a TLS proxy in front.", "warning")
        with suppress(KeyboardInterrupt):
            server.run([listener])


@token.command()
def add(
    context: Context,
    name: Name,
    read_only: Annotated[
        bool, Option("--read-only", help="It can see everything, and change nothing.")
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
def list_(context: Context, as_json: AsJson = False) -> None:
    """List the tokens' names."""
    found = open_app(context).tokens().all()
    if as_json:
        print_json(found)
    elif found:
        access = {True: "read-only", False: "full"}
        rows = [(t.name, access[t.read_only], f"{t.created_at:%Y-%m-%d}") for t in found]
        print_table(["NAME", "ACCESS", "ADDED"], rows)
    else:
        say("No named tokens. `orchestrator token add NAME` makes one.")


@token.command()
def remove(context: Context, name: Name, as_json: AsJson = False) -> None:
    """Remove a token. It stops working at once, and so do its browser sessions."""
    open_app(context).tokens().remove(name)
    done = f"Removed the token of {name}, and ended its browser sessions."
    print_result({"name": name}, done, as_json)
