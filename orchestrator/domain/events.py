"""What happened to a ticket. Code records events; subscribers print or export them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Kind(StrEnum):
    STATE = "state"
    PHASE = "phase"
    NOTE = "note"
    RUN_STARTED = "run_started"
    PROMPT = "prompt"
    SAID = "said"
    TOOL_CALL = "tool_call"
    DECISION = "decision"
    DENIAL = "denial"
    TOOL_RESULT = "tool_result"
    FEEDBACK = "feedback"
    COMPACTED = "compacted"
    RUN_ENDED = "run_ended"
    COMMAND = "command"
    VERDICT = "verdict"


class Phase(StrEnum):
    SETUP = "setup"
    IMPLEMENT = "implement"
    CHECK = "check"
    REVIEW = "review"
    DELIVER = "deliver"


@dataclass(frozen=True)
class Event:
    id: int
    ticket_id: str
    run_id: int | None
    at: float
    kind: Kind
    data: dict[str, Any]
