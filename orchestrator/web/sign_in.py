"""Trades a token for a session cookie, and then goes on with what the person was doing.

A form that arrives without a session is held in the sign-in page's hidden fields. Signing in then
answers 307, so the browser posts those fields to the form's own address. The server keeps nothing.
"""

import re
from string import punctuation
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException

from orchestrator.web.credentials import (
    SESSION_SECONDS,
    WRONG_TOKEN,
    cookie_name,
    is_from_own_page,
    new_session,
    require_own_page,
)
from orchestrator.web.rendering import link, render

# One slash only: `//host` and `/\host` would lead to another site.
_OWN_ADDRESS = re.compile(r"/(?!/)[\w%/.~-]*(\?[!-~]*)?", re.ASCII)

router = APIRouter(include_in_schema=False)


@router.get("/sign-in")
async def form_or_link(
    request: Request, token: str | None = None, refused: bool = False
) -> Response:
    if token is None:
        return _page(request, 401, WRONG_TOKEN) if refused else _page(request, 200)
    # Whether or not the token is valid, a redirect takes it out of the address bar.
    if await request.app.state.credentials.of_token(token):
        return _signed_in(request, token, "/", 303)
    return RedirectResponse(link("/sign-in", refused=1), 303)


@router.post("/sign-in")
async def sign_in(
    request: Request, token: Annotated[str, Form()] = "", destination: Annotated[str, Form()] = "/"
) -> Response:
    held_for = held_form_address(request)
    destination = destination if _OWN_ADDRESS.fullmatch(destination) else "/"
    try:
        if not (caller := await request.app.state.credentials.of_token(token)):
            raise HTTPException(401, WRONG_TOKEN)
        if held_for and caller.read_only:
            raise HTTPException(403, "That token is read-only, so it cannot send this form.")
    except HTTPException as error:
        if held_for:
            return await hold_form(request, held_for, error.status_code, error.detail)
        return _page(request, error.status_code, error.detail, destination=destination)
    return _signed_in(request, token, held_for or destination, 307 if held_for else 303)


@router.post("/sign-out")
async def sign_out(request: Request) -> Response:
    response = RedirectResponse("/sign-in", 303)
    if cookie_name(request) in request.cookies:
        require_own_page(request)
        response.delete_cookie(cookie_name(request))
    return response


def ask_to_sign_in(request: Request) -> Response:
    return _page(request, 401, destination=_address(request) if request.method == "GET" else "/")


async def hold_form(
    request: Request, address: str = "", status: int = 401, problem: str | None = None
) -> Response:
    """Signing in will submit the held form, so it must come from the dashboard's own pages."""
    async with request.form() as form:
        fields = [(k, v) for k, v in form.multi_items() if k != "token" and isinstance(v, str)]
    return _page(request, status, problem, resend=address or _address(request), fields=fields)


def held_form_address(request: Request) -> str | None:
    """Returns the address of the held form that a sign-in request carries, or None without one."""
    address = request.query_params.get("resend", "")
    return address if _OWN_ADDRESS.fullmatch(address) and is_from_own_page(request) else None


def _page(request: Request, status: int, problem: str | None = None, **then: object) -> Response:
    values = {"destination": "/", "resend": None} | then
    response = render(request, "sign_in", status, problem=problem, **values)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def _address(request: Request) -> str:
    path, query = quote(request.scope["path"]), quote(request.scope["query_string"], punctuation)
    return f"{path}?{query}" if query else path


def _signed_in(request: Request, token: str, destination: str, status: int) -> Response:
    response = RedirectResponse(destination, status)
    response.set_cookie(
        cookie_name(request),
        new_session(token),
        max_age=SESSION_SECONDS,
        httponly=True,
        samesite="lax",  # so that a link to a ticket, in a chat message, opens it
        secure=request.scope["scheme"] == "https",
    )
    return response
