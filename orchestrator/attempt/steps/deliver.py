"""Step: push the very commit that was checked and reviewed."""

from collections.abc import Callable

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.commit_message import withheld_message
from orchestrator.attempt.endings import branch_is_taken
from orchestrator.attempt.steps.pull_request import must_withhold, open_pull_request
from orchestrator.domain.caps import Stop
from orchestrator.domain.cause import Cause
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.errors import RejectedError, RemoteError, StoppedError
from orchestrator.domain.events import Phase
from orchestrator.domain.outcome import Ended, Outcome, Postponed, Wait
from orchestrator.domain.ticket import State, slug
from orchestrator.store.once import Once
from orchestrator.workspace.merging import merge


class _BranchTakenError(Exception):
    pass


class _BaseRewrittenError(Exception):
    pass


def deliver(attempt: Attempt) -> Outcome:
    attempt.enter(Phase.DELIVER)
    ticket = attempt.ticket
    if must_withhold(attempt):
        _withhold_message(attempt)
    try:
        is_pushed = push(attempt, ticket.branch, before=_refuse_if_base_rewritten)
    except _BaseRewrittenError as error:
        attempt.save(attempt.progress.base_moved())
        return Ended(State.NEEDS_HUMAN, str(error), Cause.BASE_REWRITTEN)
    if not is_pushed:
        is_follow_up = attempt.has_open_pull or attempt.progress.origin
        return _rebase(attempt) if is_follow_up else branch_is_taken(ticket.branch)
    attempt.lease.save_delivery(attempt.commit)
    where = open_pull_request(attempt) or ticket.branch
    judged = (
        "The acceptance check passed and the reviewer approved"
        if ticket.acceptance
        else "It has no acceptance command, so only the reviewer judged it"
    )
    if attempt.settings.land == "auto" and ticket.acceptance:
        reason = f"{judged}. It waits for its turn to land."
        return Ended(State.SUCCEEDED, reason, delivery=Delivery.LANDING)
    return Ended(
        State.SUCCEEDED, f"{judged}. Look over {where}, then land it.", delivery=Delivery.READY
    )


def push(attempt: Attempt, branch: str, before: Callable[[Attempt], None] = lambda _: None) -> bool:
    """Pushes the commit once, never by force. False if the branch has commits that it lacks."""
    if attempt.lease.is_cancel_requested():
        raise StoppedError(Stop.CANCELLED)
    ticket, commit, clone = attempt.ticket, attempt.commit, attempt.clone
    pushed = {"repo": ticket.repo, "branch": branch, "commit": commit}

    def find_on_remote() -> dict[str, str] | None:
        head = clone.fetch_branch(branch)
        if head and clone.contains(head, commit):
            return pushed
        if head and not clone.contains(commit, head):
            raise _BranchTakenError
        return None

    def send() -> dict[str, str]:
        before(attempt)
        try:
            clone.push(commit, branch, attempt.progress.base or attempt.start)
        except (RemoteError, RejectedError):
            # The push may have landed with only its reply lost, or have lost a race.
            if not find_on_remote():
                raise
        return pushed

    verb = "push" if branch == ticket.branch else "land"
    try:
        Once(attempt.lease).run(f"{verb}:{slug(ticket.id)}:{commit}", send, recover=find_on_remote)
    except _BranchTakenError:
        return False
    return True


def _withhold_message(attempt: Attempt) -> None:
    """The new commit has the same tree and parent, so the check and the verdict still hold."""
    clone, commit, message = attempt.clone, attempt.commit, withheld_message(attempt.ticket)
    if clone.message(commit).startswith(message):
        return
    head = clone.fetch_branch(attempt.ticket.branch)
    if head and clone.contains(head, commit):
        return  # An earlier attempt pushed it, and a branch is never rewritten.
    parents = clone.git("rev-parse", f"{commit}^@").split()
    reworded = clone.commit(clone.tree_of(commit), parents, message)
    attempt.save_checkpoint(reworded, attempt.progress.committed(reworded))
    attempt.note("Its issue is confidential or out of sight, so no words about it are published.")


def _refuse_if_base_rewritten(attempt: Attempt) -> None:
    """Merging the work would bring back whatever the force-push was meant to remove."""
    name, built_on = attempt.ticket.base, attempt.progress.base or attempt.start
    if attempt.progress.origin:
        return  # a follow-up, whose branch has that history already
    head = attempt.clone.fetch_branch(name, known=built_on)
    if head and head != built_on and not attempt.clone.contains(head, built_on):
        raise _BaseRewrittenError(
            f"The base ({name or 'HEAD'}) was force-pushed, and no longer has {built_on[:12]}, "
            "which the work was built on. Nothing was delivered."
        )


def _rebase(attempt: Attempt) -> Outcome:
    """Somebody pushed to the pull request meanwhile. On top of theirs it is a new commit."""
    clone, commit = attempt.clone, attempt.commit
    head = clone.fetch_branch(attempt.ticket.branch)
    # Merging would bring back whatever a force-push was meant to remove.
    moved_forward = head is not None and clone.contains(head, attempt.start)
    attempt.workspace.mark_as_stale()  # a crash in mid-merge leaves the clone unfit
    merged = merge(clone, head, commit).clean_tree if head and moved_forward else None
    if head is None or merged is None:
        return Ended(
            State.NEEDS_HUMAN,
            "Somebody changed its branch meanwhile, and the follow-up does not fit on it.",
            Cause.BRANCH_MOVED,
        )
    rebased = clone.commit(merged, [head], clone.message(commit))
    attempt.save_checkpoint(rebased, attempt.progress.rebased(head, rebased))
    attempt.forget_files()
    return Postponed(
        Wait.WORKER, "Somebody added commits. The change is checked again on top of them."
    )
