"""The `ask_human` tool. A question ends the attempt, so that no worker sits waiting."""

from typing import Any

from orchestrator.agent.brief import WorkerTool
from orchestrator.attempt.attempt import Attempt
from orchestrator.domain.cause import Cause
from orchestrator.domain.outcome import Ended
from orchestrator.domain.progress import Progress
from orchestrator.domain.text import clip
from orchestrator.domain.ticket import State


def ask_human(attempt: Attempt) -> WorkerTool:
    def ask(arguments: dict[str, Any]) -> str:
        attempt.save(attempt.progress.asked(clip(arguments["question"], 2000)))
        return "The question was passed on. The answer will come as the next message."

    return WorkerTool(
        name="ask_human",
        description="Ask the ticket's owner for a decision that you cannot make or look up. "
        "Your work pauses, perhaps for hours, and the answer arrives as the next message.",
        schema={
            "type": "object",
            "properties": {"question": {"type": "string", "minLength": 1}},
            "required": ["question"],
        },
        call=ask,
    )


def waits_for_answer(progress: Progress) -> Ended:
    return Ended(State.NEEDS_HUMAN, f"The agent asks: {progress.question}", Cause.QUESTION)
