"""Where a ticket's clones live on this machine."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from orchestrator.domain.ticket import slug
from orchestrator.workspace.folders import is_this_boot, remove_tree, this_boot
from orchestrator.workspace.trash import Trash

TRIAL_PREFIX = ".trial-"
"""Starts the folder name of a trial workspace, which belongs to no ticket."""


@dataclass(frozen=True)
class Workspace:
    path: Path
    """A folder, or a link to one of the slots beside it. See `slots.py`."""

    @classmethod
    def of(cls, workspaces: Path, ticket_id: str, uid: str) -> Self:
        return cls(workspaces / f"{slug(ticket_id)}-{uid[:8]}")

    @cached_property
    def root(self) -> Path:
        return self.path.resolve()

    @property
    def is_slot(self) -> bool:
        return self.root.name != self.path.name

    @property
    def clone(self) -> Path:
        """The worker's bare clone."""
        return self.root / "git"

    @property
    def work(self) -> Path:
        """Where the agent works."""
        return self.root / "work"

    @property
    def pristine(self) -> Path:
        """A throwaway checkout of one commit, for the check."""
        return self.root / "pristine"

    @property
    def beside(self) -> Path:
        """A second throwaway checkout, for a check that runs at the same time as the first."""
        return self.root / "beside"

    @property
    def for_checks(self) -> tuple[Path, Path]:
        return self.pristine, self.beside

    @property
    def installed(self) -> Path:
        """The checkout of the last check that passed, kept for what `setup` installed in it."""
        return self.root / "installed"

    def keep_installed(self) -> None:
        for old, new in (
            (self.pristine, self.installed),
            (self.layer(self.pristine), self.layer(self.installed)),
        ):
            remove_tree(new)
            old.rename(new)

    @property
    def review(self) -> Path:
        """A throwaway checkout of one commit, for the reviewer. No command runs in it."""
        return self.root / "review"

    @property
    def attachments(self) -> Path:
        return self.root / "attachments"

    @property
    def conflicts(self) -> Path:
        """Holds both sides of each file that conflicts."""
        return self.root / "conflicts"

    @property
    def label(self) -> Path:
        """The file that holds the ticket's exact id, since the folder's name has only a slug."""
        return self.root / "ticket"

    @contextmanager
    def work_set_aside(self) -> Iterator[None]:
        """Moves the agent's files away for the block, so that no link or path can reach them.

        This works without a sandbox too. After a crash or a stop inside the block, the files are
        restored from their checkpoint.
        """
        aside = self.root / "aside"
        remove_tree(aside)
        with suppress(FileNotFoundError):
            self.work.rename(aside)
        # Not `finally`: a worker that has lost its lease must leave the folders alone.
        yield
        with suppress(FileNotFoundError):
            aside.rename(self.work)

    def layer(self, checkout: Path) -> Path:
        """Holds what the checkout's commands wrote outside it, such as package caches."""
        return self.root / f"{checkout.name}-layer"

    def agents_git(self) -> Path:
        """The `.git` that the agent's commands see. The Linux sandbox gives them a copy."""
        copy = self.layer(self.work) / "git"
        return copy if sys.platform == "linux" and copy.is_dir() else self.work / ".git"

    def create(self) -> None:
        remove_tree(self.root)
        self.root.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.root.mkdir(mode=0o700, exist_ok=True)

    def throw_away(self, trash: Trash) -> None:
        """Deletes the workspace, and frees its slot if it has one."""
        trash.throw_away(self.root)
        if self.is_slot:
            self.path.unlink(missing_ok=True)

    def mark_as_holding(self, checkpoint: str) -> None:
        (self.root / "holds").write_text(f"{checkpoint} {this_boot()}")

    def mark_as_stale(self) -> None:
        (self.root / "holds").unlink(missing_ok=True)

    def holds(self, checkpoint: str) -> bool:
        """Whether the workspace's files can be trusted to be at this checkpoint.

        They cannot if another machine has continued the ticket, or after a reboot, since a power
        cut may have lost files.
        """
        try:
            marked, boot_time = (self.root / "holds").read_text().split()
            same_boot = is_this_boot(float(boot_time))
        except (OSError, ValueError):
            return False
        return marked == checkpoint and same_boot and self.clone.is_dir()
