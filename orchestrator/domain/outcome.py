"""How an attempt at a ticket can end."""

import random
from dataclasses import dataclass
from enum import Enum, auto

from orchestrator.domain.cause import Cause
from orchestrator.domain.delivery import Delivery, Landed, NewDelivery
from orchestrator.domain.failure import Failure
from orchestrator.domain.ticket import State

_LONGEST_BACKOFF_SECONDS = 900


@dataclass(frozen=True)
class Ended:
    """The ticket is done, or goes no further without a person."""

    state: State
    reason: str
    """What happened. Each view adds the next step, by the cause."""
    cause: Cause | None = None
    failure: Failure | None = None
    delivery: Delivery | None = None
    """Where its delivered work now stands, if that has changed."""
    answer: str | None = None
    record: NewDelivery | None = None
    """What it has landed. It is stored in one step with the ticket's end."""
    found: Landed | None = None
    """Where the delivered work turned out to be, with no landing of its own."""
    reason_if_approved: str | None = None
    """Set if the settings approve the work, which they do unless it was cancelled meanwhile."""


class Wait(Enum):
    """What a postponed ticket waits for."""

    WORKER = auto()
    """Any free worker, at once."""
    DAY = auto()
    """Room under the daily cap. Claims see to that, but for a landing, which looks again later."""
    BACKOFF = auto()
    """A fault of its own, such as its git remote, to pass."""
    API = auto()
    """The model's API, which every other ticket needs too."""
    MODEL = auto()
    """Its model, to become available. That may take a person, so an idle worker does not stay."""
    FORGE = auto()
    """Its pull request's checks. It looks again at a fixed interval."""
    PEOPLE = auto()
    """To review some of the repository's pull requests, or to close an issue that blocks it."""
    UNPAUSE = auto()
    """A person, or the time that the API named: the whole queue is paused."""


@dataclass(frozen=True)
class Postponed:
    """The ticket goes back to the queue with its session, its files and all of its rounds."""

    wait: Wait
    reason: str
    at_least_seconds: float = 0
    others_waiting: int = 0
    """For the same fault. Each doubles the wait, as an earlier wait of its own would."""


Outcome = Ended | Postponed


def backoff_seconds(base_seconds: float, earlier_waits: int) -> float:
    """Doubles with each wait, up to a ceiling. Jitter keeps workers from returning together."""
    doubled = base_seconds * 2.0 ** min(earlier_waits, 30)
    ceiling = max(base_seconds, _LONGEST_BACKOFF_SECONDS)
    return min(doubled, ceiling) * random.uniform(1, 1.25)
