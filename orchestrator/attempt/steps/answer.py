"""Step: a question or a plan ends with the agent's answer. No files are delivered."""

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.instructions.prompting import render
from orchestrator.attempt.steps.rework import send_back
from orchestrator.domain.errors import InvalidPlanError
from orchestrator.domain.jobs import Answer
from orchestrator.domain.outcome import Ended
from orchestrator.domain.plan import parse_plan
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import Kind, State


def hand_in_answer(attempt: Attempt) -> Ended | None:
    job = attempt.progress.job
    assert isinstance(job, Answer)
    kind, answer = attempt.ticket.kind, job.answer
    if not answer.strip():
        why = "it gave no plan" if kind is Kind.PLAN else "it gave no answer"
        return send_back(attempt, why, render("no_answer", kind=kind, problem=None))
    if kind is Kind.QUESTION:
        return Ended(State.SUCCEEDED, "Answered. Nobody has reviewed the answer.", answer=answer)
    try:
        count = len(parse_plan(answer).tickets)
    except InvalidPlanError as error:
        why = f"its plan is not valid ({one_line(str(error), 400)})"
        return send_back(attempt, why, render("no_answer", kind=kind, problem=error))
    reason = f"Planned {count} ticket(s). None runs until a person enqueues them."
    return Ended(State.SUCCEEDED, reason, answer=answer)
