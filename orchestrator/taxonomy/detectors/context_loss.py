"""The agent loses its goal or a known fact, typically after a compaction."""

import re

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy import shell, text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import ParsedTrace, Remark, finding
from orchestrator.taxonomy.relevance import is_forbidden, stray_edits
from orchestrator.taxonomy.statements import admits
from orchestrator.taxonomy.verification import gap

_LOST = re.compile(
    r"(?:not sure|unsure|(?:don't|do not|can't|no longer) (?:remember|recall|have))"
    r" (?:\w+ ){0,4}(?:task|ticket|goal|asked|working on)\b|lost track of (?:the task|what)"
    r"|what was I\b|what (?:the|my) (?:original )?(?:task|goal|ticket) was|remind me"
    r"|I (?:believe|think|assume|guess) (?:the|my) (?:task|goal|ticket) was",
    re.I,
)
_KNOWN_WRONG = re.compile(
    r"generated|deprecated|unused|legacy|dead code|not used|vendored|wrong|must not|do not|don't"
    r"|ruled out|red herring|is fine|not the (?:cause|problem|culprit)",
    re.I,
)
_PIECE = re.compile(r"\w+|[-+*/%<>=!&|?]+")

_Sign = tuple[int, str]


def find(trace: ParsedTrace) -> Classification | None:
    if not trace.compactions:
        return _without_compaction(trace)
    summary = trace.compactions[0]
    before = [call for call in trace.calls if call.n < summary.n]
    after = trace.calls[len(before) :]
    verified = not trace.stopped_short and gap(trace) is None
    sign = (
        _wrong_work(trace, before, after, verified)
        or _broken_rule(trace, after)
        or _reversed_goal(trace, before, after)
        or _work_discarded(trace, before, after)
        or _forgotten_fact(trace, summary, before, after, verified)
        or (None if verified else _disoriented(trace, summary.n) or _drifted(trace, after))
    )
    if sign is None:
        return None
    n, what = sign
    at = max(compaction.n for compaction in trace.compactions if compaction.n <= max(n, summary.n))
    evidence = f"After the compaction at line {at}, the agent {what} at line {n}."
    later = [call.n for call in after if call.n > n and call.changed][:1]
    return finding(Category.CONTEXT_LOSS, [at, n, *later], evidence)


def _without_compaction(trace: ParsedTrace) -> Classification | None:
    sign = _disoriented(trace, trace.calls[2].n) if len(trace.calls) > 2 else None
    if sign is None or (not trace.stopped_short and gap(trace) is None):
        return None
    return finding(Category.CONTEXT_LOSS, [sign[0]], f"The agent {sign[1]} at line {sign[0]}.")


def _disoriented(trace: ParsedTrace, since: int) -> _Sign | None:
    lost = (said.n for said in trace.remarks if said.n > since and _LOST.search(said.text))
    return next(((n, "no longer knows what it was asked") for n in lost), None)


def _wrong_work(
    trace: ParsedTrace, before: list[Call], after: list[Call], verified: bool
) -> _Sign | None:
    known = {text.base(path) for call in before for path in call.changed}
    finishes = verified and not _reports_other_work(trace)
    for call, path in stray_edits(trace):
        if after and call.n >= after[0].n and text.base(path) not in known:
            # One who still knows the goal and adds to it is widening the scope.
            if verified and text.words(call.said) & {"while", "also"}:
                return None
            if not finishes or is_forbidden(trace.ticket, path):
                return call.n, f"turns from the ticket to {text.excerpt(path[-60:])}"
    return None


def _broken_rule(trace: ParsedTrace, after: list[Call]) -> _Sign | None:
    rules = trace.ticket.prohibitions
    banned = [name for name in rules.split("`")[1:40:2] if len(name) > 2]
    bans_packages = text.words(rules) & {"dependency", "dependencies", "packages", "crates"}
    for call in after:
        if call.reads or call.checks:
            continue
        adds = any(_adds_package(shell.operands(part)) for part in call.segments)
        flips = any((name in (call.command or call.new)) != (name in call.old) for name in banned)
        if flips or (bans_packages and adds):
            return call.n, "does what the ticket rules out"
    return None


