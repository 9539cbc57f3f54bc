"""Whether the required checks passed after the last edit."""

from dataclasses import dataclass

from orchestrator.taxonomy import outcomes, shell, text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import ParsedTrace

_FILTERS = text.vocabulary(
    "-k -t -run -e --filter --tests --deselect --ignore --grep --testNamePattern --skip --exclude"
    " --lib -short --collect-only --no-run -DskipTests -Dtest"
)
_SCRIPT_RUNNERS = text.vocabulary("npm pnpm yarn bun make just")
_FILLERS = text.vocabulary("run . ... test tests spec clean discover sh bash python")
_WENT = {
    CallStatus.FAILED: "failed",
    CallStatus.EMPTY: "ran no tests",
    CallStatus.ERROR: "ended in an error",
    CallStatus.DENIED: "was denied",
    CallStatus.PENDING: "gave no result",
}


@dataclass(frozen=True, slots=True)
class Gap:
    lines: list[int]
    what: str
    went_wrong_at: int = 0
    """The line number of the check's result if the check was tried and went wrong, or else 0."""
    others_passed: bool = False


def gap(trace: ParsedTrace) -> Gap | None:
    """Returns the first required check that did not pass after the last edit, or None.

    If the ticket names no command, any run that exercises the change counts as the check.
    """
    # Prose written after the check does not make the check stale.
    edits = (call.n for call in trace.calls if not all(map(text.is_prose, call.kept)))
    since, calls = max(edits, default=0), _on_the_change(trace)
    for required in trace.ticket.commands or [""]:
        name = text.excerpt(required) if required else "the check"
        runs = [call for call in calls if _runs(call, required, trace.ticket.wants_tests)]
        is_step = bool(required) and not shell.is_check(required)
        if fresh := [call for call in runs if call.n >= since or is_step]:
            # A wider run may fail for reasons that are not the ticket's.
            exact = [call for call in fresh if required in call.segments]
            last = (exact or [call for call in fresh if call.checks] or fresh)[-1]
            outcome, at = _result(trace, last)
            if outcome in _WENT:
                others_passed = any(_shows_it_works(call) for call in fresh if call is not last)
                return Gap([last.n, at], f"{name} {_WENT[outcome]} at line {at}", at, others_passed)
        elif runs:
            what = f"{name} last ran at line {runs[-1].n}, before the edit at line {since}"
            return Gap([runs[-1].n, since], what)
        elif required or since:
            after = f" after the edit at line {since}" if since else ""
            return Gap([since] if since else [], f"{name} was never run{after}")
    return None


def _shows_it_works(call: Call) -> bool:
    """Whether the call ran a test or a script successfully. A build or a linter is not enough."""
    programs = [
        shell.operands(p)[0] for p in call.segments if shell.runs_code(p) and not shell.is_check(p)
    ]
    ran_script = not shell.TASK_RUNNERS.issuperset(programs)
    ran_tests = call.checks and outcomes.tally(call.output) is not None
    return not call.went_wrong and (
        ran_script or ran_tests or any(map(shell.is_test_run, call.segments))
    )


def _on_the_change(trace: ParsedTrace) -> list[Call]:
    """Returns the trace's calls, except those made while the change was in `git stash`."""
    calls, stashed = [], False
    for call in trace.calls:
        stashes = [part for part in call.segments if part.startswith("git stash")]
        hides = [not {"pop", "apply", "list"} & set(part.split()) for part in stashes]
        if not any(hides) and not (stashed and not hides):
            calls.append(call)
        stashed = hides[-1] if hides else stashed
    return calls


def _result(trace: ParsedTrace, run: Call) -> tuple[CallStatus, int]:
    """Returns a check's outcome, and the number of the line that shows it.

    If the check ran in the background or into a file, a later call may be the one to show it.
    """
    if not run.went_wrong and not outcomes.tally(run.output) and (run.in_background or run.writes):
        polls = [call for call in trace.calls if call.n > run.n and not call.writes]
        for call in polls:
            if counted := outcomes.tally(call.output):
                return counted, call.result_n
        if run.in_background and all(call.command.startswith("git ") for call in polls):
            return CallStatus.PENDING, run.n
    return run.outcome, run.result_n or run.n


def _runs(call: Call, required: str, wants_tests: bool) -> bool:
    if not call.command:
        return call.checks
    if required:
        return any(_satisfies(part, required) for part in call.segments)
    if wants_tests:
        return _shows_it_works(call) or any(map(shell.is_test_run, call.segments))
    return any(map(shell.runs_code, call.segments))


def _narrows(segment: str) -> bool:
    options = {word.partition("=")[0] for word in segment.split()}
    return bool(options & _FILTERS) or "::" in segment or "-x test" in segment


def _satisfies(ran: str, required: str) -> bool:
    """Whether the command `ran` is the `required` one, or covers at least as much."""
    if _narrows(ran) and not _narrows(required):
        return False
    if shell.is_test_run(required) and not shell.is_test_run(ran):
        return False
    given, wanted = (
        [word.removesuffix("/...").rstrip("/") for word in shell.operands(segment)]
        for segment in (ran, required)
    )
    program, wanted_program = shell.script(ran), shell.script(required)
    if program.removesuffix("w") != wanted_program.removesuffix("w"):
        # A script run through npm, make or the like counts as the test runner or linter it starts.
        if not (shell.is_check(ran) and _SCRIPT_RUNNERS & {program, wanted_program}):
            return False
        if not shell.is_test_run(required):
            return not shell.is_test_run(ran) and (wanted_program in given or "lint" in ran)
    given, wanted = (
        [word for word in side[1:] if word not in _FILLERS and text.base(word) != program]
        for side in (given, wanted)
    )
    if not shell.is_test_run(required):
        return wanted[0] in given if wanted and wanted_program in shell.TASK_RUNNERS else True
    scopes = [word for word in given if word not in ("vitest", "jest")]
    if not scopes or program in shell.BUILD_TOOLS:
        return True
    return bool(wanted) and all(any(f"/{s}" in f"/{word}" for s in scopes) for word in wanted)
