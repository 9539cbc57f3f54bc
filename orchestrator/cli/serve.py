"""The command that serves the API and the dashboard."""

import secrets
from contextlib import suppress
from typing import Annotated

import typer

from orchestrator.app.telemetry import exporting
from orchestrator.cli.common import open_app
from orchestrator.cli.output import print_line, say


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Serve the dashboard and the HTTP API. Tickets are worked by `worker`, not by this."""
    from orchestrator.web.application import create_app
    from orchestrator.web.server import address_of, listen, make_server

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
