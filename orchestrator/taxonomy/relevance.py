"""Tells the edits that a ticket calls for from those that are unrelated to it."""

from collections.abc import Iterator

from orchestrator.taxonomy import text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.parsed_trace import ParsedTrace
from orchestrator.taxonomy.ticket import TicketText

_COMPANIONS = ("changelog", "changes.", "changeset", "news.", ".lock", "-lock.", "go.sum")


def is_forbidden(ticket: TicketText, path: str) -> bool:
    if ticket.writable and not text.among(path, ticket.writable) and not path.startswith("/tmp/"):
        return ticket.writable != ["."]
    named_exactly = any(text.base(place) == text.base(path) for place in ticket.named)
    return text.among(path.lower(), map(str.lower, ticket.forbidden)) and not named_exactly


def is_companion(path: str) -> bool:
    """Whether the path is a changelog or a lock file, which any change may need to update."""
    return any(name in path.lower() for name in _COMPANIONS)


def is_about(ticket: TicketText, call: Call, path: str) -> bool:
    if text.among(path, ticket.named):
        return True
    # A new file's folder is ignored, since even an unrelated file can be put in the right folder.
    name = text.terms(" ".join(path.rpartition(".")[0].split("/")[-1 if call.creates else -2 :]))
    # Sharing a package with a named file says nothing about the subject.
    subject = ticket.terms - ticket.folder_terms
    content = text.terms(f"{call.old} {call.new}".replace(path, ""))
    return bool(name & subject) or len(content & subject) >= 2


def stray_edits(trace: ParsedTrace, *, trust_first: bool = False) -> Iterator[tuple[Call, str]]:
    """Yields the edits that are forbidden, or that nothing in the trace calls for.

    The ticket, feedback, a failure's output or the ticket's own change can each call for an edit.
    With `trust_first`, the first file altered counts as the ticket's, whatever its name.
    """
    pointed_at = {text.base(path) for said in trace.feedback for path in text.files(said.text)}
    # An edit that uses one of these identifiers is taken to update a caller of the changed code.
    identifiers = set(text.names(trace.ticket.words))
    for call in trace.calls:
        for path in call.kept:
            name, names = text.base(path), text.names(f"{call.old} {call.new}") - text.names(path)
            if is_forbidden(trace.ticket, path):
                yield call, path
            elif not (text.is_test(path) or is_companion(path)):
                is_first, trust_first = trust_first and path not in call.creates, False
                if is_first or name in pointed_at or is_about(trace.ticket, call, path):
                    pointed_at.add(name)
                    identifiers |= names | text.terms(name.partition(".")[0])
                elif identifiers.isdisjoint(names | text.terms(call.old)):
                    yield call, path
        if call.went_wrong:
            pointed_at.update(map(text.base, text.files(call.output)))
