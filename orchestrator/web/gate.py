"""Stands before every route: who asks, from which site, and with how large a body."""

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from orchestrator.web import webhooks
from orchestrator.web.credentials import Credentials, cookie_name
from orchestrator.web.problems import refusal

# Room for the largest ticket, even if JSON escapes every character of it.
MAX_BODY_BYTES = 2 * 1024 * 1024
_MAX_OPEN_BODY_BYTES = 16 * 1024
# The two static files are the sign-in page's.
_OPEN_PATHS = ("/healthz", "/sign-in", "/static/style.css", "/static/icon.svg")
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
        is_open = scope["path"] in _OPEN_PATHS
        try:
            if not is_open and scope["path"] != webhooks.PATH:
                self._authenticate(request)
            body = await _read_body(request, _MAX_OPEN_BODY_BYTES if is_open else MAX_BODY_BYTES)
        except HTTPException as error:
            response = refusal(request, error.status_code, error.detail)
            await response(scope, receive, send_with_headers)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, _replaying(body, receive), send_with_headers)

    def _authenticate(self, request: Request) -> None:
        scheme, _, offered = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            if not self._credentials.is_token(offered):
                raise HTTPException(401, "That is not this server's token.")
        elif not self._credentials.is_session(request.cookies.get(cookie_name(request), "")):
            raise HTTPException(401, "Send `Authorization: Bearer TOKEN`, or sign in.")
        elif request.method not in ("GET", "HEAD") and not _is_from_own_page(request):
            raise HTTPException(403, "This request did not come from the dashboard's own pages.")


def _is_from_own_page(request: Request) -> bool:
    """SameSite is not enough: to it, every port of a host is the same site."""
    headers = request.headers
    if site := headers.get("sec-fetch-site"):
        return site == "same-origin"
    # Over plain HTTP, browsers send that header to loopback only.
    host = headers.get("host")
    return headers.get("origin") in (f"http://{host}", f"https://{host}")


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
