"""What is remembered of a ticket's conversation."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class StoredSession:
    session_id: str
    status: str
    cost_usd: float
    """The total cost that was last reported for the session."""


class Sessions(Protocol):
    def get(self, ticket_id: str) -> StoredSession | None: ...
    def save(self, ticket_id: str, session_id: str, status: str, cost_usd: float) -> None: ...
