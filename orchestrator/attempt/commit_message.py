"""The commit message that the agent writes at the end of its last words."""

import re

from orchestrator.domain.confidential import untitled
from orchestrator.domain.text import defused, one_line, printable
from orchestrator.domain.ticket import Ticket

_BLOCK = re.compile(r"<commit-message>((?:(?!<commit-message>).)*?)</commit-message>", re.DOTALL)
# Only the worker vouches for a commit.
_SIGN_OFF = re.compile(r"^Signed-off-by:.*\n?", re.IGNORECASE | re.MULTILINE)
_TRAILERS = re.compile(r"\n\n(?:(?:[\w-]+|BREAKING CHANGE): .*\n?)+\Z")
# Not an address, a package's scope, a version or quoted code.
_MENTION = r"(?<![\w`])@(?=[\w-]+(?![\w/(-]))"
_MAX_MESSAGE = 8000


def split_last_words(text: str) -> tuple[str, str]:
    """The account for people, and the commit message, which is empty if there is none."""
    message = "".join(_BLOCK.findall(text)[-1:]).strip()[:_MAX_MESSAGE]
    return _BLOCK.sub("", text).strip() or message, message


def withheld_message(ticket: Ticket) -> str:
    """For a confidential issue, of which neither the title nor the agent's words may tell."""
    return commit_message(untitled(ticket), "")


def commit_message(ticket: Ticket, written: str) -> str:
    subject, _, body = printable(_SIGN_OFF.sub("", written)).strip().partition("\n")
    # Once merged, a message that says "fixes #12" would close that issue.
    title = defused(ticket.title) if ticket.issue else ticket.title
    subject, body = (defused(part, _MENTION) for part in (one_line(subject, 200), body.strip()))
    message = ticket.for_host(f"{subject or title}\n\n{body}".strip())
    # Git reads trailers from the last paragraph alone.
    return message + ("\n" if _TRAILERS.search(message) else "\n\n") + f"Ticket: {ticket.id}\n"
