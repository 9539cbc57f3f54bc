"""Steps for a repository on a forge: wait for blockers and for room, and open the pull request."""

from dataclasses import asdict
from functools import partial
from typing import Any

from orchestrator.attempt.attempt import Attempt
from orchestrator.domain.cause import Cause
from orchestrator.domain.confidential import is_confidential, untitled, withheld_body
from orchestrator.domain.outcome import Ended, Postponed, Wait
from orchestrator.domain.ticket import Kind, State, slug
from orchestrator.store.links import read_link, take_place, update_link
from orchestrator.store.once import Once


def wait_for_blockers(attempt: Attempt) -> Postponed | None:
    is_new = attempt.ticket.issue and not (attempt.progress.start or attempt.lease.delivered)
    link = read_link(attempt.lease, attempt.ticket.id) if is_new else None
    if link is None or link.blocked_by is None:
        return None
    reason = f"Its issue is blocked by {link.blocked_by}. Close or label that, or remove the link."
    return Postponed(Wait.PEOPLE, reason)


def wait_for_room(attempt: Attempt) -> Postponed | None:
    """More pull requests than people can review are money spent on conflicts."""
    if attempt.host is None or attempt.has_open_pull or attempt.progress.landing:
        return None
    if attempt.ticket.kind is not Kind.CHANGE:
        return None
    settings = attempt.settings
    cap = settings.repos[settings.forges[str(attempt.ticket.forge)]].max_open_pulls
    if cap is None or take_place(attempt.lease, cap):
        return None
    reason = f"Waits until fewer than {cap} pull request(s) are unreviewed (max_open_pulls)."
    return Postponed(Wait.PEOPLE, reason)


def refuse_if_pull_ended(attempt: Attempt) -> Ended | None:
    """A commit pushed to a merged or closed pull request would reach nobody."""
    link = read_link(attempt.lease, attempt.ticket.id) if attempt.host else None
    if attempt.host is None or link is None or link.pull_number is None:
        return None
    pull = attempt.host.pull(link.pull_number)
    if pull.state == "open" or pull.head == attempt.commit:
        return None
    reason = f"{pull.url} was {pull.state} before this change was pushed."
    return Ended(State.NEEDS_HUMAN, reason, Cause.PULL_ENDED)


def must_withhold(attempt: Attempt) -> bool:
    """Whether its issue is confidential now. Each step asks just before it publishes."""
    ticket = attempt.ticket
    if ticket.issue is None:
        return False
    forge = str(ticket.forge)
    tracker = attempt.worker.trackers.get(forge, {}).get(ticket.issue.tracker or forge)
    return is_confidential(tracker, ticket.issue.id)


def open_pull_request(attempt: Attempt) -> str | None:
    """Open the ticket's one pull request, or bring its text up to date. Returns its URL."""
    host, ticket, lease = attempt.host, attempt.ticket, attempt.lease
    if host is None:
        return None
    new_title = untitled(ticket).pull_title if must_withhold(attempt) else None
    body = withheld_body(ticket) if new_title else attempt.worker.describe_pull(ticket)

    def open_or_find() -> dict[str, Any]:
        """Looks first, since an earlier try may have lost only its reply."""
        pull = host.find_pull(ticket.branch)
        if pull is None or (pull.state != "open" and pull.head != attempt.commit):
            base = ticket.base or host.default_branch()
            attempt.scope.check()
            pull = host.open_pull(ticket.branch, base, new_title or ticket.pull_title, body)
            return asdict(pull) | {"describes": attempt.commit}
        return asdict(pull)

    once, key = Once(lease), f"pull:{slug(ticket.id)}:{lease.uid[:8]}"
    pull = once.run(key, open_or_find, recover=lambda: None)
    link = read_link(lease, ticket.id)
    if link and link.pull_number != pull["number"]:
        # The next sync corrects the state, if it has been merged or closed already.
        update_link(
            lease, ticket.id, pull_number=pull["number"], pull_url=pull["url"], pull_state="open"
        )
    if pull.get("describes") != attempt.commit:
        edit = partial(host.edit_pull, pull["number"], body, new_title)
        once.run(f"{key}:{attempt.commit}", edit, recover=lambda: None)
    return str(pull["url"])
