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
    """What is denied whatever files it touches, as a rule and its reason, in the order asked."""

    BAD_INPUT = "tool-input", "The call lacks {}. Send it again with one."
    TOO_COMPLEX = (
        "command-size",
        "The command {}. Split it up, and write large files with the Write tool.",
    )
    BAD_SYNTAX = "shell-syntax", "The command does not parse: {}. Correct it and try again."
    RAISE_PRIVILEGE = (
        "no-privilege",
        "Commands may not run as another user. Install what you need inside the project.",
    )
    GIT_PUSH = "git-push", "Do not push. Leave your changes here, and they will be delivered."
    GIT_RESET_HARD = (
        "git-reset-hard",
        "This throws work away. Use `git stash`, or `git restore` on the files that you mean.",
    )
    GIT_CLEAN_FORCE = (
        "git-clean-force",
        "This throws work away. List the files with `git clean -n` and remove yours by name.",
    )
    RUN_DOWNLOAD = (
        "download-to-shell",
        "A download may not be run by a shell. Use the project's package manager.",
    )
    UNKNOWN_COMMAND = (
        "unknown-command",
        "What `{}` would run cannot be known beforehand. Write the command out in full.",
    )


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
