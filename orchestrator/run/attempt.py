"""What the steps of an attempt share."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from orchestrator.domain.checkpoint import Checkpoint
from orchestrator.domain.errors import InputError, OrchestratorError, StoppedError
from orchestrator.domain.events import Kind, Phase
from orchestrator.domain.forge import Forge
from orchestrator.domain.progress import CommandResult, Progress
from orchestrator.domain.ticket import Ticket
from orchestrator.policy.guard import Guard
from orchestrator.run.containment import Containment
from orchestrator.run.rules import Rules, make_guard
from orchestrator.settings import Settings
from orchestrator.store.lease import Lease
from orchestrator.store.links import has_open_pull
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.commands import Shell
from orchestrator.workspace.files import WorkingFiles
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.layout import Workspace
from orchestrator.workspace.leash import Leash
from orchestrator.workspace.proxy import domain_proxy


@dataclass(frozen=True)
class SendBack:
    """The work is not good enough yet."""

    why: str
    """For people: completes "Sent back because"."""
    guidance: str
    """For the implementer."""


@dataclass
class Attempt:
    lease: Lease
    leash: Leash
    settings: Settings
    rules: Rules
    folder: Path
    """Temporary, and removed with the attempt."""
    resources: ExitStack = field(default_factory=ExitStack, init=False)
    restored: Checkpoint | None = field(default=None, init=False)
    """Set when the agent's files had to be rebuilt from the database."""

    @property
    def ticket(self) -> Ticket:
        return self.lease.ticket

    @property
    def progress(self) -> Progress:
        return self.lease.progress

    @property
    def start(self) -> str:
        assert self.progress.start, "the clone step comes first"
        return self.progress.start

    @property
    def origin(self) -> str:
        """The last commit that holds none of the agent's work."""
        return self.progress.origin or self.start

    @property
    def commit(self) -> str:
        assert self.progress.commit, "the commit step comes first"
        return self.progress.commit

    @property
    def forge(self) -> Forge | None:
        name = self.ticket.forge
        if name is not None and name not in self.rules.forges:
            raise InputError(f'No repository in the settings has github = "{name}". Add it.')
        return self.rules.forges[name] if name else None

    @property
    def has_open_pull(self) -> bool:
        if self.ticket.forge is None:
            return False
        with self.lease.read() as connection:
            return has_open_pull(connection, self.ticket.id)

    @cached_property
    def workspace(self) -> Workspace:
        return Workspace.of(self.settings.workspaces, self.ticket.id, self.lease.uid)

    @cached_property
    def clone(self) -> Clone:
        login = self.forge.git_environment if self.forge else dict
        return Clone(self.workspace.clone, self.ticket.repo, self.leash, login)

    @cached_property
    def files(self) -> WorkingFiles:
        max_bytes = int(self.settings.max_change_mb * 1e6)
        return WorkingFiles(self.workspace.work, self.clone, self.start, max_bytes)

    @cached_property
    def containment(self) -> Containment:
        refused: set[str] = set()

        def note_refusal(address: str) -> None:
            if address not in refused:
                refused.add(address)
                with suppress(OrchestratorError):
                    self.note(f"The sandbox refused {address}, which is not in allowed_domains.")

        domains = self.settings.allowed_domains if self.rules.sandboxed else ()
        proxy = self.resources.enter_context(domain_proxy(domains, self.folder, note_refusal))
        return Containment(
            self.settings, self.rules, self.workspace, self.ticket.repo, self.folder, proxy
        )

    def guard(self, folder: Path, writable: Sequence[str], own_tools: Sequence[str]) -> Guard:
        return make_guard(
            self.settings,
            self.rules.extensions,
            folder,
            writable,
            self.containment.secret_paths(),
            scratch=self.containment.scratch(folder),
            own_tools=own_tools,
        )

    def enter(self, phase: Phase) -> None:
        """Between phases is a safe point to stop."""
        if self.leash.stopping:
            raise StoppedError(self.leash.stopping)
        self.lease.record(Kind.PHASE, phase=phase)

    def note(self, text: str) -> None:
        self.lease.record(Kind.NOTE, text=text)

    def save(self, **changes: object) -> None:
        self.lease.save_progress(self.progress.but(**changes))

    def save_checkpoint(self, commit: str, base: str, left_out: tuple[str, ...] = ()) -> None:
        self.lease.save_checkpoint(Checkpoint(commit, self.clone.pack(commit, base), left_out))
        self.workspace.mark_as_holding(commit)

    def check_out_pristine(self) -> Path:
        """The commit's files and nothing else."""
        self.remove_pristine()
        folder = self.workspace.pristine
        self.clone.check_out(folder, self.ticket.branch, self.origin, self.commit)
        return folder

    def remove_pristine(self) -> None:
        folder = self.workspace.pristine
        for left in (folder, self.workspace.cache(folder), self.containment.scratch(folder)):
            remove_tree(left)

    def shell(self, folder: Path, *, for_setup: bool = False) -> Shell:
        launcher = self.containment.launcher(folder, for_setup=for_setup)
        return Shell(self.leash, launcher, folder, self.settings.command_timeout_seconds)

    def run_commands(
        self, commands: tuple[str, ...], folder: Path, *, for_setup: bool = False
    ) -> tuple[CommandResult, ...]:
        """Run them in order, up to the first that fails."""
        results = []
        for command in commands:
            results.append(result := self.shell(folder, for_setup=for_setup).run(command))
            self.lease.record(Kind.COMMAND, **result.model_dump())
            if not result.passed:
                break
        return tuple(results)
