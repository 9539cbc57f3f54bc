"""Whether a tool call may run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol


@dataclass(frozen=True)
class Decision:
    allowed: bool
    rule: str = ""
    reason: str = ""
    """What Claude is told. It starts with the rule's name."""


class Judge(Protocol):
    def check(
        self, tool_name: str, tool_input: dict[str, Any], cwd: str | Path | None = None
    ) -> Decision: ...
