"""Gives a ticket's files to people as a diff or a checkout, and takes their edits back."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from orchestrator.attempt.base import checkpoints
from orchestrator.attempt.base.on_base import has_objects
from orchestrator.domain.checkpoint import Edits
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.errors import ConflictError, GitError, InputError
from orchestrator.domain.jobs import AgentJob, FollowUp
from orchestrator.domain.progress import Progress
from orchestrator.domain.ticket import Ticket
from orchestrator.forges import build_host
from orchestrator.settings import Settings
from orchestrator.store.queueing.transitions import TicketRecord, load_progress, standing_of
from orchestrator.store.records.checkpoints import load_checkpoint
from orchestrator.store.records.delivered import current_change
from orchestrator.store.sql.database import Database
from orchestrator.workspace.bases import find_base
from orchestrator.workspace.by_products import NEVER_PART_OF_A_CHANGE
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.git import Git
from orchestrator.workspace.git_state import SavedGit
from orchestrator.workspace.git_view import GitView
from orchestrator.workspace.merging import own_start
from orchestrator.workspace.mirror import open_mirror
from orchestrator.workspace.patches import open_patch


@dataclass(frozen=True)
class _Files:
    clone: Clone
    origin: str
    """A commit that holds none of the agent's work."""
    commit: str
    before: str
    after: str
    """The ticket's change is the difference from `before` to this commit."""


