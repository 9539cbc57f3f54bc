"""What GitHub's API adds: an App's tokens, conditional requests, GraphQL and permissions."""

import re
import threading
from collections import OrderedDict
from dataclasses import replace
from time import monotonic
from typing import Any

from orchestrator.domain.forge import ForgeError, ForgeUnavailableError
from orchestrator.forges.github.tokens import App, InstallationTokens
from orchestrator.forges.rest import Rest
from orchestrator.forges.transport import Reply, Transport

_REMEDIES = {
    300: "The repository has moved, or github_api_url is wrong: correct the settings.",
    401: "The token or the App's key is wrong, expired or revoked: replace it.",
    410: "That has expired, or is turned off in the repository's settings.",
}
_NO_PERMISSION_HELPS = re.compile(r"\b(archived|locked|suspended|IP allow list)\b")
# The permission that a path under the repository needs. The first match counts.
_PERMISSIONS = {
    r"/issues/\d+/comments": "'Issues: {0}', or for a pull request 'Pull requests: {0}'",
    r"/issues": "'Issues: {0}'",
    r"/git/|/pulls/\d+/merge": "'Contents: {0}'",
    r"/pulls": "'Pull requests: {0}'",
    r"/actions/": "'Actions: {0}'",
    r"(/commits/.+)?/check-runs": "'Checks: {0}'",
    r"/commits/.+/status": "'Commit statuses: {0}'",
    r".*/graphql$": "'Issues: read' and 'Pull requests: read'",
    r"": "'Metadata: {0}'",
}
# Cached replies expire by age. Polls cycle through the same URLs, so a size limit would drop each
# reply just before its next use. The age exceeds the hour for which a rate limit can stop polling.
_REMEMBERED_SECONDS = 2 * 3600


def permission(method: str, path: str) -> str:
    needed = next(name for pattern, name in _PERMISSIONS.items() if re.match(pattern, path))
    return needed.format("read" if method == "GET" else "write")


class Api(Rest):
    def __init__(self, url: str, repository: str, login: App | str) -> None:
        transport = Transport("GitHub", url, "application/vnd.github+json")
        token = login if isinstance(login, str) else ""
        super().__init__(transport, token, f"/repos/{repository}", _REMEDIES)
        self.app = (
            InstallationTokens(transport, repository, login) if isinstance(login, App) else None
        )
        self._lock = threading.Lock()
        self._remembered: OrderedDict[str, tuple[float, Reply]] = OrderedDict()
        """Each address's reply, and when it expires. The next to expire is first."""

    def token(self) -> str:
        return self.app.current() if self.app else self._token

    def location(self, path: str) -> str:
        """Returns a download's URL without following the redirect, which would send the token."""
        reply = self._send("GET", self._root + path, None)
        if reply.status != 302 or "location" not in reply.headers:
            raise self._refusal(reply, f"GET {self._root}{path}")
        return reply.headers["location"]

    def graphql(self, query: str, variables: dict[str, object]) -> Any:
        # Enterprise Server has /api/v3 and /api/graphql.
        url = self._transport.api_url.removesuffix("/v3") + "/graphql"
        reply = self._request("POST", url, {"query": query, "variables": variables}, ())
        assert reply
        if not (errors := reply.data.get("errors")):
            return reply.data["data"]
        if any(str(error.get("type")).startswith("RATE_LIMIT") for error in errors):
            raise self._transport.limited(reply.headers)
        if any(map(_is_servers_fault, errors)):
            raise ForgeUnavailableError(f"GitHub failed on a GraphQL query ({reply.complaint}).")
        raise ForgeError(
            f"GitHub refused a GraphQL query ({reply.complaint}). "
            f"Check that the token or App has the permissions {permission('POST', url)}."
        )

    def _remedy(self, reply: Reply, request: str) -> str:
        method, _, url = request.partition(" ")
        needed = permission(method, url.removeprefix(self._root))
        if "x-github-sso" in reply.headers and reply.status > 401:
            return "Authorize the token for the organization's single sign-on."
        if reply.status == 403 and not _NO_PERMISSION_HELPS.search(reply.complaint):
            return f"Give the token or App the permission {needed}."
        if reply.status == 404:
            return (
                "Check github_api_url and the repository's name, and that the token or App has "
                f"the permission {needed} there."
            )
        return super()._remedy(reply, request)

    def _send(self, method: str, url: str, body: object) -> Reply:
        return self._read(url) if method == "GET" else self._send_signed(method, url, body)

    def _read(self, url: str) -> Reply:
        """Sends a GET, and reuses the cached reply if the ETag is unchanged.

        `max-age` is ignored, because a stale list could lead to a duplicate pull request.
        """
        with self._lock:
            while self._remembered and next(iter(self._remembered.values()))[0] < monotonic():
                self._remembered.popitem(last=False)
            _, old = self._remembered.get(url, (None, None))
        reply = self._send_signed("GET", url, etag=old.headers["etag"] if old else None)
        if old and reply.status == 304:
            reply = replace(old, next_query=reply.next_query or old.next_query)
        # A full last page keeps its ETag when a further page appears, so a 304 would hide that.
        is_full = isinstance(reply.data, list) and len(reply.data) >= self.page_size
        with self._lock:
            self._remembered.pop(url, None)
            if (
                reply.status == 200
                and "etag" in reply.headers
                and (reply.next_query or not is_full)
            ):
                self._remembered[url] = monotonic() + _REMEMBERED_SECONDS, reply
        return reply

    def _send_signed(
        self, method: str, url: str, body: object = None, etag: str | None = None
    ) -> Reply:
        token = self.token()
        reply = self._transport.send(method, url, token, body, etag)
        # Retrying is safe for a write too, since a 401 means that the write did not happen.
        if reply.status == 401 and self.app:
            self.app.discard(token)
            reply = self._transport.send(method, url, self.token(), body, etag)
        # GitHub's rate limit on creating content gives a 422, like any invalid request.
        if reply.status == 422 and "was submitted too quickly" in reply.complaint:
            raise self._transport.limited(reply.headers)
        return reply


def _is_servers_fault(error: Any) -> bool:
    """Whether a GraphQL error is the server's own failure.

    A refusal has another `type`, and a query that the server does not understand has `extensions`.
    """
    if kind := error.get("type"):
        return kind in ("INTERNAL", "SERVICE_UNAVAILABLE")
    return not error.get("extensions")
