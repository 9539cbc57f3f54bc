"""Makes a ticket of an issue. Its text is only ever text: all else comes from the settings."""

import re
from collections.abc import Mapping

from orchestrator.domain.decoding import unify_line_ends
from orchestrator.domain.errors import InputError
from orchestrator.domain.forge import Issue, IssueTracker
from orchestrator.domain.text import one_line, printable, storable
from orchestrator.domain.ticket import IssueSource, Kind, Ticket, slug
from orchestrator.intake.drafts import Draft
from orchestrator.intake.resolve import resolve
from orchestrator.intake.values import MAX_TITLE_LENGTH
from orchestrator.settings import Settings

_ISSUE_URL = re.compile(r"https?://([^/]+)/([^/]+/[^/]+)/issues/([0-9]{1,9})/?(?:[?#].*)?")
# The rendered page hides these, so whoever labelled the issue has not read them.
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|[\U000e0000-\U000e007f]", re.DOTALL)


def visible_text(text: str) -> str:
    return unify_line_ends(storable(_HIDDEN.sub("", text))).strip()


def issue_ticket(name: str, issue: Issue, source: IssueSource, settings: Settings) -> Ticket:
    """`name` is the repository's in the settings."""
    title = one_line(printable(issue.title), MAX_TITLE_LENGTH) or f"Issue {issue.number}"
    draft = Draft(
        source=f"Issue {issue.number} of {name}",
        id=f"{slug(name)}-issue-{issue.number}",
        title=title,
        body=visible_text(issue.body) or title,
        kind=Kind.QUESTION if "question" in issue.labels else Kind.CHANGE,
        repo=name,
    )
    (ticket,) = resolve([draft], settings)
    return ticket.model_copy(update={"issue": source})


def ticket_from_url(url: str, settings: Settings, trackers: Mapping[str, IssueTracker]) -> Ticket:
    """Whoever can enqueue is trusted, so the issue needs no label."""
    if not (match := _ISSUE_URL.fullmatch(url)):
        raise InputError(
            f"{url} is not an issue's URL. Give one that ends in /OWNER/NAME/issues/N."
        )
    forge, number = match[2].lower(), int(match[3])
    name = settings.on_github.get(forge)
    if name is None or match[1].lower() != settings.github_host:
        raise InputError(
            f'{url}: no repository in the settings has github = "{match[2]}" at {match[1]}. '
            "Add one; see docs/github.md."
        )
    issue = trackers[forge].issue(number)
    if issue is None or not issue.is_open:
        raise InputError(f"{url} is not an open issue. Check the number, or reopen it.")
    labelling = trackers[forge].last_labelling(number, settings.repos[name].label)
    source = IssueSource(number=number, by_label=False, labelling_id=labelling and labelling.id)
    return issue_ticket(name, issue, source, settings)
