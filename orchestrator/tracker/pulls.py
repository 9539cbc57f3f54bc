"""Carries an open pull request through review."""

from functools import partial

from orchestrator.domain.caps import has_reached
from orchestrator.domain.cause import Cause
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.events import StateChanged
from orchestrator.domain.forge import PullRequest, Review
from orchestrator.domain.link import Link
from orchestrator.domain.progress import Progress
from orchestrator.domain.text import clip, fenced, storable
from orchestrator.domain.ticket import State
from orchestrator.tracker.context import RepoContext

_REPAIR = StateChanged(State.QUEUED, "Its pull request conflicts with the base, and is repaired.")
_MAX_REQUEST = 20_000


def follow_pull(repo: RepoContext, link: Link, *, withdrawn: bool) -> None:
    if link.pull_number is None:
        link = _adopt_unrecorded(repo, link)
    if link.pull_number is None or link.pull_state != "open":
        return
    pull = repo.host.pull(link.pull_number)
    if pull.state != "open":
        _record_end(repo, link, pull)
        return
    reviews = [r for r in repo.host.reviews(pull.number) if repo.host.can_write(r.by)]
    repo.links.note(link.ticket_id, reviewed=bool(reviews))
    if not withdrawn and link.delivery is not Delivery.DISMISSED:
        _act_on_events(repo, link, pull, reviews)


def _adopt_unrecorded(repo: RepoContext, link: Link) -> Link:
    """A crash or a lost reply can leave a pull request that the ticket does not know of."""
    ticket = repo.app.show(link.ticket_id)
    # With no verdict it has been replaced, and the branch's pull request is an earlier one.
    if link.state is State.RUNNING or not (ticket.branch and ticket.verdict):
        return link
    pull = repo.host.find_pull(ticket.branch)
    if pull is None or (pull.state != "open" and pull.head != ticket.commit):
        return link
    repo.links.note(ticket.id, pull_number=pull.number, pull_url=pull.url, pull_state="open")
    return repo.links.get(ticket.id)


def _act_on_events(repo: RepoContext, link: Link, pull: PullRequest, reviews: list[Review]) -> None:
    conflict = f"conflict:{pull.head}"
    # For a moment after any push the forge reports no conflict, so each head is judged once.
    is_new_head = conflict not in link.handled
    if link.cause is Cause.PULL_CONFLICT:
        if is_new_head and not pull.has_conflict:
            resolved = StateChanged(State.SUCCEEDED, f"The conflict is resolved. See {pull.url}.")
            repo.links.settle(link, resolved, delivery=Delivery.READY)
    # A flaky check that needed no change must not end the follow-ups.
    elif link.state is State.SUCCEEDED or link.cause in (Cause.NO_CHANGE, Cause.PULL_BLOCKED):
        if is_new_head and pull.has_conflict and _can_be_repaired_now(repo, link):
            repair = partial(Progress.to_land, merges=False)
            repo.links.settle(link, _REPAIR, [conflict], repair, Delivery.CONFLICTING)
        elif requests := _new_requests(repo, link, pull, reviews):
            _follow_up(repo, link, requests)


def _can_be_repaired_now(repo: RepoContext, link: Link) -> bool:
    """Approved work is repaired in its turn. A repair would drop unmerged dependencies' work."""
    is_approved = link.delivery is Delivery.LANDING
    return not (is_approved or repo.links.is_built_on_unmerged_work(link.ticket_id))


def _record_end(repo: RepoContext, link: Link, pull: PullRequest) -> None:
    is_merged, reason = pull.state == "merged", f"{pull.url} was {pull.state}."
    delivery = Delivery.MERGED if is_merged else Delivery.DISMISSED
    if link.state is State.RUNNING:
        repo.app.cancel(link.ticket_id)  # the next sync finds it stopped
    elif link.state is State.SUCCEEDED:
        repo.links.record_end(link, pull.state, delivery, reason)
    else:
        change = StateChanged(State.SUCCEEDED if is_merged else State.CANCELLED, reason)
        repo.links.settle(link, change, delivery=delivery, pull_state=pull.state)


def _new_requests(
    repo: RepoContext, link: Link, pull: PullRequest, reviews: list[Review]
) -> dict[str, str]:
    """What to tell the agent of each event that it has not heard of."""
    requests = {}
    last_approval = {review.by: review.id for review in reviews if review.approves}
    for review in reviews:
        stands = review.asks_for_changes and review.id > last_approval.get(review.by, 0)
        if stands and (event := f"review:{review.id}") not in link.handled:
            text = clip(repo.host.review_text(pull.number, review), _MAX_REQUEST)
            requests[event] = f"A maintainer reviewed it, and asks for changes:\n\n{text}"
    event = f"ci:{pull.head}"
    if event not in link.handled and (failed := repo.host.failed_checks(pull.head)):
        output = clip(
            "\n\n".join(f"{check.name}\n{check.detail}" for check in failed), _MAX_REQUEST
        )
        requests[event] = f"CI failed on its latest commit, with this output:\n\n{fenced(output)}"
    return requests


def _follow_up(repo: RepoContext, link: Link, requests: dict[str, str]) -> None:
    ticket = repo.app.show(link.ticket_id)
    used_up = None
    if link.follow_ups >= repo.app.settings.for_repo(repo.name).max_follow_ups:
        used_up = "its follow-ups (max_follow_ups)"
    elif has_reached(ticket.cost_usd, ticket.max_ticket_usd):
        used_up = "its budget (max_ticket_usd)"
    change = StateChanged(State.QUEUED, f"Follows up on {link.pull_url}.")
    if used_up:
        reason = f"The pull request needs more changes, but the ticket has used up {used_up}."
        change = StateChanged(State.NEEDS_HUMAN, reason, Cause.FOLLOW_UP_LIMIT)
    # At a limit too the request is kept, for a retry to act on.
    reopen = partial(Progress.following_up, request=storable("\n\n".join(requests.values())))
    repo.links.settle(
        link, change, list(requests), reopen, Delivery.READY, follow_ups=link.follow_ups + 1
    )
