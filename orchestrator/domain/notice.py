"""What people are told in chat or by mail."""

from dataclasses import dataclass

from orchestrator.domain.delivery import Delivery
from orchestrator.domain.ticket import Kind, State


@dataclass(frozen=True)
class Notice:
    """Its heading and its text start with our own words, and may go on with anyone's."""

    heading: str
    text: str
    link: str = "/"
    """A URL, or a path on the dashboard."""
    is_trouble: bool = False


def news_of(state: State, kind: Kind, delivery: Delivery | None, has_commit: bool) -> str | None:
    """What to call the end of an attempt, if people need to hear of it.

    They have cancelled it themselves, or have heard of the work before it is merged.
    """
    if state is not State.SUCCEEDED:
        return {State.NEEDS_HUMAN: "Needs you", State.FAILED: "Failed"}.get(state)
    if not has_commit:
        return {Kind.QUESTION: "Answered", Kind.PLAN: "Planned"}.get(kind)
    if delivery in (Delivery.MERGED, Delivery.REVERTED, Delivery.DISMISSED):
        return None
    return "Landing" if delivery == Delivery.LANDING else "Ready"