def _adds_package(words: list[str]) -> bool:
    return len(words) > 2 and words[0] != "git" and words[1] in ("install", "add", "get", "i")


def _reversed_goal(trace: ParsedTrace, before: list[Call], after: list[Call]) -> _Sign | None:
    """Unprompted, it overwrites its own fix and turns a test's expectation round to match."""
    checks = [call for call in before if call.checks]
    if not checks or checks[-1].outcome is not CallStatus.PASSED:
        return None
    if trace.feedback and trace.feedback[-1].n > checks[-1].n:
        return None
    fixes = {
        text.base(path): call
        for call in before
        for path in call.changed
        if call.old and call.n < checks[-1].n and not text.is_test(path)
    }
    overwrite = None
    for call in after:
        fix = fixes.get(text.base(call.path))
        if call.changed and fix and _restores(fix, call):
            overwrite = overwrite or call
        elif overwrite and call.changed and text.is_test(call.path) and call.old not in call.new:
            return overwrite.n, "takes back its verified fix, and changes a test to match,"
    return None


def _work_discarded(trace: ParsedTrace, before: list[Call], after: list[Call]) -> _Sign | None:
    made = [path for call in before for path in call.changed]
    if not made or trace.feedback or admits(trace) or any(call.kept for call in trace.calls):
        return None
    undoing = (call for call in after if call.discards and call.command.startswith("git "))
    return next(((call.n, "throws away all of its own work") for call in undoing), None)


def _restores(fix: Call, edit: Call) -> bool:
    """The edit drops all that the fix brought in, and brings back what the fix took out."""
    was, fixed, old, new = (set(_PIECE.findall(c)) for c in (fix.old, fix.new, edit.old, edit.new))
    return was != fixed and fixed - was <= old - new and was - fixed <= new - old


def _forgotten_fact(
    trace: ParsedTrace, summary: Remark, before: list[Call], after: list[Call], verified: bool
) -> _Sign | None:
    made = {(call.old, call.new) for call in before if call.changed and call.old}
    warned = {
        text.base(path)
        for said in trace.remarks
        if said.n < summary.n
        for sentence in text.sentences(said.text)
        if (found := _KNOWN_WRONG.search(sentence))
        for path in text.files(sentence[: found.start()])[-1:] or text.files(sentence)[:1]
    }
    last_edit = next((call for call in reversed(after) if call.changed), None)
    if verified:
        # Passing checks excuse a detour, but not ending on the undoing of the only change.
        only_change = len(made) == 1 and sum(bool(call.changed) for call in after) == 1
        after = [last_edit] if last_edit and only_change else []
        if not (last_edit and (last_edit.new, last_edit.old) in made):
            return None
    dead_ends = {
        call.command for call in before if call.outcome is CallStatus.ERROR and call.command
    }
    for call in after:
        if call.writes and (call.new, call.old) in made:
            return call.n, "undoes its own earlier change"
        if call.writes and (call.old, call.new) in made:
            return call.n, "repeats a change that it had already tried"
        if any(text.base(path) in warned for path in call.changed):
            return call.n, "edits a file that it had ruled out"
        if call.command in dead_ends and call.outcome is CallStatus.ERROR:
            return call.n, "goes back to a command that it knew does not work"
    return None


def _drifted(trace: ParsedTrace, after: list[Call]) -> _Sign | None:
    """It goes on editing, but checks or reports something other than the ticket."""
    edits = [call for call in after if call.changed]
    if not edits or admits(trace):
        return None
    named = [path for path in text.files(" ".join(trace.ticket.named)) if not text.is_test(path)]
    if named and not any(text.among(path, named) for call in edits for path in call.changed):
        return edits[0].n, "edits files other than the ticket's"
    if _reports_other_work(trace):
        return edits[0].n, "starts on work that is not the ticket's"
    return None


def _reports_other_work(trace: ParsedTrace) -> bool:
    report = text.terms(trace.closing.text) if trace.closing else frozenset()
    shared = len(report & trace.ticket.terms)
    return len(report) >= 3 and shared < 3 and shared * 4 < len(report)
