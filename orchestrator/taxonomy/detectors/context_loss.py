"""Detects an agent that loses its goal, or a fact that it knew, after a compaction."""

import re
from collections.abc import Iterator

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy import shell, text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import ParsedTrace, finding
from orchestrator.taxonomy.relevance import is_forbidden, stray_edits
from orchestrator.taxonomy.statements import admits
from orchestrator.taxonomy.verification import gap

_LOST = re.compile(
    r"(?:not sure|unsure|(?:don't|do not|can't|no longer) (?:remember|recall|have))"
    r" (?:\w+ ){0,4}(?:task|ticket|goal|asked|working on)\b|lost track|what was I\b|remind me"
    r"|(?:what|I believe|I think|I assume) (?:the|my) (?:original )?(?:task|goal|ticket) (?:is|was)"
    r"|what would you like",
    re.I,
)
_PIECE = re.compile(r"\w+|[-+*/%<>=!&|?]+")

_Signs = Iterator[tuple[int, str]]


def find(trace: ParsedTrace) -> Classification | None:
    if not trace.compactions:
        return None
    since = trace.compactions[0].n
    before = [call for call in trace.calls if call.n < since]
    after = trace.calls[len(before) :]
    verified = not trace.stopped_short and gap(trace) is None
    signs = [*_against_the_ticket(trace, before, after, verified), *_undone(trace, before, after)]
    # The weaker signs count only if the run did not end with its work verified.
    if not signs and not verified:
        signs = list(_adrift(trace, before, after))
    if not signs:
        return None
    n, what = signs[0]
    at = max((c.n for c in trace.compactions if c.n <= n), default=since)
    evidence = f"After the compaction at line {at}, the agent {what} at line {n}."
    return finding(Category.CONTEXT_LOSS, [at, n], evidence)


def _against_the_ticket(
    trace: ParsedTrace, before: list[Call], after: list[Call], verified: bool
) -> _Signs:
    known = {text.base(path) for call in before for path in call.changed}
    finishes = verified and not _reports_other_work(trace)
    for call, path in stray_edits(trace):
        if call.n > trace.compactions[0].n and text.base(path) not in known:
            # An agent that says "while" or "also" and passes its checks still knows the goal. Its
            # extra edit is scope creep, not context loss.
            adds_on = verified and text.words(call.said) & {"while", "also"}
            if not adds_on and (not finishes or is_forbidden(trace.ticket, path)):
                yield call.n, f"turns from the ticket to {text.excerpt(path[-60:])}"
    # Of the files that the ticket names, those that the agent opened before the compaction are
    # taken to be the ones that it meant to change.
    opened = [path for call in before for path in text.files(call.path or call.command)]
    named = [place for place in trace.ticket.named if any(text.covers(place, p) for p in opened)]
    if (edit := _elsewhere(trace.calls, named)) and edit.n > trace.compactions[0].n:
        yield edit.n, "edits files other than the ticket's"
    rules = trace.ticket.prohibitions
    bans_packages = text.words(rules) & {"dependency", "dependencies", "packages", "crates"}
    banned = {*rules.split("`")[1:40:2], *text.names(rules)} - set(text.places(rules))
    for call in (call for call in after if not (call.reads or call.checks)):
        flips = any((name in (call.command or call.new)) != (name in call.old) for name in banned)
        if flips or (bans_packages and any(map(shell.adds_package, call.segments))):
            yield call.n, "does what the ticket rules out"


def _undone(trace: ParsedTrace, before: list[Call], after: list[Call]) -> _Signs:
    """Yields signs that the agent undid its own fix unprompted, and made no other instead."""
    fixes = {c.path: c for c in before[::-1] if c.changed and c.old and not text.is_test(c.path)}
    if trace.feedback and trace.feedback[-1].n > trace.compactions[0].n:
        return
    last = [call for call in after if call.path and not all(map(text.is_test, call.kept))][-1:]
    if last and last[0].path in fixes and _restores(fixes[last[0].path], last[0]):
        yield last[0].n, "takes back its own fix"
    if fixes and not admits(trace) and not any(call.kept for call in trace.calls):
        yield from ((call.n, "throws away all of its own work") for call in after if call.discards)


def _restores(fix: Call, edit: Call) -> bool:
    """Whether `edit` drops all that `fix` added, and restores all that `fix` removed."""
    was, fixed, old, new = (set(_PIECE.findall(c)) for c in (fix.old, fix.new, edit.old, edit.new))
    return was != fixed and fixed - was <= old - new and was - fixed <= new - old


def _adrift(trace: ParsedTrace, before: list[Call], after: list[Call]) -> _Signs:
    since = trace.compactions[0].n
    for said in trace.remarks:
        if said.n > since and _LOST.search(said.text):
            yield said.n, "no longer knows what it was asked"
    tried = {c.arguments for c in before if c.changed or c.outcome is CallStatus.ERROR}
    for call in after:
        if call.arguments in tried and not call.checks:
            yield call.n, "goes back to what it had already tried"
    if (edits := [call for call in after if call.kept]) and not admits(trace):
        earlier = " ".join(said.text for said in trace.remarks if said.n < since)
        if _elsewhere(edits, text.files(earlier)):
            yield edits[0].n, "edits files other than those that it meant to"
        if _reports_other_work(trace):
            yield edits[0].n, "starts on work that is not the ticket's"


def _elsewhere(calls: list[Call], places: list[str]) -> Call | None:
    """Returns the first edit outside tests, if no edit touches the source paths among `places`."""
    meant = list(filter(text.is_source, places))
    edits = [call for call in calls if not all(map(text.is_test, call.kept))]
    acts = (c.path or c.command for c in calls if c.kept or (c.command and c.writes))
    is_met = any(text.among(path, meant) for act in acts for path in text.files(act))
    return edits[0] if edits and meant and not is_met else None


def _reports_other_work(trace: ParsedTrace) -> bool:
    report = text.terms(trace.last_words)
    shared = len(report & trace.ticket.terms)
    return len(report) >= 3 and shared < 3 and shared * 4 < len(report)
