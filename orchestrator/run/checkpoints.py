"""Keeps the agent's files in the database."""

from orchestrator.run.attempt import Attempt
from orchestrator.workspace.files import Snapshot

_READ_ONLY_TOOLS = {"Read", "Grep", "Glob"}


class Checkpoints:
    """Stores the files whenever a tool call has changed them."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._saved: Snapshot | None = None

    def after_tool(self, tool: str) -> None:
        if tool not in _READ_ONLY_TOOLS:
            self.save_if_changed()

    def save_if_changed(self) -> None:
        snapshot = self._attempt.files.snapshot()
        if snapshot != self._saved:
            self.save(snapshot)

    def save(self, snapshot: Snapshot, message: str = "Checkpoint") -> str:
        attempt = self._attempt
        commit = attempt.clone.commit(snapshot.tree, [attempt.start], message)
        attempt.save_checkpoint(commit, attempt.progress.base or attempt.start, snapshot.left_out)
        self._saved = snapshot
        return commit
