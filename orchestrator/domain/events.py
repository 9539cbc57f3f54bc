"""What happened to a ticket. Code records events; subscribers print or export them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from orchestrator.domain.cause import Cause
from orchestrator.domain.command import CommandResult
from orchestrator.domain.secrets import Id
from orchestrator.domain.verdict import Verdict


class Phase(StrEnum):
    SETUP = "setup"
    IMPLEMENT = "implement"
    CHECK = "check"
    REVIEW = "review"
    DELIVER = "deliver"
    LAND = "land"


@dataclass
class StateChanged:
    state: Id
    reason: str
    cause: Cause | None = None
    lease_lost: bool | None = None


@dataclass
class Acted:
    """What a person did."""

    action: str
    """The action's name, in the past tense, such as `answered`."""
    text: str | None = None
    question: str | None = None
    """The agent's question, if the action answered one."""
    options: dict[str, Any] | None = None
    by: str = ""
    request: str | None = None


@dataclass
class PhaseEntered:
    phase: Id


@dataclass
class Text:
    text: str


class Note(Text):
    """A remark from the worker for people to read."""


class Prompt(Text):
    """The prompt that a run began with."""


class Said(Text):
    """Text that the agent wrote."""


class Feedback(Text):
    """A message from the worker to the agent."""


class Compacted(Text):
    """The summary that replaced a conversation."""


@dataclass
class RunStarted:
    role: Id
    model: Id
    granted_usd: float
    session_id: Id
    resumed: bool


@dataclass
class RunEnded:
    role: Id
    stopped_by: Id
    turns: int
    cost_usd: float


@dataclass
class ToolCalled:
    id: Id
    tool: Id
    input: dict[str, Any]


@dataclass
class Decided:
    id: Id
    rule: Id
    reason: str


class Denied(Decided):
    """A decision not to allow a tool call."""


@dataclass
class ToolReturned:
    id: Id
    output: str
    failed: bool


Payload = (StateChanged | PhaseEntered | Text | RunStarted | RunEnded | ToolCalled | Decided) | (
    ToolReturned | CommandResult | Verdict | Acted
)
_PAYLOADS: dict[str, type[Payload]] = {
    "state": StateChanged,
    "action": Acted,
    "phase": PhaseEntered,
    "note": Note,
    "prompt": Prompt,
    "said": Said,
    "feedback": Feedback,
    "compacted": Compacted,
    "run_started": RunStarted,
    "run_ended": RunEnded,
    "tool_call": ToolCalled,
    "decision": Decided,
    "denial": Denied,
    "tool_result": ToolReturned,
    "command": CommandResult,
    "verdict": Verdict,
}
EVENT_NAMES = {payload: kind for kind, payload in _PAYLOADS.items()}
"""What each payload is called in the database and in JSON."""


def as_data(payload: Payload) -> dict[str, Any]:
    if isinstance(payload, BaseModel):
        return payload.model_dump()
    return {name: value for name, value in vars(payload).items() if value is not None}


@dataclass(frozen=True)
class Event:
    id: int
    ticket_id: str
    run_id: int | None
    at: float
    kind: str
    data: dict[str, Any]

    @cached_property
    def payload(self) -> Payload:
        return _PAYLOADS[self.kind](**self.data)
