"""Gitea's API as plain JSON: signed in and paged, with a remedy for each refusal."""

import itertools
from collections.abc import Container, Iterator
from typing import Any
from urllib.parse import urlencode

from orchestrator.domain.forge import ForgeError
from orchestrator.forges.transport import Reply, Transport

_PAGE_SIZE = 50


class Api:
    """Sends requests to paths under one repository's. A reply status in `absent` gives None."""

    def __init__(self, site: str, repository: str, token: str) -> None:
        self._transport = Transport("Gitea", f"{site}/api/v1")
        self._root, self._token = f"/repos/{repository}", token

    def send(self, method: str, path: str, body: object = None) -> Reply:
        return self._transport.send(method, self._root + path, self._token, body)

    def call(self, method: str, path: str, body: object = None, absent: Container[int] = ()) -> Any:
        reply = self.send(method, path, body)
        if reply.status in absent:
            # Losing access to the repository looks the same, and must raise instead of cancelling
            # work.
            self.get("")
            return None
        data = self.accepted(reply, f"{method} {path}").data
        # An empty reply must not give None, which means absent.
        return {} if data is None else data

    def get(self, path: str, absent: Container[int] = ()) -> Any:
        return self.call("GET", path, absent=absent)

    def pages(self, path: str, key: str | None = None, **filters: str) -> Iterator[Any]:
        """Yields the items of each page, until a page has nothing new.

        No other sign of the end is reliable: servers cap the page size, and few routes link to the
        next page.
        """
        seen: set[int] = set()
        for number in itertools.count(1):
            page = self.get(f"{path}?{urlencode(filters | {'page': number, 'limit': _PAGE_SIZE})}")
            new = [item for item in (page[key] if key else page) or () if item["id"] not in seen]
            if not new:
                return
            seen.update(item["id"] for item in new)
            yield from new

    def accepted(self, reply: Reply, doing: str) -> Reply:
        if reply.status < 300:
            return reply
        remedy = {
            3: "The repository has moved, or gitea_url is wrong: correct the settings.",
            401: "gitea_token is wrong or revoked: replace it.",
            403: "The token needs the scopes write:issue and write:repository, and its user needs "
            "write access.",
            404: "Check gitea_url and the repository's name, and that the token's user can see it.",
        }.get(3 if reply.status < 400 else reply.status, "Put that right on Gitea, then try again.")
        doing = doing.replace(" ", f" {self._root}", 1).partition("?")[0]
        raise ForgeError(f"Gitea refused {doing} ({reply.complaint}). {remedy}")
