"""Step: work that is not good enough goes back to the implementer, while there are rounds left."""

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.prompting import render
from orchestrator.domain.cause import Cause
from orchestrator.domain.outcome import Ended
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State


def rework(attempt: Attempt) -> Ended | None:
    progress = attempt.progress
    if result := progress.failed_check:
        guidance = render("failed_check", result=result, refusals=progress.refusals)
        return send_back(attempt, f"the acceptance check failed: {result.account}", guidance)
    findings = progress.verdict.findings if progress.verdict else []
    first = f": {one_line(findings[0].note).rstrip('.')}" if findings else ""
    guidance = render("rejection", findings=findings)
    return send_back(attempt, f"the reviewer rejected it{first}", guidance)


def send_back(attempt: Attempt, why: str, guidance: str) -> Ended | None:
    """`why` is for people, and follows "because". `guidance` is for the implementer."""
    if (rounds := attempt.progress.rounds) < attempt.settings.max_rounds:
        attempt.note(f"Sent back because {why}.")
        attempt.save(attempt.progress.sent_back(guidance))
        return None
    attempt.save(attempt.progress.out_of_rounds(guidance))
    reason = f"Gave up after {rounds + 1} {'tries' if rounds else 'try'}, because {why}."
    return Ended(State.FAILED, reason, Cause.OUT_OF_ROUNDS)
