"""Steps: clone the repository, and set up the agent's files."""

import re
import shutil

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.endings import branch_is_taken, obstacle, setup_failed
from orchestrator.domain.cause import Cause
from orchestrator.domain.errors import GitError
from orchestrator.domain.events import Phase
from orchestrator.domain.outcome import Ended
from orchestrator.domain.ticket import State
from orchestrator.settings import Settings
from orchestrator.workspace import lfs
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.folders import remove_tree

# A bare first word that is no path, assignment or function, in a command with no fallback.
_PROGRAM = re.compile(r"(?!.*\|\|)\w[\w.+-]*(?=$|\s+[^\s(])")
_LOOKUP_TIMEOUT_SECONDS = 60


def clone(attempt: Attempt) -> Ended | None:
    """Makes sure that this machine has a clone with every commit that the progress names."""
    base = attempt.progress.base
    checkpoint = attempt.lease.load_checkpoint() if base else None
    if checkpoint and attempt.workspace.holds(checkpoint.commit):
        return None
    attempt.workspace.create()
    attempt.workspace.label.write_text(attempt.ticket.id, encoding="utf-8")
    attempt.clone.create()
    if base is None or checkpoint is None:
        return _choose_start(attempt)
    if attempt.clone.find_commit(base) is None:
        reason = f"The repository no longer has {base[:12]}, which the work was built on."
        return Ended(State.NEEDS_HUMAN, reason, Cause.BASE_GONE)
    attempt.clone.unpack(checkpoint.pack)
    attempt.workspace.mark_as_holding(checkpoint.commit)
    return None


def set_up(attempt: Attempt) -> Ended | None:
    files, layer = attempt.files, attempt.workspace.layer(attempt.files.folder)
    if not (files.is_set_up and layer.is_dir()):
        attempt.enter(Phase.SETUP)
        files.create(attempt.ticket.branch, attempt.origin)
        remove_tree(layer)
        layer.mkdir(exist_ok=True)
        if not lfs.is_installed() and lfs.is_used_in(attempt.base):
            attempt.note(f"{lfs.NOT_INSTALLED} Its files are checked out as pointers.")
        if failed := attempt.containment.set_up(files.folder, attempt.ticket.setup):
            return setup_failed("setup command", failed)
        checkpoint = attempt.lease.load_checkpoint()
        assert checkpoint, "the clone step saves the first one"
        files.finish_setup(checkpoint.commit)
        if checkpoint.commit != attempt.start or checkpoint.left_out:
            attempt.restored = checkpoint
            attempt.note("Restored the agent's files from the last checkpoint.")
    files.open()
    if problem := why_cannot_sign(attempt.settings, attempt.clone, attempt.start):
        return obstacle(problem)
    if program := _missing_program(attempt):
        return Ended(
            State.FAILED,
            f"The acceptance check needs `{program}`, which is not on the worker's PATH. Put "
            f"it there, or install it in `setup` and give its path, such as .venv/bin/{program}.",
            Cause.UNFIT_TICKET,
        )
    return None


def _missing_program(attempt: Attempt) -> str | None:
    """No work of the agent's can put a program on PATH, so this is worth knowing beforehand."""
    for command in attempt.ticket.acceptance:
        name = _PROGRAM.match(command)
        if name is None or shutil.which(name[0]):
            continue
        # The shell also knows its own words, such as `cd` and `for`.
        with attempt.containment.open(attempt.containment.profile(attempt.files.folder)) as sandbox:
            if not sandbox.run(f"command -v {name[0]}", _LOOKUP_TIMEOUT_SECONDS).passed:
                return name[0]
    return None


def why_cannot_sign(settings: Settings, clone: Clone, commit: str) -> str | None:
    try:
        if settings.sign_commits:
            clone.commit(f"{commit}^{{tree}}", [], "Try the key")
    except GitError as error:
        return (
            f"sign_commits is set, and the worker cannot sign ({error}). Set user.signingKey in "
            "its global git settings, to a key that asks for no passphrase."
        )
    return None


def _choose_start(attempt: Attempt) -> Ended | None:
    ticket, clone = attempt.ticket, attempt.clone
    base = clone.find_commit(ticket.base or "HEAD")
    if base is None:
        reason = f"{ticket.repo} has no branch or commit {ticket.base or 'HEAD'!r}."
        return Ended(State.NEEDS_HUMAN, reason, Cause.UNFIT_TICKET)

    head = clone.find_commit(f"refs/heads/{ticket.branch}")
    if head and (attempt.has_open_pull or attempt.progress.request):
        # From the branch as it is now, with whatever people have added to it.
        attempt.save_checkpoint(head, head)
        attempt.save(attempt.progress.cloned_own_branch(head, clone.fork_point(base, head)))
        return None

    start = base
    for name, commit in attempt.lease.dependency_commits().items():
        if clone.find_commit(commit) is None:
            # A squash or a rebase merges the work and leaves no trace of its commit.
            attempt.note(f"The commit of {name} is gone, so its work is taken to be in the base.")
        elif merged := clone.merge(start, commit, f"Merge the work of {name}"):
            start = merged
        else:
            return obstacle(
                f"The work of its dependency {name} conflicts with the base or with another "
                "dependency. Merge the dependencies' branches into the base."
            )

    # Found out now, this costs nothing. At delivery it would have cost the whole run.
    if head and not clone.contains(start, head):
        if head != attempt.lease.delivered:
            return branch_is_taken(ticket.branch)
        message = "Set aside the work of the ticket that this one replaces"
        start = clone.commit(f"{start}^{{tree}}", [start, head], message)

    attempt.save_checkpoint(start, base)
    attempt.save(attempt.progress.cloned(base, start))
    return None
