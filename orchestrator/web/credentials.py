"""Checks the token, and makes and checks the session cookies that stand for it."""

import hmac
import secrets
import time

from starlette.requests import Request

from orchestrator.domain.period import DAY_SECONDS

SESSION_SECONDS = 7 * DAY_SECONDS


class Credentials:
    """A session is signed with the token, so it outlives a restart and dies with the token."""

    def __init__(self, token: str) -> None:
        self._token = _encoded(token)

    def is_token(self, offered: str) -> bool:
        return hmac.compare_digest(_encoded(offered.strip()), self._token)

    def new_session(self) -> str:
        claim = f"{int(time.time()) + SESSION_SECONDS}.{secrets.token_hex(16)}"
        return f"{claim}.{self._signature(claim)}"

    def is_session(self, cookie: str) -> bool:
        claim, _, signature = cookie.rpartition(".")
        signed = hmac.compare_digest(_encoded(signature), _encoded(self._signature(claim)))
        return signed and int(claim.partition(".")[0]) > time.time()

    def _signature(self, claim: str) -> str:
        return hmac.new(self._token, _encoded(f"session {claim}"), "sha256").hexdigest()


def cookie_name(request: Request) -> str:
    """Browsers share cookies between ports, and two servers must not sign each other out."""
    _, port = request.scope.get("server") or (None, 0)
    return f"orchestrator_session_{port}"


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
