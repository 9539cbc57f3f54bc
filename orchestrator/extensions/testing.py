"""For testing one's own guards."""

import os
from pathlib import Path
from typing import Any

from orchestrator.domain.decision import Decision
from orchestrator.policy.calls import ToolCall
from orchestrator.policy.rules import ALLOWED, GuardRule


def try_guard(
    rule: GuardRule, tool: str, /, *, workspace: str | os.PathLike[str] = ".", **tool_input: Any
) -> Decision:
    """What this one rule says to a call, with its conditions and its timeout. No tool runs.

    The built-in rules are left out. To include them, use `Guard(roots, guards=[rule]).check`.
    """
    folder = Path(workspace).resolve()
    return rule.denial(ToolCall(tool, tool_input, folder, folder)) or ALLOWED
