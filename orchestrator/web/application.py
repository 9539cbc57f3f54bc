"""Builds the FastAPI app, with every route behind the `Gate` middleware that checks access."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from orchestrator.core import Orchestrator
from orchestrator.desk import Desk
from orchestrator.web import api, pages, sign_in, steering, ticket_list, ticket_page, webhooks
from orchestrator.web.credentials import Credentials
from orchestrator.web.gate import MAX_BODY_BYTES, Gate
from orchestrator.web.problems import explain_errors


def create_app(orchestrator: Orchestrator, token: str) -> FastAPI:
    app = FastAPI(
        title="Orchestrator",
        description=f"A request's body may have up to {MAX_BODY_BYTES // 1024} KiB.",
        version=version("ticket-orchestrator"),
        # These two pages would load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        # FastAPI's own spans and logs could carry the sign-in link, or a ticket's text.
        telemetry={"tracing": False, "logs": False},
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.orchestrator = orchestrator
    app.state.credentials = Credentials(token, Desk(orchestrator).tokens())
    app.add_middleware(Gate, credentials=app.state.credentials)
    explain_errors(app)
    for routes in (api, pages, ticket_list, ticket_page, steering, sign_in, webhooks):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(packages=[("orchestrator.web", "static")]))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """Needs no token, and says only that the server answers."""
        return {"status": "ok"}

    return app
