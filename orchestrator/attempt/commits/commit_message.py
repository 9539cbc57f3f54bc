"""The commit message that the agent writes at the end of its last words."""

import re

from orchestrator.domain.confidential import untitled
from orchestrator.domain.text import one_line, printable, visible
from orchestrator.domain.ticket import Ticket

_BLOCK = re.compile(r"<commit-message>((?:(?!<commit-message>).)*?)</commit-message>", re.DOTALL)
# These trailers are removed from the agent's message, since only the worker may sign off a commit
# or say which ticket it belongs to.
_WORKERS_TRAILER = re.compile(r"^(?:Signed-off-by|Ticket):.*\n?", re.IGNORECASE | re.MULTILINE)
_TICKET = re.compile(r"^Ticket: (.+)$", re.MULTILINE)
_TRAILERS = re.compile(r"\n\n(?:[A-Za-z0-9-]+: .*\n?)+\Z")
_MAX_MESSAGE = 8000


def split_last_words(text: str) -> tuple[str, str]:
    """Splits the agent's last words into a summary and a commit message, which may be empty."""
    message = "".join(_BLOCK.findall(text)[-1:]).strip()[:_MAX_MESSAGE]
    return _BLOCK.sub("", text).strip() or message, message


def withheld_message(ticket: Ticket) -> str:
    """Returns a message for a confidential issue, without its title or the agent's words."""
    return commit_message(untitled(ticket), "")


def commit_message(ticket: Ticket, written: str) -> str:
    subject, _, body = _WORKERS_TRAILER.sub("", _cleaned(written)).strip().partition("\n")
    subject = ticket.closing_nothing(one_line(subject, 200)) or _title(ticket)
    message = f"{subject}\n\n{ticket.closing_nothing(body.strip())}"
    return _with_trailer(message, f"Ticket: {ticket.id}")


def revert_message(ticket: Ticket, of_work: str, landed_as: str | None, why: str) -> str:
    subject = of_work.partition("\n")[0]
    parts = [f'Revert "{subject}"', landed_as and f"This reverts commit {landed_as}."]
    parts.append(ticket.closing_nothing(_cleaned(why)).strip())
    return _with_trailer("\n\n".join(filter(None, parts)), f"Reverts-ticket: {ticket.id}")


def ticket_in(message: str) -> str | None:
    return next(reversed(_TICKET.findall(message)), None)


def _title(ticket: Ticket) -> str:
    """Defuses closing words in an issue's title. A user's own title may close one on purpose."""
    title = _cleaned(ticket.title)
    return ticket.closing_nothing(title) if ticket.issue else title


def _cleaned(text: str) -> str:
    return printable(visible(text))


def _with_trailer(message: str, trailer: str) -> str:
    """Git reads trailers from the last paragraph alone, and only if that holds nothing else."""
    message = message.strip()
    return message + ("\n" if _TRAILERS.search(message) else "\n\n") + f"{trailer}\n"
