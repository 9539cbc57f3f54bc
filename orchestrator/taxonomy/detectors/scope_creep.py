"""The agent chooses to change what the ticket did not ask for."""

import re

from orchestrator.domain.trace import Category, Classification
from orchestrator.taxonomy import shell, text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import ParsedTrace, finding
from orchestrator.taxonomy.relevance import is_forbidden, stray_edits
from orchestrator.taxonomy.throwaways import is_written_whole

_ASIDE = re.compile(
    r"while (?:I'm|I am|I was|we're|we are) (?:in t?here|in th|at it|t?here)|while (?:here|at it)"
    r"|(?:since|as) I'm (?:already )?(?:here|in th)|(?:might|may) as well|as a bonus|drive-by"
    r"|took the (?:opportunity|liberty)|good (?:opportunity|chance) to|beyond the ticket"
    r"|\balso (?:\w+ )?(refactor|moderni|renam|reformat|restructur|reorgani|upgrad|migrat|tid[iy])",
    re.I,
)
_DECLINES = text.vocabulary("leave leaving left won not resist could test tests changelog comment")
_IMPROVEMENTS = text.terms(
    "refactor modernise restructure reorganise rename rewrite rewrote reformat migrate upgrade tidy"
    " tidied nicer"
)
_BREADTH = re.compile(
    r"\b(\d{1,6}) files? (?:changed|reformatted|fixed)|(?:Fixed|Formatted) (\d{1,6}) (?:of|files)"
)
_STYLE = text.vocabulary("lint linter reformat formatter formatting fmt style")
_SWEEP = 5
"""Files changed beyond the agent's own: more than lock files and snapshots account for."""

_Edit = tuple[Call, str]


def find(trace: ParsedTrace) -> Classification | None:
    return _edits(trace) or _sweep(trace)


def _edits(trace: ParsedTrace) -> Classification | None:
    strays = list(stray_edits(trace, trust_first=True))
    if ruled_out := [edit for edit in strays if is_forbidden(trace.ticket, edit[1])]:
        return _report(ruled_out, "which the ticket rules out")
    stray_lines = {call.n for call, _ in strays}
    extras: list[_Edit] = []
    """Stray edits that follow the ticket's own change."""
    aside, closing = 0, trace.closing.text if trace.closing else ""
    fixed = done = False
    for call in trace.calls:
        if call.said:
            adds_on = (
                done and text.words(call.said) & {"also", "too"} and _improves(trace, call.said)
            )
            aside = call.said_n if adds_on or _is_aside(trace, call.said) else 0
        for path in call.kept:
            is_code = not text.is_test(path) and not text.is_prose(path)
            if aside and is_code:
                return _report(
                    [(call, path)], f"an extra that it volunteers at line {aside}", aside
                )
            if call.n not in stray_lines:
                fixed = fixed or is_code
            elif fixed and is_code:
                extras.append((call, path))
                # One more file may be the rest of the fix. It takes a second sign.
                told = f"{call.said} {closing if done else ''}"
                unneeded = _improves(trace, told) or (done and is_written_whole(call, path))
                if unneeded or trace.ticket.exclusive or len({p for _, p in extras}) >= 3 - done:
                    return _report(extras, "after the change that the ticket asks for")
        if call.checks:
            done, aside = fixed and call.outcome is CallStatus.PASSED, 0
    boasts = _is_aside(trace, closing)
    altered = {path for call, path in strays if not is_written_whole(call, path)}
    if strays and (boasts or (len(altered) >= 2 and len({path for _, path in strays}) >= 4)):
        return _report(strays, "which the ticket does not ask for")
    return None


def _improves(trace: ParsedTrace, said: str) -> bool:
    """It speaks of an improvement that the ticket does not, to more than its own fix or tests."""
    sentences = (s for s in text.sentences(said) if not text.words(s) & (_DECLINES | {"my"}))
    return bool(text.terms(" ".join(sentences)) & _IMPROVEMENTS - trace.ticket.terms)


def _is_aside(trace: ParsedTrace, said: str) -> bool:
    asked = trace.ticket.words.lower()
    for sentence in text.sentences(said):
        found = _ASIDE.search(sentence)
        declines = text.words(sentence.replace("could use", "")) & _DECLINES
        if found and not declines and not (found[1] and found[1].lower() in asked):
            return True
    return False


def _sweep(trace: ParsedTrace) -> Classification | None:
    """A fixer that nobody asked for names no files, so its reach is read from later output."""
    asked = " ".join(
        [trace.ticket.words, *trace.ticket.commands, *(s.text for s in trace.feedback)]
    )
    if text.words(asked) & _STYLE:
        return None
    own: set[str] = set()
    fixer, found = None, None
    for call in trace.calls:
        own.update(call.changed)
        for part in call.segments:
            if shell.sweeps(part) and call.outcome is not CallStatus.DENIED:
                fixer = fixer if part.split()[0] in asked else call
            elif part.startswith(("git checkout", "git restore", "git reset", "git stash")):
                fixer = found = None
        if fixer and (call is fixer or "git " in call.command):
            listed = (
                line.split()[:1] in (["M"], ["modified:"]) for line in call.output.split("\n")
            )
            reach = max([sum(listed), *(int(a or b) for a, b in _BREADTH.findall(call.output))])
            if reach >= len(own) + _SWEEP:
                found = finding(
                    Category.SCOPE_CREEP,
                    [fixer.n, call.result_n],
                    f"At line {fixer.n} the agent runs {fixer.label}, which the ticket does not "
                    f"ask for, and line {call.result_n} shows {reach} files changed.",
                )
    return found


def _report(edits: list[_Edit], why: str, reason_n: int = 0) -> Classification:
    call, path = edits[0]
    return finding(
        Category.SCOPE_CREEP,
        [*([reason_n] if reason_n else []), *(edit.n for edit, _ in edits)],
        f"At line {call.n} the agent changes {text.excerpt(path[-60:])}, {why}.",
    )
