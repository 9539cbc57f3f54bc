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
    """The shared commit that it is built on. None if it needs only the ticket's base."""


@dataclass(frozen=True)
class SharedCommit:
    """A commit that checkpoints are built on, and that the repository may drop."""

    commit: str
    parents: tuple[str, ...]
    pack: bytes
    """A git pack of all that it adds to its parents."""


@dataclass(frozen=True)
class Edits:
    """A person's files, to take the place of the agent's."""

    checkpoint: Checkpoint
    progress: Progress
    made_at: Progress
    """The progress that they were made against."""
