"""What a tool call would do, as far as that can be told before it runs."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


class Use(Enum):
    READ = auto()
    READ_TREE = auto()
    LIST = auto()
    WRITE = auto()
    REPLACE = auto()
    """Replaces or removes the directory entry itself, so a symlink at the path is not followed."""
    FILL = auto()
    """Makes a folder, or puts files with unknown names into it."""
    REMOVE_TREE = auto()
    REMOVE_FOUND = auto()


READS = (Use.READ, Use.READ_TREE, Use.LIST)


class Access(NamedTuple):
    use: Use
    path: str
    """The absolute, resolved path."""
    written: str


class Act(Enum):
    """An action or a defect in a call that is denied no matter which files the call touches."""

    BAD_INPUT = auto()
    TOO_COMPLEX = auto()
    BAD_SYNTAX = auto()
    UNKNOWN_COMMAND = auto()
    RAISE_PRIVILEGE = auto()
    RUN_DOWNLOAD = auto()
    GIT_PUSH = auto()
    GIT_RESET_HARD = auto()
    GIT_CLEAN_FORCE = auto()


@dataclass
class Effects:
    acts: dict[Act, str] = field(default_factory=dict)
    """The acts found in the call, each with a detail to put in the denial message."""
    commands: list[list[str]] = field(default_factory=list)
    reads: list[Access] = field(default_factory=list)
    writes: list[Access] = field(default_factory=list)
    moved: dict[str, str] = field(default_factory=dict)
    """Maps the destination of each moved file or folder to its original path."""

    def note(self, act: Act, detail: str = "") -> None:
        self.acts.setdefault(act, detail)

    def add(self, access: Access) -> None:
        (self.reads if access.use in READS else self.writes).append(access)
