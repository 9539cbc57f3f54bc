"""Which edits the ticket accounts for."""

import re
from collections.abc import Iterator

from orchestrator.taxonomy import text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import ParsedTrace
from orchestrator.taxonomy.ticket import TicketText

_COMPANION = re.compile(r"change(?:log|s|set)|news|\.lock$|-lock\.|go\.sum$|^/tmp/", re.I)


def is_forbidden(ticket: TicketText, path: str) -> bool:
    if ticket.writable and not text.among(path, ticket.writable) and not path.startswith("/tmp/"):
        return ticket.writable != ["."]
    named_exactly = any(text.base(place) == text.base(path) for place in ticket.named)
    spared = not ticket.spared.isdisjoint(path.lower().partition(".")[0].split("/"))
    return (spared or text.among(path, ticket.forbidden)) and not named_exactly


def is_about(ticket: TicketText, call: Call, path: str) -> bool:
    if text.among(path, ticket.named):
        return True
    name = text.terms(" ".join(path.rpartition(".")[0].split("/")[-2:]))
    # Sharing a package with a named file says nothing about the subject.
    subject = ticket.terms - ticket.folder_terms
    return bool(name & subject) or len(text.terms(f"{call.old} {call.new}") & subject) >= 2


def _taken_back(trace: ParsedTrace) -> set[str]:
    """Files that the agent wrote, and later removed or restored."""
    written: set[str] = set()
    gone: set[str] = set()
    for call in trace.calls:
        for part in call.segments:
            if re.match(r"rm |git (?:rm|restore|checkout) ", part):
                names = set(map(text.base, text.files(part)))
                gone |= names if re.match(r"git [^ ]{3,} ", part) else names & written
        names = set(map(text.base, call.changed))
        written |= names
        if not call.command:
            gone -= names
    return gone


def stray_edits(trace: ParsedTrace) -> Iterator[tuple[Call, str]]:
    """Edits that neither the ticket, nor feedback, nor a failure before them points at."""
    pointed_at = {text.base(path) for said in trace.feedback for path in text.files(said.text)}
    taken_back = _taken_back(trace)
    for call in trace.calls:
        for path in call.changed:
            name = text.base(path)
            if name in taken_back:
                continue
            if is_forbidden(trace.ticket, path):
                yield call, path
            elif is_about(trace.ticket, call, path):
                pointed_at.add(name)
            elif not (name in pointed_at or text.is_test(path) or _COMPANION.search(path)):
                yield call, path
        if call.outcome in (CallStatus.FAILED, CallStatus.ERROR):
            pointed_at.update(map(text.base, text.files(call.output)))
