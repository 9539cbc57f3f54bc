"""Keeps the agent's files in the database."""

from orchestrator.attempt.attempt import Attempt
from orchestrator.workspace.files import Snapshot


class Checkpoints:
    """Stores the files whenever they have changed."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._saved: Snapshot | None = None

    def save_if_changed(self) -> None:
        snapshot = self._attempt.files.snapshot()
        if snapshot != self._saved:
            self.save(snapshot)

    def save(self, snapshot: Snapshot, message: str | None = None) -> str:
        """With a message, it is the commit to be delivered."""
        attempt, clone = self._attempt, self._attempt.clone
        tree, parents = snapshot.tree, [attempt.start]
        commit = (
            clone.commit(tree, parents, message) if message else clone.checkpoint(tree, parents)
        )
        attempt.save_checkpoint(commit, attempt.progress.base or attempt.start, snapshot.left_out)
        self._saved = snapshot
        return commit
