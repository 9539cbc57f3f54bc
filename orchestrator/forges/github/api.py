"""GitHub's API as plain JSON: signed in, paged, and conditional where it can be."""

import threading
from collections import OrderedDict
from collections.abc import Container
from dataclasses import replace
from time import monotonic
from typing import Any
from urllib.parse import urlencode

from orchestrator.domain.forge import ForgeError, ForgeUnavailableError
from orchestrator.forges.github.refusals import refusal
from orchestrator.forges.github.tokens import Tokens
from orchestrator.forges.transport import Reply, Transport

_PAGE_SIZE = 100
# Cached replies expire by age. Polls cycle through the same URLs, so a size limit would drop each
# reply just before its next use. The age exceeds the hour for which a rate limit can stop polling.
_REMEMBERED_SECONDS = 2 * 3600


class Api:
    """Sends requests to GitHub and returns their JSON.

    In each method, `needs` is the permission to name if GitHub refuses, and a reply whose status is
    in `absent` gives None.
    """

    def __init__(self, transport: Transport, tokens: Tokens) -> None:
        self._transport = transport
        self._tokens = tokens
        self._lock = threading.Lock()
        self._remembered: OrderedDict[str, tuple[float, Reply]] = OrderedDict()
        """Each address's reply, and when it expires. The next to expire is first."""

    def get(self, path: str, needs: str, absent: Container[int] = ()) -> Any:
        return _data(self._read(path), f"GET {path}", needs, absent)

    def pages(self, path: str, needs: str, key: str | None = None, **filters: str) -> list[Any]:
        """Returns the items of all pages. With `key`, each page holds its items under that key."""
        found = self.pages_unless((), path, needs, key, **filters)
        if found is None:
            raise ForgeUnavailableError(f"GitHub's reply to GET {path} was empty.")
        return found

    def pages_unless(
        self, absent: Container[int], path: str, needs: str, key: str | None = None, **filters: str
    ) -> list[Any] | None:
        found: dict[object, Any] = {}
        query: str | None = urlencode({**filters, "per_page": _PAGE_SIZE})
        asked = set()
        while query and query not in asked:
            asked.add(query)
            reply = self._read(f"{path}?{query}")
            if (page := _data(reply, f"GET {path}", needs, absent)) is None:
                return None
            # Items are deduplicated by id, if they have one, since an item can slip onto the next
            # page between two requests.
            found.update((item.get("id", object()), item) for item in (page[key] if key else page))
            query = reply.next_query
        return list(found.values())

    def location(self, path: str, needs: str) -> str:
        """Returns a download's URL without following the redirect, which would send the token."""
        reply = self._send("GET", path)
        if reply.status != 302 or "location" not in reply.headers:
            raise refusal(reply, f"GET {path}", needs)
        return reply.headers["location"]

    def write(
        self, method: str, path: str, body: object, needs: str, absent: Container[int] = ()
    ) -> Any:
        return _data(self._send(method, path, body), f"{method} {path}", needs, absent)

    def objection_to(
        self, method: str, path: str, body: object, needs: str, statuses: Container[int]
    ) -> str | None:
        """Sends a write. Returns GitHub's complaint if the status is in `statuses`, else None."""
        reply = self._send(method, path, body)
        _data(reply, f"{method} {path}", needs, statuses)
        return reply.complaint if reply.status in statuses else None

    def graphql(self, query: str, variables: dict[str, object], needs: str) -> Any:
        # Enterprise Server has /api/v3 and /api/graphql.
        url = self._transport.api_url.removesuffix("/v3") + "/graphql"
        reply = self._send("POST", url, {"query": query, "variables": variables})
        answer = _data(reply, "a GraphQL query", needs)
        if not (errors := answer.get("errors")):
            return answer["data"]
        if any(str(error.get("type")).startswith("RATE_LIMIT") for error in errors):
            raise self._transport.limited(reply.headers)
        if any(map(_is_servers_fault, errors)):
            raise ForgeUnavailableError(f"GitHub failed on a GraphQL query ({reply.complaint}).")
        raise ForgeError(
            f"GitHub refused a GraphQL query ({reply.complaint}). "
            f"Check that the token or App has the permission '{needs}'."
        )

    def _read(self, url: str) -> Reply:
        """Sends a GET, and reuses the cached reply if the ETag is unchanged.

        `max-age` is ignored, because a stale list could lead to a duplicate pull request.
        """
        with self._lock:
            while self._remembered and next(iter(self._remembered.values()))[0] < monotonic():
                self._remembered.popitem(last=False)
            _, old = self._remembered.get(url, (None, None))
        reply = self._send("GET", url, etag=old.headers["etag"] if old else None)
        if old and reply.status == 304:
            reply = replace(old, next_query=reply.next_query or old.next_query)
        with self._lock:
            self._remembered.pop(url, None)
            if reply.status == 200 and "etag" in reply.headers and not _is_full_last_page(reply):
                self._remembered[url] = monotonic() + _REMEMBERED_SECONDS, reply
        return reply

    def _send(self, method: str, url: str, body: object = None, etag: str | None = None) -> Reply:
        token = self._tokens.current()
        reply = self._transport.send(method, url, token, body, etag)
        # Retrying is safe for a write too, since a 401 means that the write did not happen.
        if reply.status == 401 and self._tokens.discard(token):
            reply = self._transport.send(method, url, self._tokens.current(), body, etag)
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


def _is_full_last_page(reply: Reply) -> bool:
    """Whether the reply is a full last page, which must not be cached.

    Its ETag stays the same when a further page appears, so a 304 would hide the new page.
    """
    return isinstance(reply.data, list) and len(reply.data) >= _PAGE_SIZE and not reply.next_query


def _data(reply: Reply, doing: str, needs: str, absent: Container[int] = ()) -> Any:
    if reply.status in absent:
        return None
    if reply.status >= 300:
        raise refusal(reply, doing, needs)
    return reply.data
