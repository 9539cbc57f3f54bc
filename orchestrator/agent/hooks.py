"""What the worker does at each moment of a run."""

from abc import ABC, abstractmethod
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from orchestrator.domain.caps import Stop
from orchestrator.domain.events import Payload
from orchestrator.domain.prices import Response


@dataclass
class OpenCall:
    """One tool call, from the guard's decision to its result."""

    tool: str
    arguments: dict[str, Any]
    agent: str
    """The id of the subagent that made the call, or empty for the main agent."""
    resources: ExitStack = field(default_factory=ExitStack)
    """Resources that are released once the tool has run, or once it is clear that it will not."""
    messages: list[str] = field(default_factory=list)
    """Messages for the agent, to be added to the tool's result."""


@dataclass(frozen=True)
class Steer:
    """What happens between two turns: the run stops, or goes on with a message or with none."""

    stop: Stop | None = None
    message: str = ""


class RunHooks(ABC):
    """The callbacks of a run. If one raises, the CLI is killed and the error is passed on."""

    @abstractmethod
    def responded(self, response: Response) -> None: ...
    @abstractmethod
    def kill(self) -> None: ...

    def launching(self, session_id: str, resumed: bool) -> None:
        return None

    def record(self, payload: Payload) -> None:
        return None

    def is_out_of_money(self) -> bool:
        """Whether the run has spent its budget. This is asked before every request to the model."""
        return False

    def before_guard(self, call: OpenCall) -> None:
        return None

    def before_tool(self, call: OpenCall) -> dict[str, Any] | None:
        """Returns replacement arguments for a call that the guard allowed, or None to keep them."""
        return None

    def after_tool(self, call: OpenCall) -> list[str]:
        """Called before the tool's result enters the conversation. Returns what to add to it."""
        return []

    def after_turn(self) -> Steer:
        """Called when all of a turn is stored, before the next request."""
        return Steer()

    def before_stop(self, last_words: str) -> list[str]:
        """Called when the agent means to stop. If it returns messages, the agent goes on."""
        return []
