"""A workspace's files, in the form that the database keeps."""

from dataclasses import dataclass

from orchestrator.domain.progress import Progress


@dataclass(frozen=True)
class Checkpoint:
    commit: str
    pack: bytes
    """A git pack of all that the commit adds to the ticket's base."""
    left_out: tuple[str, ...] = ()
    """Files that did not fit within the size limit."""


@dataclass(frozen=True)
class Edits:
    """A person's files, to take the place of the agent's."""

    checkpoint: Checkpoint
    progress: Progress
    made_at: Progress
    """The progress that they were made against."""
