"""A workspace's files, in the form that the database keeps."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Checkpoint:
    commit: str
    pack: bytes
    """A git pack of all that the commit adds to the ticket's base."""
    left_out: tuple[str, ...] = ()
    """Files that did not fit within the size limit."""
