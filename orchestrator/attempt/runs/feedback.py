"""Runs the user's checks while the agent works."""

from typing import Any

from orchestrator.attempt.attempt import Attempt
from orchestrator.policy.calls import ToolCall
from orchestrator.sandbox.sandbox import Sandbox

# A check that the agent cannot satisfy must not use up the whole run.
_MAX_STOPS_REFUSED = 2


class CheckFeedback:
    def __init__(self, attempt: Attempt, sandbox: Sandbox) -> None:
        self._attempt, self._sandbox = attempt, sandbox
        self._checks = () if attempt.kind.answering else attempt.extensions.checks
        self._calls: list[ToolCall] = []
        self._stops_refused = 0

    def after_tool(self, tool: str, arguments: dict[str, Any]) -> list[str]:
        self._calls.append(self._call(tool, arguments))
        return self._run(self._calls[-1:], on_stop=False)

    def before_stop(self) -> list[str]:
        if self._stops_refused == _MAX_STOPS_REFUSED:
            return []
        # Files that a command or an earlier run changed count as edited too.
        attempt = self._attempt
        if not any(check.on_stop for check in self._checks):
            return []
        with self._sandbox.paused():
            changes = attempt.clone.changes(attempt.start, attempt.checkout.files.snapshot().tree)
        edits = [self._call("Edit", {"file_path": change.path}) for change in changes]
        messages = self._run([*self._calls, *edits], on_stop=True)
        self._stops_refused += bool(messages)
        return messages

    def _call(self, tool: str, arguments: dict[str, Any]) -> ToolCall:
        folder = self._attempt.checkout.files.folder
        return ToolCall(tool, arguments, folder, folder)

    def _run(self, calls: list[ToolCall], *, on_stop: bool) -> list[str]:
        return [
            message
            for check in self._checks
            if check.on_stop == on_stop
            for message in check.feedback(calls, self._sandbox.run)
        ]
