"""What sets each kind of ticket apart. Its instructions are in `prompts/kinds/`, by its name."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel

from orchestrator.domain.plan import Plan, parse_plan
from orchestrator.domain.ticket import Kind


@dataclass(frozen=True)
class Answering:
    """How a kind of ticket ends that hands in words, and no commit."""

    noun: str
    heading: str
    """The heading of the notification that the ticket has succeeded."""
    accept: Callable[[str], str]
    """Gives the ticket's reason for a good answer, or raises `InvalidAnswerError`."""
    schema: type[BaseModel] | None = None
    """With a schema the answer is the agent's structured output, and not its last message."""


@dataclass(frozen=True)
class KindOfWork:
    tools: tuple[str, ...]
    """Claude Code's tools that the agent gets, beyond those that only read."""
    answering: Answering | None = None
    """None for a kind whose files are committed, checked, reviewed and delivered."""

    @property
    def runs_commands(self) -> bool:
        return "Bash" in self.tools


def _accept_plan(answer: str) -> str:
    count = len(parse_plan(answer).tickets)
    return f"Planned {count} ticket(s). None runs until a person enqueues them."


KINDS = {
    Kind.CHANGE: KindOfWork(("Edit", "Write", "NotebookEdit", "Bash")),
    Kind.QUESTION: KindOfWork(
        ("Bash",),
        Answering("answer", "Answered", lambda _: "Answered. Nobody has reviewed the answer."),
    ),
    Kind.PLAN: KindOfWork((), Answering("plan", "Planned", _accept_plan, Plan)),
}
