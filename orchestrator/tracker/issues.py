"""Labels start tickets, replies answer them, and closing cancels them."""

from orchestrator.domain.cause import Cause
from orchestrator.domain.errors import InputError
from orchestrator.domain.forge import Issue
from orchestrator.domain.link import Link
from orchestrator.domain.ticket import IssueSource, State
from orchestrator.intake.issues import issue_ticket
from orchestrator.reports.forge_texts import EDITED_AFTER_LABEL, MARK_START
from orchestrator.tracker.comments import post_once
from orchestrator.tracker.context import RepoContext


def start_if_newly_labelled(repo: RepoContext, issue: Issue) -> bool:
    """Returns False if the issue must be looked at again even though it has not changed."""
    tracker, link = repo.issues, repo.links.of_issue(issue.number)
    labelling = tracker.last_labelling(issue.number, repo.repository.label)
    if labelling is None:
        return False
    if link and labelling.id <= (link.labelling_id or 0):
        return True
    if link and link.cancel_requested:
        return False
    if link and (
        link.state.is_active or (link.state is State.SUCCEEDED and link.pull_state == "open")
    ):
        repo.links.note(link.ticket_id, labelling_id=labelling.id)
    elif not tracker.can_write(labelling.by):
        raise InputError(f"{labelling.by} labelled it and has no write access, so it is ignored.")
    elif tracker.edited_since(issue, labelling.at):
        nonce = f"edited-{labelling.id}"
        key = f"comment:{repo.repository.github}:{nonce}"
        post_once(repo, key, issue.number, nonce, EDITED_AFTER_LABEL)
    else:
        source = IssueSource(number=issue.number, by_label=True, labelling_id=labelling.id)
        ticket = issue_ticket(repo.name, issue, source, repo.app.settings)
        repo.app.enqueue(ticket, replace=link is not None)
    return True


def is_withdrawn(repo: RepoContext, link: Link, labelled: set[int]) -> bool:
    if link.issue is None or link.issue in labelled:
        return False
    # Asked for by itself: a list can lag, and a wrong cancel is costly.
    issue = repo.issues.issue(link.issue)
    if issue is None or not issue.is_open:
        return True
    return link.by_label and repo.repository.label.lower() not in issue.labels


def pass_on_answer(repo: RepoContext, link: Link) -> None:
    question_is_posted = link.cause is Cause.QUESTION and link.reported_at == link.changed_at
    if link.issue is None or not question_is_posted:
        return
    replies = [
        comment.body
        for comment in repo.issues.comments(link.issue)
        # By its mark and not its author, as a token may be a maintainer's own.
        if comment.id > link.last_comment_id
        and not comment.body.startswith(MARK_START)
        and repo.issues.can_write(comment.by)
    ]
    if replies:
        repo.app.retry(link.ticket_id, message="\n\n".join(replies))
