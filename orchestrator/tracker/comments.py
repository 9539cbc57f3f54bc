"""The one status comment on a ticket's issue."""

import hashlib
from typing import TypedDict

from orchestrator.domain.link import Link
from orchestrator.domain.ticket import slug
from orchestrator.reports.forge_texts import mark, status_comment
from orchestrator.tracker.context import RepoContext


class Posted(TypedDict):
    id: int
    digest: str
    """Of its body, which is an older one if an earlier try posted it."""


def report_status(repo: RepoContext, link: Link) -> None:
    if link.reported_at == link.changed_at:
        return
    if link.issue is not None:
        text = status_comment(ticket := repo.app.show(link.ticket_id))
        if text != link.comment_text:
            if ticket.question:
                _rule_out_earlier_comments(repo, link, link.issue, text)
            _write(repo, link, link.issue, text)
    repo.links.note(link.ticket_id, reported_at=link.changed_at)


def post_once(repo: RepoContext, key: str, issue: int, nonce: str, text: str) -> Posted:
    def post() -> Posted:
        """Looks first, since an earlier try may have lost only its reply."""
        for comment in repo.issues.comments(issue):
            if comment.body.startswith(mark(nonce)):
                return Posted(id=comment.id, digest=_digest(comment.body))
        body = _body(nonce, text)
        return Posted(id=repo.issues.add_comment(issue, body), digest=_digest(body))

    return repo.once.run(key, post, recover=lambda: None)


def _rule_out_earlier_comments(repo: RepoContext, link: Link, issue: int, text: str) -> None:
    """What was said before a question was shown is no answer to it."""
    comments = repo.issues.comments(issue)
    # If it shows already, only the reply to our edit was lost, and an answer may be there.
    if all(comment.body != _body(link.nonce, text) for comment in comments):
        last_id = max((comment.id for comment in comments), default=0)
        repo.links.note(link.ticket_id, last_comment_id=last_id)


def _write(repo: RepoContext, link: Link, issue: int, text: str) -> None:
    key = f"comment:{slug(link.ticket_id)}:{link.nonce[:6]}:{link.comment_writes}"
    body, comment_id = _body(link.nonce, text), link.comment_id
    # A comment that somebody deleted is posted anew.
    if comment_id is None or not _edit_once(repo, key, comment_id, body):
        posted = post_once(repo, key, issue, link.nonce, text)
        comment_id = posted["id"]
        if posted["digest"] != _digest(body):
            _edit_once(repo, key, comment_id, body)
    repo.links.note(
        link.ticket_id,
        comment_id=comment_id,
        comment_text=text,
        comment_writes=link.comment_writes + 1,
    )


def _edit_once(repo: RepoContext, key: str, comment_id: int, body: str) -> bool:
    return repo.once.run(
        f"{key}:{comment_id}:{_digest(body)}",
        lambda: repo.issues.edit_comment(comment_id, body),
        recover=lambda: None,
    )


def _body(nonce: str, text: str) -> str:
    return f"{mark(nonce)}\n{text}"


def _digest(body: str) -> str:
    return hashlib.sha256(body.encode(errors="replace")).hexdigest()[:8]
