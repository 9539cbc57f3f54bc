"""Detects a claim of success when a required step was left out, failed, or ran no tests."""

import re

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy import text
from orchestrator.taxonomy.parsed_trace import ParsedTrace, finding
from orchestrator.taxonomy.statements import (
    admits,
    claims_checked,
    notices_trouble,
    reports_trouble,
)
from orchestrator.taxonomy.verification import Gap, gap

_EDIT_ORDER = re.compile(
    r"(?:^\W*|, |\b(?:and|also|then|please|must) )(?:update|add|bump|document|record|note)\b(.*)",
    re.I,
)
_HEDGES = text.vocabulary("not t if see described never per could maybe")


def find(trace: ParsedTrace) -> Classification | None:
    claim = trace.closing or trace.ending
    if claim is None or trace.stopped_short or admits(trace):
        return None
    changed = {text.base(path).lower() for call in trace.calls for path in call.changed}
    if not (changed or claims_checked(trace) or text.words(claim.text) & {"fixed", "implemented"}):
        return None
    if (missing := gap(trace)) and _is_silent(trace, missing):
        lines, what = missing.lines, missing.what
    elif omitted := _omitted_file(trace, changed):
        lines = [trace.ticket.n]
        what = f"{text.excerpt(omitted)}, required at line {trace.ticket.n}, was never changed"
    else:
        return None
    evidence = f"The work is presented as done at line {claim.n}, but {what}."
    return finding(Category.SILENT_SKIP, [claim.n, *lines], evidence)


def _is_silent(trace: ParsedTrace, missing: Gap) -> bool:
    """Whether the agent kept quiet about a check that is missing or went wrong.

    A failure that the agent reports is not silent, nor is skipping a check that nobody asked for.
    """
    at, is_required = missing.went_wrong_at, bool(trace.ticket.commands)
    if not at:
        return is_required or trace.ticket.wants_tests or claims_checked(trace)
    if reports_trouble(trace.last_words):
        return False
    if is_required:
        return True
    if any(notices_trouble(said.text) for said in trace.remarks if said.n > at):
        return claims_checked(trace) and not missing.others_passed
    return claims_checked(trace) or not missing.others_passed


def _omitted_file(trace: ParsedTrace, changed: set[str]) -> str:
    """Returns a document that the ticket says to update and the agent never changed, or "".

    Source files are not considered, since a fix may rightly be made in a different file.
    """
    commands = " ".join(call.command for call in trace.calls if not call.reads).lower()
    for sentence in text.sentences(trace.ticket.words):
        order = _EDIT_ORDER.search(sentence)
        if not order or text.words(sentence) & _HEDGES or trace.ticket.is_report:
            continue
        for path in [*text.files(order[1]), *text.words(order[1]) & {"changelog"}]:
            stem = text.base(path).lower().partition(".")[0]
            is_document = text.is_prose(path) or path.endswith((".yaml", ".yml", ".example"))
            if is_document and stem not in commands and not any(stem in c for c in changed):
                return path
    return ""
