"""Caches the tickets that one enqueue call has looked up in the queue."""

from collections.abc import Iterable
from functools import cache

from orchestrator.store.reading.queries import Known, Queries


class Queued:
    def __init__(self, queries: Queries) -> None:
        self._queries = queries
        self._by_id: dict[str, Known | None] = {}
        self.in_repo = cache(queries.known_in)

    def load(self, ids: Iterable[str]) -> None:
        """Fetches many tickets at once, so that `get` need not fetch them one by one."""
        missing = [name for name in ids if name not in self._by_id]
        self._by_id |= dict.fromkeys(missing)
        self._by_id |= {ticket.id: ticket for ticket in self._queries.known(missing)}

    def get(self, ticket_id: str) -> Known | None:
        if ticket_id not in self._by_id:
            self.load([ticket_id])
        return self._by_id[ticket_id]
