"""Supplies tokens for GitHub: a fixed token, or an App's installation tokens."""

import threading
import time
from datetime import UTC, datetime, timedelta
from typing import Protocol

import jwt

from orchestrator.domain.forge import ForgeError
from orchestrator.forges.github.refusals import refusal
from orchestrator.forges.transport import Reply, Transport

# Tokens last an hour. One that is handed to git must outlast a slow clone.
_RENEW_WITH_SECONDS_LEFT = 20 * 60


class Tokens(Protocol):
    def current(self) -> str: ...

    def discard(self, token: str) -> bool:
        """Drops a token that GitHub rejected. Returns whether a new token can be fetched."""


class FixedToken:
    def __init__(self, token: str) -> None:
        self._token = token.strip()
        # The HTTP library would reject a token with stray characters, and quote it in the error.
        if not self._token or not all("!" <= character <= "~" for character in self._token):
            raise ForgeError("The GitHub token is blank or has stray characters. Copy it again.")

    def current(self) -> str:
        return self._token

    def discard(self, token: str) -> bool:
        return False


class InstallationTokens:
    def __init__(self, transport: Transport, repository: str, app_id: str, key: str) -> None:
        self._transport, self._repository = transport, repository
        self._app_id, self._key = app_id, key
        self._lock = threading.Lock()
        self._token = ""
        self._renew_at = 0.0

    def current(self) -> str:
        with self._lock:
            # Expiry uses the wall clock, which keeps going while a laptop sleeps.
            if time.time() >= self._renew_at:
                self._renew()
            return self._token

    def discard(self, token: str) -> bool:
        with self._lock:
            if token == self._token:
                self._renew_at = 0
        return True

    def _renew(self) -> None:
        # The installation is looked up each time, since reinstalling the App changes its id.
        found = self._as_app("GET", f"/repos/{self._repository}/installation")
        made = self._as_app(
            "POST",
            f"/app/installations/{found.data['id']}/access_tokens",
            {"repositories": [self._repository.partition("/")[2]]},
        )
        expiry = datetime.fromisoformat(made.data["expires_at"]).timestamp()
        self._token, self._renew_at = made.data["token"], expiry - _RENEW_WITH_SECONDS_LEFT

    def _as_app(self, method: str, path: str, body: object = None) -> Reply:
        # GitHub recommends backdating the JWT, in case our clock is fast.
        issued = datetime.now(UTC) - timedelta(minutes=1)
        claims = {"iss": self._app_id, "iat": issued, "exp": issued + timedelta(minutes=10)}
        try:
            signed = jwt.encode(claims, self._key, "RS256")
        except (jwt.PyJWTError, ValueError, TypeError, AttributeError):
            message = "The GitHub App's key is not an RSA private key. Use its whole .pem file."
            raise ForgeError(message) from None
        reply = self._transport.send(method, path, signed, body)
        if reply.status in (403, 404, 422):
            raise ForgeError(
                f"The GitHub App cannot reach {self._repository} ({reply.complaint}). "
                "Install it on that repository, and check that it is not suspended."
            )
        if reply.status == 401:
            raise ForgeError(
                f"GitHub does not accept the App ({reply.complaint}). "
                "Check its id, its key and this machine's clock."
            )
        if reply.status >= 300:
            raise refusal(reply, f"{method} {path}", "Metadata: read")
        return reply
