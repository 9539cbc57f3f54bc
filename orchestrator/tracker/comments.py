"""The one status comment on a ticket's issue."""

import hashlib

from orchestrator.domain.link import Link
from orchestrator.domain.ticket import slug
from orchestrator.reports.forge_texts import mark, status_comment
from orchestrator.tracker.watched import Watched


def report_status(watched: Watched, link: Link) -> None:
    if link.reported_at == link.changed_at:
        return
    if link.issue is not None:
        question = watched.queries.question(link.ticket_id)
        text = status_comment(watched.queries.ticket(link.ticket_id), question)
        if text != link.comment_text:
            if question:
                _rule_out_earlier_comments(watched, link, link.issue, text)
            _write(watched, link, link.issue, text)
    watched.links.note(link.ticket_id, reported_at=link.changed_at)


def post_once(watched: Watched, key: str, issue: int, nonce: str, text: str) -> int:
    def post() -> int:
        """Looks first, since an earlier try may have lost only its reply."""
        own = (c.id for c in watched.forge.comments(issue) if c.body.startswith(mark(nonce)))
        return next(own, None) or watched.forge.add_comment(issue, f"{mark(nonce)}\n{text}")

    return watched.once.run(key, post, recover=lambda: None)


def _rule_out_earlier_comments(watched: Watched, link: Link, issue: int, text: str) -> None:
    """What was said before a question was shown is no answer to it."""
    comments = watched.forge.comments(issue)
    # If it shows already, only the reply to our edit was lost, and an answer may be there.
    if all(comment.body != f"{mark(link.nonce)}\n{text}" for comment in comments):
        last_id = max((comment.id for comment in comments), default=0)
        watched.links.note(link.ticket_id, last_comment_id=last_id)


def _write(watched: Watched, link: Link, issue: int, text: str) -> None:
    digest = hashlib.sha256(text.encode()).hexdigest()[:8]
    key = f"comment:{slug(link.ticket_id)}:{link.nonce[:6]}:{link.comment_writes}"
    # A comment that somebody deleted is posted anew. One that is found may hold an older text.
    comment_id = link.comment_id
    if comment_id is None or not _edit(watched, f"{key}:{digest}", comment_id, link.nonce, text):
        comment_id = post_once(watched, key, issue, link.nonce, text)
        _edit(watched, f"{key}:{digest}:{comment_id}", comment_id, link.nonce, text)
    watched.links.note(
        link.ticket_id,
        comment_id=comment_id,
        comment_text=text,
        comment_writes=link.comment_writes + 1,
    )


def _edit(watched: Watched, key: str, comment_id: int, nonce: str, text: str) -> bool:
    def edit() -> bool:
        return watched.forge.edit_comment(comment_id, f"{mark(nonce)}\n{text}")

    return watched.once.run(key, edit, recover=lambda: None)
