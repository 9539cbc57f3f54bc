"""What people are told in chat or by mail."""

from dataclasses import dataclass

from orchestrator.domain.delivery import Delivery
from orchestrator.domain.kinds import KINDS
from orchestrator.domain.ticket import Kind, State


@dataclass(frozen=True)
class Notice:
    """A message for people. Only the start of its heading and of its text can be trusted."""

    heading: str
    text: str
    link: str = "/"
    """A URL, or a path on the dashboard."""
    is_trouble: bool = False


def news_of(state: State, kind: Kind, delivery: Delivery | None, has_commit: bool) -> str | None:
    """Returns the headline for the end of an attempt, or None if people need no notice.

    People get none for a ticket that they cancelled, nor for work that is merged, reverted or
    dismissed, since they heard of that work when it was delivered.
    """
    if state is not State.SUCCEEDED:
        return {State.NEEDS_HUMAN: "Needs you", State.FAILED: "Failed"}.get(state)
    if not has_commit:
        answering = KINDS[kind].answering
        return answering.heading if answering else None
    if delivery in (Delivery.MERGED, Delivery.REVERTED, Delivery.DISMISSED):
        return None
    return "Landing" if delivery == Delivery.LANDING else "Ready"
