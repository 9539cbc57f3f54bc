"""What telemetry reads from the database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from orchestrator.domain.events import Event
from orchestrator.domain.prices import Tokens


@dataclass(frozen=True)
class History:
    """All of one ticket's events, and the tokens that each of its runs used."""

    events: Sequence[Event]
    tokens_by_run: Mapping[int, Tokens]


@dataclass(frozen=True)
class Spending:
    role: str
    model: str
    usd: float
    tokens: Tokens


@dataclass(frozen=True)
class Readings:
    """The whole queue at one moment, with totals since its database was made."""

    queue_depth: Mapping[str, int]
    oldest_queued_seconds: float
    outcomes: Mapping[str, int]
    spending: Sequence[Spending]
    denials_by_rule: Mapping[str, int]
    lost_leases: int
