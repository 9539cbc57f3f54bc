"""Supplies a GitHub App's installation tokens."""

import threading
import time
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import jwt

from orchestrator.domain.forge import ForgeError
from orchestrator.forges.rest import Rest
from orchestrator.forges.transport import Transport

# Tokens last an hour. One that is handed to git must outlast a slow clone.
_RENEW_WITH_SECONDS_LEFT = 20 * 60

_REMEDIES = {
    300: "The repository has moved, or github_api_url is wrong: correct the settings.",
    401: "GitHub does not accept the App. Check its id, its key and this machine's clock.",
    **dict.fromkeys(
        (403, 404, 422),
        "The App cannot reach the repository. Install it there, and check it is not suspended.",
    ),
}


class App(NamedTuple):
    id: str
    private_key: str


class InstallationTokens:
    def __init__(self, transport: Transport, repository: str, app: App) -> None:
        self._transport, self._repository, self._app = transport, repository, app
        self._lock = threading.Lock()
        self._token = ""
        self._renew_at = 0.0

    def current(self) -> str:
        with self._lock:
            # Expiry uses the wall clock, which keeps going while a laptop sleeps.
            if time.time() >= self._renew_at:
                self._renew()
            return self._token

    def discard(self, token: str) -> None:
        with self._lock:
            if token == self._token:
                self._renew_at = 0

    def _renew(self) -> None:
        api = Rest(self._transport, self._signed(), f"/repos/{self._repository}", _REMEDIES)
        # The installation is looked up each time, since reinstalling the App changes its id.
        path = f"app/installations/{api.get('/installation')['id']}/access_tokens"
        made = api.call("POST", path, {"repositories": [self._repository.partition("/")[2]]})
        expiry = datetime.fromisoformat(made["expires_at"]).timestamp()
        self._token, self._renew_at = made["token"], expiry - _RENEW_WITH_SECONDS_LEFT

    def _signed(self) -> str:
        # GitHub recommends backdating the JWT, in case our clock is fast.
        issued = datetime.now(UTC) - timedelta(minutes=1)
        claims = {"iss": self._app.id, "iat": issued, "exp": issued + timedelta(minutes=10)}
        try:
            return jwt.encode(claims, self._app.private_key, "RS256")
        except (jwt.PyJWTError, ValueError, TypeError, AttributeError):
            message = "The GitHub App's key is not an RSA private key. Use its whole .pem file."
            raise ForgeError(message) from None
