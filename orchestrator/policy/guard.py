"""Decides whether a tool call may run."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from orchestrator.domain.decision import Decision
from orchestrator.policy.area import WritableArea
from orchestrator.policy.calls import ToolCall
from orchestrator.policy.rules import GuardRule

_WRITERS = {"Write", "Edit", "MultiEdit", "NotebookEdit"}
_OTHERS = {"Bash", "Read", "Grep", "Glob"}


class Guard:
    def __init__(
        self,
        writable_roots: Iterable[str | os.PathLike[str]],
        blocked_patterns: Iterable[str] = (),
        *,
        workspace: str | os.PathLike[str] | None = None,
        scratch: str | os.PathLike[str] | None = None,
        secrets: Iterable[str | os.PathLike[str]] = (),
        readable: Iterable[str | os.PathLike[str]] = (),
        extra_tools: Iterable[str] = (),
        guards: Iterable[GuardRule] = (),
    ) -> None:
        roots = [*writable_roots, *([scratch] if scratch else [])]
        workspace = workspace or next((r for r in roots if Path(r).is_absolute()), ".")
        self._area = WritableArea(roots, Path(workspace).resolve())
        self._guards = list(guards)
        self._blocked = [
            re.compile(p, re.IGNORECASE) for p in (r"\bgit\s+push\b", *blocked_patterns)
        ]
        self._tools = _WRITERS | _OTHERS | set(extra_tools)

    def may_write(self, path: Path) -> bool:
        return path in self._area

    def check(
        self, tool_name: str, tool_input: dict[str, Any], cwd: str | Path | None = None
    ) -> Decision:
        if tool_name not in self._tools:
            return _deny("known-tools", f"{tool_name} is not available. Use another tool.")
        if tool_name in _WRITERS:
            path = tool_input.get("file_path") or tool_input.get("notebook_path")
            folder = Path(cwd or self._area.workspace)
            if not path or not self.may_write((folder / Path(path).expanduser()).resolve()):
                return _deny("writable-roots", f"Write only in {', '.join(self._area.written)}.")
        if tool_name == "Bash":
            for pattern in self._blocked:
                if pattern.search(tool_input["command"]):
                    return _deny("blocked-pattern", f"It matches {pattern.pattern}. Do without it.")
        workspace = self._area.workspace
        call = ToolCall(tool_name, tool_input, Path(cwd or workspace), workspace)
        for rule in self._guards:
            if denial := rule.denial(call):
                return denial
        return Decision(allowed=True, rule="default")


def _deny(rule: str, reason: str) -> Decision:
    return Decision(allowed=False, rule=rule, reason=f"{rule}: {reason}")
