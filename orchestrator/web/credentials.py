"""Finds who is behind a token or a session cookie, and which site a request comes from."""

import hmac
import re
import time
from dataclasses import dataclass

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request

from orchestrator.domain.errors import DatabaseUnavailableError
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.records.tokens import API_TOKEN, Tokens, digest_of, signing_key

SESSION_SECONDS = 7 * DAY_SECONDS
WRONG_TOKEN = "That is not one of this server's tokens."
_SESSION = re.compile(
    r"(?P<claim>(?P<digest>[0-9a-f]{64})\.(?P<ends>[0-9]{1,12}))\.(?P<signature>[0-9a-f]{128})"
)


@dataclass(frozen=True)
class Caller:
    name: str
    read_only: bool = False


class Credentials:
    def __init__(self, api_token: str, named: Tokens) -> None:
        self._api_digest, self._named = digest_of(api_token), named

    async def of_token(self, token: str) -> Caller | None:
        return await self._of_digest(digest_of(token.strip()))

    async def of_session(self, cookie: str) -> Caller | None:
        session = _SESSION.fullmatch(cookie)
        if not session or int(session["ends"]) <= time.time():
            return None
        try:
            key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(session["digest"]))
            key.verify(bytes.fromhex(session["signature"]), session["claim"].encode())
        except InvalidSignature:
            return None
        return await self._of_digest(session["digest"])

    async def _of_digest(self, digest: str) -> Caller | None:
        if hmac.compare_digest(digest, self._api_digest):
            return Caller(API_TOKEN)
        try:
            found = await run_in_threadpool(self._named.find, digest)
        except DatabaseUnavailableError:
            # The original error names the database, which an unverified caller must not learn.
            raise HTTPException(
                503, "The database does not answer, so the token cannot be checked. Try again soon."
            ) from None
        return Caller(found.name, found.read_only) if found else None


def new_session(token: str) -> str:
    """The cookie's key derives from the token, so it survives a restart and ends with the token."""
    token = token.strip()
    claim = f"{digest_of(token)}.{int(time.time()) + SESSION_SECONDS}"
    return f"{claim}.{signing_key(token).sign(claim.encode()).hex()}"


def cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, and two servers must not sign each other out."""
    _, port = request.scope.get("server") or (None, 0)
    return f"orchestrator_session_{port}"


def is_from_own_page(request: Request) -> bool:
    """A SameSite cookie is not enough, because SameSite treats all ports of a host as one site."""
    headers = request.headers
    if site := headers.get("sec-fetch-site"):
        return site == "same-origin"
    # Over plain HTTP, browsers send Sec-Fetch-Site only to loopback, so Origin is the fallback.
    host = headers.get("host")
    return headers.get("origin") in (f"http://{host}", f"https://{host}")


def require_own_page(request: Request) -> None:
    if not is_from_own_page(request):
        raise HTTPException(403, "This request did not come from the dashboard's own pages.")
