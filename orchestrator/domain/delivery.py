"""Delivered work, and its way onto the base."""

from dataclasses import dataclass
from enum import StrEnum, auto

from orchestrator.domain.ticket import BRANCH_PREFIX, slug


class Delivery(StrEnum):
    """Where delivered work stands."""

    READY = auto()
    CONFLICTING = auto()
    LANDING = auto()
    MERGED = auto()
    DISMISSED = auto()


UNDECIDED = (Delivery.READY, Delivery.CONFLICTING)
"""Waiting for a person to land or dismiss it."""


@dataclass(frozen=True)
class DeliveredChange:
    """The difference between two commits."""

    ticket_id: str
    start: str
    commit: str
    delivery: Delivery | None

    @property
    def branch(self) -> str:
        return BRANCH_PREFIX + slug(self.ticket_id)


@dataclass(frozen=True)
class Landing:
    """The part of a ticket's progress that concerns putting it on the base's tip."""

    merges: bool = True
    """False if nobody has approved it, and only its pull request's conflict is being repaired."""
    head: str = ""
    """The tip of the ticket's branch that the change was taken from."""
    tips: tuple[str, ...] = ()
    """The base's, when the change was put on it. See `Base`."""
    message: str = ""
    meanwhile: str = ""
    """What the base has gained since the work was done."""
    conflicts: tuple[str, ...] = ()
    final: str | None = None
    """The commit that goes to the base."""
    pushed_at: float | None = None
    """When that reached the pull request."""
