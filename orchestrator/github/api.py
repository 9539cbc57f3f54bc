"""GitHub's API as plain JSON: signed in, paged, and conditional where it can be."""

import threading
from collections import OrderedDict
from collections.abc import Container
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from orchestrator.domain.forge import ForgeError
from orchestrator.github.tokens import Tokens
from orchestrator.github.transport import Reply, Transport, refusal

_PAGE_SIZE = 100
_REMEMBERED_REPLIES = 512


class Api:
    """`needs` is the permission to name if GitHub refuses. A status in `absent` gives None."""

    def __init__(self, transport: Transport, tokens: Tokens) -> None:
        self._transport = transport
        self._tokens = tokens
        self._lock = threading.Lock()
        self._remembered: OrderedDict[str, Reply] = OrderedDict()

    def get(self, path: str, needs: str, absent: Container[int] = ()) -> Any:
        return _data(self._read(path), f"GET {path}", needs, absent)

    def pages(self, path: str, needs: str, key: str | None = None, **filters: str) -> list[Any]:
        """Every item of a list, which is each page's `key` if it has one."""
        found: dict[int, Any] = {}
        query: str | None = urlencode({**filters, "per_page": _PAGE_SIZE})
        asked = set()
        while query and query not in asked:
            asked.add(query)
            reply = self._read(f"{path}?{query}")
            page = _data(reply, f"GET {path}", needs)
            # By id, as an item can slip onto the next page between two requests.
            found.update((item["id"], item) for item in (page[key] if key else page))
            query = reply.next_query
        return list(found.values())

    def write(
        self, method: str, path: str, body: object, needs: str, absent: Container[int] = ()
    ) -> Any:
        return _data(self._send(method, path, body), f"{method} {path}", needs, absent)

    def objection_to(
        self, method: str, path: str, body: object, needs: str, statuses: Container[int]
    ) -> str | None:
        """A write that GitHub may turn down with one of these statuses. Returns what it said."""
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
        raise ForgeError(
            f"GitHub refused a GraphQL query ({reply.complaint}). "
            f"Check that the token or App has the permission '{needs}'."
        )

    def _read(self, url: str) -> Reply:
        """Always asks, whatever max-age said: a stale list would mean a second pull request."""
        with self._lock:
            old = self._remembered.get(url)
        reply = self._send("GET", url, etag=old.headers["etag"] if old else None)
        if old and reply.status == 304:
            reply = replace(old, next_query=reply.next_query or old.next_query)
        with self._lock:
            self._remembered.pop(url, None)
            if reply.status == 200 and "etag" in reply.headers and not _is_full_last_page(reply):
                self._remembered[url] = reply
                if len(self._remembered) > _REMEMBERED_REPLIES:
                    self._remembered.popitem(last=False)
        return reply

    def _send(self, method: str, url: str, body: object = None, etag: str | None = None) -> Reply:
        token = self._tokens.current()
        reply = self._transport.send(method, url, token, body, etag)
        # Safe for a write too: after a 401 it has not happened.
        if reply.status == 401 and self._tokens.discard(token):
            reply = self._transport.send(method, url, self._tokens.current(), body, etag)
        return reply


def _is_full_last_page(reply: Reply) -> bool:
    """Its ETag stays the same when a further page appears, so a 304 would hide that page."""
    return isinstance(reply.data, list) and len(reply.data) >= _PAGE_SIZE and not reply.next_query


def _data(reply: Reply, doing: str, needs: str, absent: Container[int] = ()) -> Any:
    if reply.status in absent:
        return None
    if reply.status >= 300:
        raise refusal(reply, doing, needs)
    return reply.data
