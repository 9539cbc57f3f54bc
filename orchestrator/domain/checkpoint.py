"""A workspace's files, in the form that the database keeps."""

from dataclasses import dataclass

from orchestrator.domain.progress import Progress


@dataclass(frozen=True)
class Checkpoint:
    commit: str
    pack: bytes
    """A git pack of all that the commit adds to `start`, and of the state of the agent's `.git`."""
    left_out: tuple[str, ...] = ()
    """Files that did not fit within the size limit."""
    start: str | None = None
    """The shared commit that the checkpoint is built on. None if it needs only the base."""


@dataclass(frozen=True)
class SharedCommit:
    """A commit that checkpoints are built on, and that the repository may drop."""

    commit: str
    parents: tuple[str, ...]
    pack: bytes
    """A git pack of all that the commit adds to its parents."""


@dataclass(frozen=True)
class Edits:
    """A person's files, to take the place of the agent's."""

    checkpoint: Checkpoint
    progress: Progress
    made_at: Progress
    """The ticket's progress when the edits were taken, to detect that it has since moved on."""
