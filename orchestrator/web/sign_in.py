"""Trades the token for a session cookie."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from orchestrator.web.credentials import SESSION_SECONDS, Credentials, cookie_name
from orchestrator.web.rendering import link, render

# One slash only: `//host` and `/\host` would lead to another site.
_OWN_PATH = re.compile(r"/(?!/)[\w%/.~-]*", re.ASCII)

router = APIRouter(include_in_schema=False)


@router.get("/sign-in")
async def form_or_link(
    request: Request, token: str | None = None, refused: bool = False
) -> Response:
    if token is None:
        return render("sign_in", 401 if refused else 200, destination="/", refused=refused)
    # Right or wrong, a redirect takes the token out of the address bar.
    return _signed_in(request, token, "/") or RedirectResponse(link("/sign-in", refused=1), 303)


@router.post("/sign-in")
async def sign_in(
    request: Request, token: Annotated[str, Form()] = "", destination: Annotated[str, Form()] = "/"
) -> Response:
    destination = destination if _OWN_PATH.fullmatch(destination) else "/"
    return _signed_in(request, token, destination) or render(
        "sign_in", 401, destination=destination, refused=True
    )


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    response = RedirectResponse("/sign-in", 303)
    response.delete_cookie(cookie_name(request))
    return response


def _signed_in(request: Request, token: str, destination: str) -> Response | None:
    credentials: Credentials = request.app.state.credentials
    if not credentials.is_token(token):
        return None
    response = RedirectResponse(destination, 303)
    response.set_cookie(
        cookie_name(request),
        credentials.new_session(),
        max_age=SESSION_SECONDS,
        httponly=True,
        samesite="lax",  # so that a link to a ticket, in a chat message, opens it
        secure=request.scope["scheme"] == "https",
    )
    return response
