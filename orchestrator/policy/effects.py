"""What a tool call would do, as far as that can be told before it runs."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

# Values are plain strings. Control characters stand in for the pieces that are not known.
UNKNOWN = "\0"
ESCAPED_NUL = "\1"
FOUND = "\2"
"""`src/<FOUND>*.py` stands for whatever a search finds under `src` with such a name."""
DOWNLOADED = UNKNOWN + "\3"
FILE_TEXT = UNKNOWN + "\4"
"""The unchanged text of a file that was there before the call."""

_WITHOUT_STAND_INS = dict.fromkeys(range(5), "\ufffd")
_FOR_PEOPLE = {0: "…", 2: "**/", 3: "", 4: ""}


def without_stand_ins(text: str) -> str:
    """Text from outside, which must not be able to forge a stand-in."""
    return text.translate(_WITHOUT_STAND_INS) if any(c in text for c in "\0\1\2\3\4") else text


def shown(value: str) -> str:
    clipped = value if len(value) <= 200 else f"{value[:200]}…"
    return clipped.translate(_FOR_PEOPLE).encode(errors="replace").decode()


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
