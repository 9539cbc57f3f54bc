"""Sends python-gitlab's requests, and raises before it can sleep, retry or follow a redirect."""

from typing import Any
from urllib.parse import unquote

import requests

from orchestrator.domain.forge import ForgeError, ForgeUnavailableError
from orchestrator.domain.text import one_line
from orchestrator.forges.transport import Pause

_TIMEOUT_SECONDS = 30
_MOVED = "The project has moved, or gitlab_url is wrong: correct the settings."
_REMEDIES = {
    401: "gitlab_token is wrong, expired or revoked: replace it.",
    403: "The token needs the scope api, and its user the role Developer.",
    404: "Check gitlab_url and the project's path, and that the token's user is a member.",
}


class RefusedError(ForgeError):
    def __init__(self, doing: str, status: int, complaint: str) -> None:
        has_moved = status < 400 or "moved projects" in complaint
        remedy = _REMEDIES.get(status, "Put that right on GitLab, then try again.")
        super().__init__(f"GitLab refused {doing} ({complaint}). {_MOVED if has_moved else remedy}")
        self.status, self.complaint = status, complaint


class Session(requests.Session):
    def __init__(self, site: str, token: str) -> None:
        super().__init__()
        self._site, self._token = site, token
        self._pause = Pause("GitLab")

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        self._pause.check()
        _, is_api, path = request.path_url.partition("/api/v4/")
        if not is_api:  # python-gitlab would follow a link outside the API to any host.
            raise ForgeError(f"{self._site} links to a page outside its API. Check any proxy.")
        # GitLab's links use the address that it believes it has, which may not be `gitlab_url`.
        request.url = f"{self._site}/api/v4/{path}"
        options |= {"allow_redirects": False, "timeout": _TIMEOUT_SECONDS}
        try:
            reply = super().send(request, **options)
        # OSError covers the errors of `requests`, and a missing certificate file.
        except OSError as error:
            cause = f"{type(error).__name__}: {error}".replace(self._token, "***")
            raise ForgeUnavailableError(f"No reply from {self._site} ({cause}).") from None
        self._check(reply, f"{request.method} /{unquote(path.partition('?')[0])}")
        return reply

    def _check(self, reply: requests.Response, doing: str) -> None:
        status = reply.status_code
        try:
            data = reply.json()
        except ValueError:
            data = None
        if status < 300:
            if data is None and not doing.endswith("/trace"):
                message = f"The reply from {self._site} is not JSON. Check that URL and any proxy."
                raise ForgeUnavailableError(message)
            return
        said = data if isinstance(data, dict) else {}
        words = str(said.get("message") or said.get("error_description") or said.get("error") or "")
        words = words.replace(self._token, "***").removeprefix(str(status))
        complaint = one_line(f"{status} {words}", 500)
        if status == 429:
            raise self._pause.limited(reply.headers)
        if status == 408 or status >= 500 or "Resource lock" in complaint:
            raise self._pause.unavailable(complaint, reply.headers)
        raise RefusedError(doing, status, complaint)
