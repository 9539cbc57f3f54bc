"""Step: a read-only reviewer judges the commit."""

from contextlib import suppress

from orchestrator.agent.brief import VERDICT_TOOL, Brief, Call
from orchestrator.attempt.attempt import Attempt, SendBack
from orchestrator.attempt.changed_tests import describe_test_changes
from orchestrator.attempt.conventions import LocalConventions
from orchestrator.attempt.diagnosis import concerns_for_reviewer
from orchestrator.attempt.paid_run import Companion, PaidRun
from orchestrator.attempt.prompting import render
from orchestrator.domain.caps import Caps, Role, Stop
from orchestrator.domain.errors import InvalidVerdictError
from orchestrator.domain.events import Kind, Phase
from orchestrator.domain.outcome import Ended, Outcome, Postponed
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State
from orchestrator.domain.verdict import parse_verdict
from orchestrator.store.sessions import TicketSessions, review_key
from orchestrator.workspace.clone import FileChange

_MAX_ASKS = 2


def review(attempt: Attempt) -> Outcome | SendBack | None:
    while (verdict := attempt.progress.verdict) is None:
        if len(problems := attempt.progress.verdict_problems) >= _MAX_ASKS:
            TicketSessions(attempt.lease).forget(review_key(attempt.ticket.id))
            return Ended(
                State.NEEDS_HUMAN,
                f"The reviewer gave no valid verdict, twice ({problems[-1]}), so nothing was "
                "delivered. `retry` asks a new reviewer.",
            )
        attempt.enter(Phase.REVIEW)
        if outcome := _ask(attempt):
            return outcome
    if verdict.approve:
        return None
    first = f": {one_line(verdict.findings[0].note).rstrip('.')}" if verdict.findings else ""
    return SendBack(
        f"the reviewer rejected it{first}", render("rejection", findings=verdict.findings)
    )


def _ask(attempt: Attempt) -> Outcome | None:
    settings, progress = attempt.settings, attempt.progress
    if progress.reviewed != attempt.commit:
        # A reviewer starts afresh for each commit, and is resumed only for the same one.
        TicketSessions(attempt.lease).forget(review_key(attempt.ticket.id))
        attempt.save(reviewed=attempt.commit)
    caps = Caps(settings.reviewer_max_turns, settings.reviewer_max_usd)
    changes = attempt.clone.changes(attempt.origin, attempt.commit)
    local = attempt.conventions.for_paths(change.path for change in changes)
    brief = _brief(attempt, changes, attempt.conventions.general | local)
    reviewing = _Reviewing(attempt, LocalConventions(attempt.conventions, brief.folder, local))
    run, outcome = PaidRun(attempt, brief, caps, reviewing).run()
    attempt.remove_pristine()
    try:
        verdict = attempt.progress.verdict or parse_verdict(run and run.answer)
    except InvalidVerdictError as error:
        if run is None or isinstance(outcome, Postponed):
            return outcome
        problem = _problem(error, run.stopped_by, run.error)
        attempt.note(f"The review gave no valid verdict: {problem}.")
        attempt.save(verdict_problems=(*progress.verdict_problems, problem), leg=progress.leg + 1)
        return None
    # A verdict that was paid for counts, even if its response also reached a cap.
    attempt.save(verdict=verdict)
    attempt.lease.record(Kind.VERDICT, **verdict.model_dump())
    TicketSessions(attempt.lease).forget(review_key(attempt.ticket.id))
    return None


class _Reviewing(Companion):
    def __init__(self, attempt: Attempt, conventions: LocalConventions) -> None:
        self._attempt, self._conventions = attempt, conventions

    def after_tool(self, call: Call) -> list[str]:
        if call.tool == VERDICT_TOOL:
            # Saved now, so that a crash while the CLI winds up costs no second review.
            with suppress(InvalidVerdictError):
                self._attempt.save(verdict=parse_verdict(call.arguments))
        return self._conventions.after_tool(call.agent, call.arguments)


def _problem(error: InvalidVerdictError, stopped_by: Stop, run_error: str) -> str:
    if stopped_by is Stop.SUCCESS:
        return one_line(str(error), 400)
    causes = {
        Stop.BUDGET: "its budget (reviewer_max_usd)",
        Stop.MAX_TURNS: "its cap on turns (reviewer_max_turns)",
        Stop.ERROR: one_line(run_error),
    }
    return f"{error}; stopped by {causes.get(stopped_by, stopped_by)}"


def _brief(attempt: Attempt, changes: list[FileChange], conventions: dict[str, str]) -> Brief:
    # A new checkout: the acceptance commands may have changed the files of theirs.
    folder = attempt.check_out_pristine()
    diff = attempt.clone.diff(attempt.origin, attempt.commit)
    profile = attempt.containment.profile(folder)
    problem = next(reversed(attempt.progress.verdict_problems), None)
    return Brief(
        role=Role.REVIEWER,
        model=attempt.settings.reviewer_model,
        session_key=review_key(attempt.ticket.id),
        folder=folder,
        guard=attempt.guard(profile, [], [VERDICT_TOOL]),
        instructions=render("reviewer"),
        prompt=render(
            "review",
            ticket=attempt.ticket,
            checks=attempt.progress.checks,
            test_changes=describe_test_changes(diff),
            changes=changes,
            conventions=conventions,
            diff=diff,
            request=attempt.progress.request,
            concerns=concerns_for_reviewer(attempt),
            problem=problem,
            folder=folder,
        ),
        resume_prompt=render("review_again", problem=problem, folder=folder),
    )
