"""Step: a question or a plan ends with the agent's answer. No files are delivered."""

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.instructions.prompting import render
from orchestrator.attempt.steps.rework import send_back
from orchestrator.domain.errors import InvalidAnswerError
from orchestrator.domain.jobs import Answer
from orchestrator.domain.outcome import Ended
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State


def hand_in_answer(attempt: Attempt) -> Ended | None:
    job, answering = attempt.progress.job, attempt.kind.answering
    assert isinstance(job, Answer)
    assert answering
    why, problem = f"it gave no {answering.noun}", None
    if job.answer.strip():
        try:
            return Ended(State.SUCCEEDED, answering.accept(job.answer), answer=job.answer)
        except InvalidAnswerError as error:
            why, problem = f"its {answering.noun} is not valid ({one_line(str(error), 400)})", error
    return send_back(attempt, why, render("no_answer", answering=answering, problem=problem))
