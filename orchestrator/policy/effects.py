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
    """Changes a folder's entry, so a symlink there is not followed."""
    FILL = auto()
    """Makes a folder, or puts files with unknown names into it."""
    REMOVE_TREE = auto()
    REMOVE_FOUND = auto()


READS = (Use.READ, Use.READ_TREE, Use.LIST)


class Access(NamedTuple):
    use: Use
    path: str
    """Absolute and resolved."""
    written: str


class Act(Enum):
    """Something that is judged by what it is, whichever files it touches."""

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
    """Each with a detail for the message."""
    commands: list[list[str]] = field(default_factory=list)
    reads: list[Access] = field(default_factory=list)
    writes: list[Access] = field(default_factory=list)
    moved: dict[str, str] = field(default_factory=dict)
    """Where each file or folder that is moved came from."""

    def note(self, act: Act, detail: str = "") -> None:
        self.acts.setdefault(act, detail)

    def add(self, access: Access) -> None:
        (self.reads if access.use in READS else self.writes).append(access)
