"""What is published for a confidential issue, in place of its own words and the agent's."""

from orchestrator.domain.forge import IssueTracker
from orchestrator.domain.ticket import Ticket

FOR_THE_AGENT = (
    "This issue is confidential, and the repository is not. Do not quote or describe it in code, "
    "comments, tests or file names."
)


def is_confidential(tracker: IssueTracker | None, issue_id: str) -> bool:
    """Asks the tracker on every call. An issue that it cannot show counts as confidential."""
    issue = tracker.issue(issue_id) if tracker else None
    return issue is None or issue.is_confidential


def untitled(ticket: Ticket) -> Ticket:
    """Returns a copy of the ticket with a title that reveals nothing about the issue."""
    return ticket.model_copy(update={"title": f"Change for {ticket.id}"})


def withheld_body(ticket: Ticket) -> str:
    """A pull request's description without the issue's URL, which on Linear holds the title."""
    closes = f"Closes #{ticket.issue.id}.\n\n" if ticket.issue and ticket.issue_is_on_host else ""
    return f"{closes}The summary, the check and the review are withheld. See `orchestrator show`."
