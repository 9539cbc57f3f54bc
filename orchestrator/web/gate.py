"""Middleware that checks each request's credentials, origin and body size before any route runs."""

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from orchestrator.web import sign_in, webhooks
from orchestrator.web.credentials import (
    WRONG_TOKEN,
    Caller,
    Credentials,
    cookie_name,
    is_from_own_page,
    require_own_page,
)
from orchestrator.web.problems import refusal, wants_page

# Room for the largest ticket, even if JSON escapes every character of it.
MAX_BODY_BYTES = 2 * 1024 * 1024
_MAX_OPEN_BODY_BYTES = 16 * 1024
# These paths need no token. The two static files are listed because the sign-in page loads them.
_OPEN_PATHS = ("/healthz", "/sign-in", "/sign-out", "/static/style.css", "/static/icon.svg")
_READS = ("GET", "HEAD")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # With `no-referrer`, browsers would send `Origin: null` with our own forms.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Gate:
    def __init__(self, app: ASGIApp, credentials: Credentials) -> None:
        self._app, self._credentials = app, credentials

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = Request(scope, receive)
        try:
            is_admitted = await self._admits(request)
            receive = _replaying(await _read_body(request, _body_limit(request)), receive)
            answer = self._app if is_admitted else await sign_in.hold_form(Request(scope, receive))
        except HTTPException as error:
            answer = refusal(request, error.status_code, error.detail)
        except ClientDisconnect:
            return
        await answer(scope, receive, send_with_headers)

    async def _admits(self, request: Request) -> bool:
        """Raises on a refusal. False means a form that is held until its sender signs in."""
        if request.scope["path"] in (*_OPEN_PATHS, webhooks.PATH):
            return True
        caller = await self._identify(request)
        if caller is None:
            if request.method == "POST" and wants_page(request) and is_from_own_page(request):
                return False
            raise HTTPException(401, "Send `Authorization: Bearer TOKEN`, or sign in.")
        request.state.caller = caller
        if caller.read_only and request.method not in _READS:
            raise HTTPException(403, f"The token of {caller.name} is read-only. Use another.")
        return True

    async def _identify(self, request: Request) -> Caller | None:
        scheme, _, offered = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            if not (caller := await self._credentials.of_token(offered)):
                raise HTTPException(401, WRONG_TOKEN)
            return caller
        caller = await self._credentials.of_session(request.cookies.get(cookie_name(request), ""))
        if caller and request.method not in _READS:
            require_own_page(request)
        return caller


def _body_limit(request: Request) -> int:
    path = request.scope["path"]
    carries_form = path == "/sign-in" and sign_in.held_form_address(request)
    return _MAX_OPEN_BODY_BYTES if path in _OPEN_PATHS and not carries_form else MAX_BODY_BYTES


async def _read_body(request: Request, limit: int) -> bytes:
    too_large = HTTPException(413, f"The request is too large; the limit is {limit // 1024} KiB.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
