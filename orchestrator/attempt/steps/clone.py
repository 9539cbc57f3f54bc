"""Steps: clone the repository, and choose the commit that the work is built on."""

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.checkpoints import unpack_checkpoint
from orchestrator.attempt.dependencies import with_dependencies
from orchestrator.attempt.endings import branch_is_taken, obstacle
from orchestrator.domain.cause import Cause
from orchestrator.domain.outcome import Ended
from orchestrator.domain.progress import Progress
from orchestrator.domain.ticket import Kind, State
from orchestrator.workspace.bases import Base, find_base, joined
from orchestrator.workspace.filters import Filters
from orchestrator.workspace.git_state import set_latest_tag
from orchestrator.workspace.merging import with_change
from orchestrator.workspace.mirror import clone_through_mirror


def clone(attempt: Attempt) -> Ended | None:
    """Makes sure that this machine has a clone with every commit that the progress names."""
    base = attempt.progress.base
    checkpoint = attempt.lease.load_checkpoint() if base else None
    if checkpoint and attempt.workspace.holds(checkpoint.commit):
        return None
    attempt.workspace.create()
    attempt.workspace.label.write_text(attempt.ticket.id, encoding="utf-8")
    clone_through_mirror(
        attempt.clone, attempt.settings.mirrors, attempt.ticket.repo, attempt.scope
    )
    if base is None or checkpoint is None:
        if isinstance(started := _started(attempt), Ended):
            return started
        assert started.start
        attempt.save_checkpoint(started.start, started)
        return None
    if attempt.clone.find_commit(base) is None:
        reason = f"The work was built on {base[:12]}, which is gone, as after a force-push."
        return Ended(State.NEEDS_HUMAN, reason, Cause.BASE_GONE)
    set_latest_tag(attempt.clone, unpack_checkpoint(attempt.clone, attempt.lease, checkpoint))
    attempt.workspace.mark_as_holding(checkpoint.commit)
    return None


def move_to_base(attempt: Attempt) -> Ended | None:
    """Puts the kept work on the base as it is now."""
    attempt.clone.fetch_all()
    attempt.workspace.mark_as_stale()  # a crash in mid-merge leaves the clone unfit
    if isinstance(started := _started(attempt), Ended):
        return started
    git, progress, kept = attempt.clone, attempt.progress, attempt.lease.load_checkpoint()
    assert kept
    assert started.start
    has_same_files = git.tree_of(started.start) == git.tree_of(attempt.start)
    if has_same_files and started.base == progress.base:
        attempt.save(progress.stayed())
    elif tree := with_change(git, started.start, attempt.start, kept.commit).clean_tree:
        commit = git.commit(tree, [started.start], git.message(kept.commit))
        attempt.note(f"Moved the work onto {started.start[:12]}.")
        moved, filters = started.moved(commit, tree), Filters(git, git.folder)
        has_filters = moved.commit and filters.are_in_use(started.start)
        if has_filters and any(filters.problems(started.start, started.start, tree)):
            moved = moved.edited_by_hand()  # so the commit step holds it to the new attributes
        attempt.save_checkpoint(commit, moved, kept.left_out)
    else:
        attempt.save(progress.stayed())
        reason = "The base has moved on, and the kept work conflicts with it."
        if progress.commit:
            return Ended(State.NEEDS_HUMAN, reason, Cause.BASE_GONE)
        attempt.note(reason)
    attempt.forget_files()
    return clone(attempt)


def _started(attempt: Attempt) -> Progress | Ended:
    """The progress, with the base and the start commit as they are now."""
    ticket, git = attempt.ticket, attempt.clone
    branches = git.branches()
    base = find_base(git, branches, ticket.repo, ticket.base)
    if base is None:
        reason = f"{ticket.repo} has no branch or commit {ticket.base or 'HEAD'!r}."
        return Ended(State.NEEDS_HUMAN, reason, Cause.UNFIT_TICKET)

    if ticket.kind is not Kind.CHANGE:  # so it needs no branch
        return attempt.progress.cloned(base.head, _with_dependencies(attempt, base))
    if other := branches.in_the_way_of(ticket.branch):
        return obstacle(
            f"The repository has a branch {other}, so git cannot make {ticket.branch}. Rename or "
            "delete that branch."
        )
    head, progress = branches.heads.get(ticket.branch), attempt.progress
    if progress.landing and not head:
        return obstacle(
            f"The branch {ticket.branch} is gone, so there is nothing to land. Put it back."
        )
    if head and (attempt.has_open_pull or progress.request or progress.origin or progress.landing):
        # From the branch as it is now, with whatever people have added to it.
        return progress.cloned_own_branch(head, _origin(attempt, base, head))

    start = _with_dependencies(attempt, base)
    # Found out now, this costs nothing. At delivery it would have cost the whole run.
    if head and not git.contains(start, head):
        if head != attempt.lease.delivered:
            return branch_is_taken(ticket.branch)
        message = "Set aside the work of the ticket that this one replaces"
        start = git.commit(f"{start}^{{tree}}", [start, head], message)
    return progress.cloned(base.head, start)


def _with_dependencies(attempt: Attempt, base: Base) -> str:
    return with_dependencies(attempt, joined(attempt.clone, base) or base.head, attempt.ticket.id)


def _origin(attempt: Attempt, base: Base, head: str) -> str | None:
    """A commit that holds no agent's work but what has landed."""
    return attempt.clone.fork_point(base.tips[-1], head)
