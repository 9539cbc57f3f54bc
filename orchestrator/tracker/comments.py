"""Maintains the single status comment on a ticket's issue.

The comment is recognised by its mark, since a tracker may rewrite the text. The mark is the link's
nonce plus a digest of the text.
"""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import TypedDict

from orchestrator.domain.forge import Comment, ForgeError, IssueTracker
from orchestrator.domain.link import Link
from orchestrator.domain.ticket import slug
from orchestrator.reports.forge_texts import status_comment
from orchestrator.store.queueing.once import Once
from orchestrator.tracker.context import RepoContext


class Posted(TypedDict):
    id: str
    digest: str
    """The digest of the posted text, which may be outdated if an earlier try posted the comment."""


def report_status(repo: RepoContext, link: Link) -> None:
    if link.reported_at == link.changed_at:
        return
    if link.issue is not None and link.tracker in repo.trackers:
        tracker, ticket = repo.tracker_of(link), repo.app.show(link.ticket_id)
        text = status_comment(ticket, repo.repository.label, link.blocked_by)
        try:
            if text != link.comment_text:
                if ticket.question:
                    _rule_out_earlier_comments(repo, link, tracker.comments(link.issue), text)
                _write(repo, link, tracker, link.issue, text)
        except ForgeError:
            if tracker.issue(link.issue):  # If the issue was deleted, there is nowhere to report.
                raise
    repo.links.note(link.ticket_id, reported_at=link.changed_at)


def posted(comments: list[Comment], nonce: str) -> Posted | None:
    for comment in comments:
        its_nonce, _, digest = (comment.mark or "").partition(".")
        if its_nonce == nonce:
            return Posted(id=comment.id, digest=digest)
    return None


def post_once(
    once: Once,
    key: str,
    nonce: str,
    text: str,
    comments: Callable[[], list[Comment]],
    add: Callable[[str, str], str],
) -> Posted:
    def post() -> Posted:
        """Posts the comment unless it exists, as an earlier try may have lost only its reply."""
        earlier = posted(comments(), nonce)
        return earlier or Posted(id=add(text, _mark(nonce, text)), digest=_digest(text))

    return once.run(key, post, recover=lambda: None)


def post_on_issue(
    once: Once, key: str, tracker: IssueTracker, issue: str, nonce: str, text: str
) -> Posted:
    comments, add = partial(tracker.comments, issue), partial(tracker.add_comment, issue)
    return post_once(once, key, nonce, text, comments, add)


def _rule_out_earlier_comments(
    repo: RepoContext, link: Link, comments: list[Comment], text: str
) -> None:
    """Records the latest comment, so that only comments after the question count as answers."""
    # If the question is already posted, only the reply to our edit was lost, and an answer may have
    # arrived since.
    if all(comment.mark != _mark(link.nonce, text) for comment in comments):
        last = max((comment.order for comment in comments), default=0)
        repo.links.note(link.ticket_id, last_comment_id=last)


def _write(repo: RepoContext, link: Link, tracker: IssueTracker, issue: str, text: str) -> None:
    key = f"comment:{slug(link.ticket_id)}:{link.nonce[:6]}:{link.comment_writes}"

    def edit(comment_id: str) -> bool:
        change = partial(tracker.edit_comment, issue, comment_id, text, _mark(link.nonce, text))
        return repo.once.run(f"{key}:{comment_id}:{_digest(text)}", change, recover=lambda: None)

    comment_id = link.comment_id
    # A comment that somebody deleted is posted anew.
    if comment_id is None or not edit(comment_id):
        new = post_on_issue(repo.once, key, tracker, issue, link.nonce, text)
        comment_id = new["id"]
        if new["digest"] != _digest(text):
            edit(comment_id)
    repo.links.note(
        link.ticket_id,
        comment_id=comment_id,
        comment_text=text,
        comment_writes=link.comment_writes + 1,
    )


def _mark(nonce: str, text: str) -> str:
    return f"{nonce}.{_digest(text)}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
