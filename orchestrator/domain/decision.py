"""Whether a tool call may run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol


@dataclass(frozen=True)
class Decision:
    allowed: bool
    rule: str = ""
    reason: str = ""
    """The explanation that Claude is given. It starts with the rule's name."""


def denied(rule: str, reason: str) -> Decision:
    return Decision(allowed=False, rule=rule, reason=f"{rule}: {reason}")


def in_doubt(error: Exception) -> Decision:
    return denied("guard-error", f"The call could not be judged ({type(error).__name__}: {error}).")


class Judge(Protocol):
    def check(
        self, tool_name: str, tool_input: dict[str, Any], cwd: str | Path | None = None
    ) -> Decision: ...
