"""Carries an open pull request through review."""

from orchestrator.domain.caps import USD_TOLERANCE
from orchestrator.domain.forge import PullRequest, Review
from orchestrator.domain.link import Link
from orchestrator.domain.text import clip, fenced
from orchestrator.domain.ticket import State
from orchestrator.tracker.watched import Watched

_CONFLICT = "The pull request conflicts with its base. Merge the base into its branch and push."
_MAX_REQUEST = 20_000


def follow_pull(watched: Watched, link: Link, *, withdrawn: bool) -> None:
    if link.pull_number is None or link.pull_state != "open":
        return None
    pull = watched.forge.pull(link.pull_number)
    if pull.state != "open":
        return _record_end(watched, link, pull)
    reviews = [r for r in watched.forge.reviews(pull.number) if watched.forge.can_write(r.by)]
    watched.links.note(link.ticket_id, reviewed=bool(reviews))
    if withdrawn:
        return None

    conflict = f"conflict:{pull.head}"
    if (
        link.state is State.NEEDS_HUMAN
        and watched.queries.ticket(link.ticket_id).reason == _CONFLICT
    ):
        # For a moment after any push the forge reports no conflict, so only a new head counts.
        if conflict not in link.handled and not pull.has_conflict:
            watched.links.settle(
                link, State.SUCCEEDED, f"The conflict is resolved. See {pull.url}."
            )
    elif link.state is State.SUCCEEDED and pull.has_conflict and conflict not in link.handled:
        watched.links.settle(link, State.NEEDS_HUMAN, _CONFLICT, [conflict])
    elif link.state is State.SUCCEEDED and (
        requests := _new_requests(watched, link, pull, reviews)
    ):
        _follow_up(watched, link, requests)
    return None


def _record_end(watched: Watched, link: Link, pull: PullRequest) -> None:
    if link.state is State.RUNNING:
        watched.backlog.cancel(link.ticket_id)  # the next look finds it stopped
    elif link.state is State.SUCCEEDED:
        watched.links.note(link.ticket_id, pull_state=pull.state, reported_at=0)
    else:
        state = State.SUCCEEDED if pull.state == "merged" else State.CANCELLED
        watched.links.settle(link, state, f"{pull.url} was {pull.state}.", pull_state=pull.state)


def _new_requests(
    watched: Watched, link: Link, pull: PullRequest, reviews: list[Review]
) -> dict[str, str]:
    """What to tell the agent of each event that it has not heard of."""
    requests = {}
    last_approval = {review.by: review.id for review in reviews if review.approves}
    for review in reviews:
        stands = review.asks_for_changes and review.id > last_approval.get(review.by, 0)
        if stands and (event := f"review:{review.id}") not in link.handled:
            text = clip(watched.forge.review_text(pull.number, review), _MAX_REQUEST)
            requests[event] = f"A maintainer reviewed it, and asks for changes:\n\n{text}"
    event = f"ci:{pull.head}"
    if event not in link.handled and (failed := watched.forge.failed_checks(pull.head)):
        output = clip(
            "\n\n".join(f"{check.name}\n{check.detail}" for check in failed), _MAX_REQUEST
        )
        requests[event] = f"CI failed on its latest commit, with this output:\n\n{fenced(output)}"
    return requests


def _follow_up(watched: Watched, link: Link, requests: dict[str, str]) -> None:
    ticket = watched.queries.ticket(link.ticket_id)
    if link.follow_ups >= watched.settings.max_follow_ups:
        limit = f"its {link.follow_ups} follow-up(s) (max_follow_ups)"
    elif ticket.max_ticket_usd - ticket.cost_usd < USD_TOLERANCE:
        limit = "its budget (max_ticket_usd)"
    else:
        return watched.links.follow_up(link, list(requests), "\n\n".join(requests.values()))
    reason = (
        f"The pull request needs more changes, but the ticket has used up {limit}. "
        "Make them yourself, or `retry --message`."
    )
    return watched.links.settle(link, State.NEEDS_HUMAN, reason, list(requests))
