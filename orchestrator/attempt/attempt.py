"""What the steps of an attempt share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from orchestrator.attempt.base.checkpoints import make_checkpoint, share_history
from orchestrator.attempt.base.landed_branch import current_base
from orchestrator.attempt.base.on_base import has_objects
from orchestrator.attempt.environment.containment import Containment
from orchestrator.attempt.environment.context import WorkerContext, make_guard
from orchestrator.attempt.environment.setup import Setup
from orchestrator.attempt.instructions.conventions import Conventions
from orchestrator.domain.candidate import Candidate
from orchestrator.domain.caps import Stop
from orchestrator.domain.checkpoint import Checkpoint
from orchestrator.domain.delivery import DeliveredChange
from orchestrator.domain.errors import InputError, StoppedError
from orchestrator.domain.events import Note, Phase, PhaseEntered
from orchestrator.domain.forge import CodeHost
from orchestrator.domain.jobs import Edit, Inspection, ToBase
from orchestrator.domain.kinds import KINDS, KindOfWork
from orchestrator.domain.progress import Progress
from orchestrator.domain.ticket import Ticket, names_claude_folder
from orchestrator.policy.guard import Guard
from orchestrator.sandbox.profile import Profile
from orchestrator.settings import Repository, Settings
from orchestrator.store.queueing.lease import Lease
from orchestrator.store.records.attachments import load_attachments
from orchestrator.store.steering.links import has_open_pull
from orchestrator.workspace.bases import Base
from orchestrator.workspace.clone import Clone, Committer
from orchestrator.workspace.files import Snapshot, WorkingFiles
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.git_state import latest_tag
from orchestrator.workspace.layout import Workspace
from orchestrator.workspace.merging import own_start
from orchestrator.workspace.process_scope import ProcessScope
from orchestrator.workspace.slots import open_workspace, temporary_folder_of
from orchestrator.workspace.tree import Tree


@dataclass
class Attempt:
    lease: Lease
    scope: ProcessScope
    all_settings: Settings
    worker: WorkerContext
    folder: Path
    """A temporary folder, which is removed when the attempt ends."""
    resources: ExitStack = field(default_factory=ExitStack, init=False)
    """Resources that are released when the attempt has ended."""
    restored: Checkpoint | None = field(default=None, init=False)
    """The checkpoint from which the agent's files were rebuilt, if they had to be."""
    _shared: tuple[str, str] | None = field(default=None, init=False)
    """The base and start between which every commit is known to be stored."""

    def __post_init__(self) -> None:
        self._repo_name = self.all_settings.repo_of(self.lease.ticket)
        self.settings = self.all_settings.for_repo(self._repo_name)
        self.extensions = self.worker.extensions[self._repo_name]

    @property
    def kind(self) -> KindOfWork:
        return KINDS[self.lease.ticket.kind]

    @property
    def ticket(self) -> Ticket:
        """The ticket as this attempt works it. A landing adds the repository's own commands."""
        ticket, landing = self.lease.ticket, self.progress.landing
        if not self.kind.runs_commands:
            return ticket.model_copy(update={"setup": ()})
        if landing is None:
            return ticket
        table = self.repository or Repository(location=ticket.repo)
        setup = (*(each for each in table.setup if each not in ticket.setup), *ticket.setup)
        commands = dict.fromkeys([*ticket.acceptance, *table.acceptance])
        acceptance = tuple(each for each in commands if each not in landing.left_out_commands)
        return ticket.model_copy(update={"setup": setup, "acceptance": acceptance})

    @property
    def repository(self) -> Repository | None:
        return self.all_settings.repos.get(self._repo_name or "")

    @property
    def progress(self) -> Progress:
        return self.lease.progress

    @property
    def start(self) -> str:
        assert self.progress.current.start, "the clone step comes first"
        return self.progress.current.start

    @property
    def origin(self) -> str:
        """The last commit that holds none of the agent's work."""
        return self.progress.origin or self.start

    @cached_property
    def change_start(self) -> str:
        """Where the ticket's whole change starts, after its dependencies' work."""
        job, work, origin = self.progress.current, self.lease.change, self.progress.origin
        if not (origin and work and has_objects(self.clone, self.lease, work)):
            return self.origin
        head = job.head if isinstance(job, Inspection) else self.start
        return own_start(self.clone, work.before, head, origin)

    @property
    def candidate(self) -> Candidate:
        assert self.progress.candidate, "the commit step comes first"
        return self.progress.candidate

    @property
    def commit(self) -> str:
        return self.candidate.commit

    @property
    def edit(self) -> Edit:
        assert isinstance(self.progress.job, Edit), "only such a job comes to the commit step"
        return self.progress.job

    @property
    def landing(self) -> ToBase:
        assert self.progress.landing, "only such a job comes to the landing steps"
        return self.progress.landing

    @property
    def landing_branch(self) -> str:
        """On a code host, the branch of the pull request that the landing merges."""
        return self.landing.branch or self.ticket.branch

    @property
    def delivered(self) -> DeliveredChange:
        assert self.lease.change, "only delivered work is landed or taken up again"
        return self.lease.change

    @property
    def writable(self) -> list[str]:
        """The paths that the agent may change.

        Beyond the ticket's own, a repair may touch the files that conflict, and those that people
        changed in the approved work.
        """
        paths = [conflict.path for conflict in self.progress.conflicts]
        work = self.lease.change
        if work and not self.progress.origin and has_objects(self.clone, self.lease, work):
            paths += [change.path for change in self.clone.changes(work.before, work.after)]
        return [*(self.ticket.writable or ["."]), *(f"./{path}" for path in paths)]

    def current_base(self) -> Base | None:
        """Returns the ticket's base as of the clone's last fetch."""
        return current_base(self.clone, self.lease.database, self.ticket.repo, self.ticket.base)

    @property
    def host(self) -> CodeHost | None:
        name = self.ticket.host
        if name is not None and name not in self.worker.hosts:
            raise InputError(f"No repository in the settings has {name} as its code host. Add it.")
        return self.worker.hosts[name] if name else None

    @property
    def has_open_pull(self) -> bool:
        if self.ticket.host is None:
            return False
        with self.lease.read() as connection:
            return has_open_pull(connection, self.ticket.id)

    def forget_files(self) -> None:
        """Forces the clone and the agent's files to be rebuilt from repository and database."""
        self.workspace.mark_as_stale()
        self.start_changed()

    def start_changed(self) -> None:
        """Deletes the agent's files, and drops all that was cached from the old start commit."""
        remove_tree(self.workspace.work)
        for name in ("attachments", "base", "change_start", "conventions", "files", "containment"):
            vars(self).pop(name, None)

    @cached_property
    def workspace(self) -> Workspace:
        settings = self.settings
        # With no sandbox, `setup` writes to the real home folder, which tickets must not share
        # through a reused result. So a result is then reused only if `setup_inputs` is set.
        may_share = self.worker.sandboxes(settings) or settings.setup_inputs
        wants_slot = bool(self.ticket.setup and may_share and settings.max_cache_gb)
        path = Workspace.of(settings.workspaces, self.ticket.id, self.lease.uid).path
        return self.resources.enter_context(open_workspace(path, wants_slot=wants_slot))

    @cached_property
    def clone(self) -> Clone:
        return make_clone(self.settings, self.workspace, self.ticket.repo, self.scope, self.host)

    @cached_property
    def base(self) -> Tree:
        """The repository's files before any agent's work, including that of dependencies."""
        return self.clone.files_of(self.progress.origin or self.progress.current.base or self.start)

    @cached_property
    def conventions(self) -> Conventions:
        return Conventions(self.base)

    @cached_property
    def attachments(self) -> dict[str, Path]:
        """Writes out the files that the ticket links to, and maps each link to its path."""
        folder, listed = self.workspace.attachments, self.ticket.attachments
        if listed:
            remove_tree(folder)
            folder.mkdir()
            for name, content in load_attachments(self.lease, self.ticket.id).items():
                (folder / name).write_bytes(content)
        return {each.link: folder / each.name for each in listed}

    @cached_property
    def files(self) -> WorkingFiles:
        max_bytes = int(self.settings.max_change_mb * 1e6)
        left_out = [] if any(map(names_claude_folder, self.ticket.writable)) else [".claude/"]
        work, locate_git = self.workspace.work, self.workspace.agents_git
        return WorkingFiles(work, locate_git, self.clone, self.start, max_bytes, left_out)

    @cached_property
    def containment(self) -> Containment:
        return Containment(
            settings=self.settings,
            worker=self.worker,
            workspace=self.workspace,
            repo=self.ticket.repo,
            base=self.base,
            scope=self.scope,
            private=self.folder,
            on_command=self.lease.record,
            on_refusals=self.note_refusals,
            backoffs=lambda: self.lease.backoffs,
            scratches=self._scratches,
            on_unsandboxed=self.lease.note_unsandboxed,
        )

    @cached_property
    def _scratches(self) -> Path | None:
        if not self.workspace.is_slot:
            return None
        return self.resources.enter_context(temporary_folder_of(self.workspace.root))

    def guard(
        self,
        profile: Profile,
        writable: Sequence[str],
        own_tools: Sequence[str],
        readable: Sequence[Path] = (),
    ) -> Guard:
        return make_guard(
            self.settings,
            self.extensions,
            profile.checkout,
            writable,
            self.containment.secret_paths(),
            profile=profile,
            readable=[
                self.containment.skills,
                self.workspace.attachments,
                self.workspace.conflicts,
                *readable,
            ],
            own_tools=own_tools,
        )

    def enter(self, phase: Phase) -> None:
        """Records the start of a phase, or raises if the attempt was told to stop.

        The gap between two phases is a safe point at which to stop.
        """
        if self.scope.stopping:
            raise StoppedError(self.scope.stopping)
        self.lease.record(PhaseEntered(phase))

    def stop_if_cancelled(self) -> None:
        """Raises if the ticket was cancelled. It asks the database, as the heartbeat may lag."""
        if self.lease.is_cancel_requested():
            raise StoppedError(Stop.CANCELLED)

    def note(self, text: str) -> None:
        self.lease.record(Note(text))

    def note_refusals(self, refusals: list[str]) -> None:
        for refusal in refusals:
            if refusal not in self.progress.current.refusals:
                self.note(refusal)
        if refusals:
            self.save(self.progress.refused(refusals))

    def save(self, progress: Progress) -> None:
        self.lease.save_progress(progress)

    def save_checkpoint(
        self, commit: str, progress: Progress | None = None, left_out: tuple[str, ...] = ()
    ) -> None:
        """Stores the commit as the ticket's checkpoint, atomically with `progress` if given."""
        job = (progress or self.progress).current
        base, start = job.base, job.start
        assert base
        assert start
        if self._shared != (base, start):
            share_history(self.clone, self.lease, base, start)
        git_state = latest_tag(self.clone)
        checkpoint = make_checkpoint(self.clone, commit, base, start, left_out, git_state)
        self.lease.save_checkpoint(checkpoint, progress)
        self._shared = (base, start)
        self.workspace.mark_as_holding(commit)

    def save_files(self, snapshot: Snapshot, message: str | None = None) -> str:
        """Stores the agent's files. With a message, they become the commit to be delivered."""
        clone, tree, parents = self.clone, snapshot.tree, [self.start]
        made = clone.commit(tree, parents, message) if message else clone.checkpoint(tree, parents)
        self.save_checkpoint(made, left_out=snapshot.left_out)
        return made

    @property
    def may_reuse_setup(self) -> bool:
        """Whether a cached result of `setup` may be used for the start commit's files.

        The check of the agent's commit is stricter: it reuses one only if `setup_inputs` is set.
        """
        return bool(self.settings.setup_inputs) or self.start == self.base.commit

    def setup(self, checkout: Path, commit: str, check_out: Callable[[], object]) -> Setup:
        return Setup(
            ticket=self.ticket,
            containment=self.containment,
            clone=self.clone,
            cache=self.worker.cache,
            checkout=checkout,
            commit=commit,
            check_out=check_out,
            note=self.note,
        )

    @contextmanager
    def throwaway(self, checkout: Path) -> Iterator[None]:
        try:
            yield
        finally:
            # Once the lease is lost, the folders may belong to another worker.
            if not self.scope.is_lost:
                self.containment.throw_away(checkout)


def make_clone(
    settings: Settings, workspace: Workspace, repo: str, scope: ProcessScope, host: CodeHost | None
) -> Clone:
    login = host.git_environment if host else dict
    return Clone(workspace.clone, repo, scope, login, committer_of(settings))


def committer_of(settings: Settings) -> Committer:
    identity = settings.commit_author or Committer.identity
    return Committer(identity, settings.sign_commits, settings.sign_off)