class Handover:
    def __init__(self, settings: Settings, database: Database, record: TicketRecord) -> None:
        self._settings, self._database, self._record = settings, database, record
        self._ticket, self._progress = Ticket(**record.spec), load_progress(record.progress)
        self._checkpoint = load_checkpoint(database, record.id)
        job = self._progress.job
        self._has_own_files = bool(isinstance(job, AgentJob) and job.start and self._checkpoint)
        """Whether the latest files are in a job's checkpoint, and not on the ticket's branch."""
        with database.read() as connection:
            self._change = current_change(connection, record)

    def diff(self, limit: int | None = None, paths: Sequence[str] = ()) -> str:
        """Returns the ticket's change as a patch. Its files share `limit` bytes, if given."""
        if not (self._has_own_files or self._change):
            return ""
        with (
            self._files() as files,
            open_patch(files.clone.git, files.before, files.after, paths) as patch,
        ):
            text = patch.whole() if limit is None else patch.shortened(limit)
            return str(self._database.secrets.redact(text))

    def check_out(self, folder: Path) -> None:
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            raise InputError(f"{folder} exists, and is not an empty folder. Name a new folder.")
        folder.parent.mkdir(parents=True, exist_ok=True)
        branch = self._ticket.branch
        with self._files() as files:
            files.clone.check_out(folder, branch, files.origin, files.commit)
            if tag := self._git_state(files.clone):
                with tempfile.TemporaryDirectory() as scratch:
                    view = GitView(files.clone, Path(scratch, "git"), lambda: folder / ".git")
                    SavedGit.load(files.clone, tag).restore_beside(view, files.commit, branch)
            # The checkout must work without the mirror, and use the person's own git identity.
            git = Git(folder)
            git("repack", "-a", "-d")
            (folder / ".git/objects/info/alternates").unlink(missing_ok=True)
            git("remote", "set-url", "origin", "--", self._ticket.repo)
            git("config", "--remove-section", "user")

    def write_bundle(self, file: Path) -> None:
        """Writes the ticket's checkout as a git bundle, to `git clone` on another machine."""
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            self.check_out(Path(scratch))
            Git(Path(scratch))("bundle", "create", str(file), "HEAD", self._ticket.branch)

    @contextmanager
    def patched(self, patch: bytes) -> Iterator[Path]:
        """Yields a temporary checkout with a patch from elsewhere applied, for `take_back`."""
        with tempfile.TemporaryDirectory() as scratch:
            self.check_out(Path(scratch))
            try:
                Git(Path(scratch))("apply", "--index", "--whitespace=nowarn", stdin=patch)
            except GitError as error:
                raise InputError(
                    f"The patch does not fit the ticket's latest files ({error}). Make it with "
                    "`git diff --binary @{upstream}`, in a clone of the latest bundle."
                ) from None
            yield Path(scratch)

    def take_back(self, folder: Path) -> Edits:
        """Returns the folder's files, committed or not, as edits that replace the agent's files."""
        with self._files() as files:
            clone, progress = files.clone, self._to_build_on(files)
            base, start = progress.current.base, progress.current.start
            assert base
            assert start
            if not folder.is_dir() or not _has_commit(folder, start):
                raise InputError(
                    f"{folder} is not a checkout of {self._ticket.id} as it is now. Make one with "
                    "`orchestrator checkout`."
                )
            tree = _tree_of(clone, folder, files.commit)
            if tree == clone.tree_of(files.commit):
                raise InputError(
                    f"{folder} has no changes. Edit it, or leave out --from.",
                    on_page="The patch changes nothing.",
                )
            commit = clone.checkpoint(tree, [start])
            checkpoints.share_history(clone, self._database, base, start)
            checkpoint = checkpoints.make_checkpoint(clone, commit, base, start)
            size = len(checkpoint.pack)
            if tag := self._git_state(clone):
                checkpoint = checkpoints.make_checkpoint(clone, commit, base, start, (), tag)
        settings = self._settings.for_repo(self._settings.repo_of(self._ticket))
        if size > settings.max_change_mb * 1e6:
            too_large = f"are over {settings.max_change_mb:g} MB (max_change_mb)."
            raise InputError(
                f"The changes in {folder} {too_large} Delete or ignore files that do not belong.",
                on_page=f"With the patch, the changes {too_large}",
            )
        return Edits(checkpoint, progress.edited_by_hand(), self._progress)

    def _git_state(self, clone: Clone) -> str | None:
        """The tag of the agent's stashes and branches, if the checkpoint has any."""
        kept = self._checkpoint
        return checkpoints.unpack_checkpoint(clone, self._database, kept) if kept else None

    def _to_build_on(self, files: _Files) -> Progress:
        if self._has_own_files:
            return self._progress
        previous = standing_of(self._record)
        if previous.delivery in (Delivery.MERGED, Delivery.REVERTED):
            raise ConflictError(f"{self._ticket.id} is {previous.delivery}, so it takes no edits.")
        # The edits come with no commit message, so the latest commit's message is reused.
        job = FollowUp(previous=previous, message=files.clone.message(files.commit))
        return self._progress.with_job(job).cloned_own_branch(files.commit, files.origin)

    @contextmanager
    def _files(self) -> Iterator[_Files]:
        ticket = self._ticket
        if not (self._has_own_files or self._change):
            raise ConflictError(f"{ticket.id} has not started, so it has no files yet.")
        host = build_host(self._settings, ticket.host)
        login = host.git_environment if host else dict
        with open_mirror(self._settings.mirrors, ticket.repo, login) as clone:
            files = self._of_job(clone) if self._has_own_files else self._as_delivered(clone)
            if files is None:
                raise InputError(
                    f"{ticket.repo} no longer has the commit that {ticket.id} was built on, so its "
                    "files cannot be read. Restore that commit, or start the ticket over."
                )
            yield files

    def _of_job(self, clone: Clone) -> _Files | None:
        start, origin, kept = self._progress.current.start, self._progress.origin, self._checkpoint
        assert start
        assert kept
        if not checkpoints.restore(clone, self._database, kept.commit, self._ticket.id):
            return None
        before = origin or start
        if origin and self._change and has_objects(clone, self._database, self._change):
            before = own_start(clone, self._change.before, start, origin)
        return _Files(clone, origin or start, kept.commit, before, kept.commit)

    def _as_delivered(self, clone: Clone) -> _Files | None:
        """Returns the delivered files, with people's later commits unless the work has landed."""
        change, base = self._change, find_base(clone, self._ticket.base)
        assert change
        if not has_objects(clone, self._database, change):
            return None
        head = clone.head_of(change.branch) or change.commit
        if change.landed or base is None:
            return _Files(clone, change.before, change.after, change.before, change.after)
        origin = clone.fork_point(base.head, head) or change.before
        if head == change.commit:
            return _Files(clone, origin, head, change.before, change.after)
        return _Files(clone, origin, head, own_start(clone, change.before, head, base.head), head)


def _has_commit(folder: Path, commit: str) -> bool:
    git = Git(folder)
    is_root = git.maybe("rev-parse", "--show-toplevel") == str(folder.resolve())
    return is_root and git.maybe("merge-base", "--is-ancestor", commit, "HEAD") is not None


def _tree_of(clone: Clone, folder: Path, latest: str) -> str:
    caches = [f"--exclude={pattern}" for pattern in NEVER_PART_OF_A_CHANGE]
    listed = Git(folder).paths("ls-files", "--cached", "--others", "--exclude-standard", *caches)
    if nested := [path for path in listed if path.endswith("/")]:
        raise InputError(f"{folder / nested[0]} is a repository of its own. Remove its .git.")
    with tempfile.TemporaryDirectory() as scratch:
        git = clone.on(folder.resolve()).with_empty_index(Path(scratch, "index"))
        try:
            git("read-tree", latest)
            git.update_index(set(git.paths("ls-files")).difference(listed), "--force-remove")
            git.update_index(listed, "--add", "--remove", "--replace")
        except GitError as error:
            raise InputError(f"The files in {folder} cannot be taken: {error}.") from None
        return git("write-tree")
