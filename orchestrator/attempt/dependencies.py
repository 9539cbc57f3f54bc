"""Brings the work of a ticket's dependencies into its start commit.

People squash, rebase, revert and delete branches, so a commit's id says little. Content decides.
"""

from orchestrator.attempt.attempt import Attempt
from orchestrator.domain.errors import InputError
from orchestrator.domain.ticket import Delivery
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.merging import holds_change, merged_tree, with_change

_MAX_COMMITS_SEARCHED = 30
_MAX_PATHS_SEARCHED = 200
_OR_DROP = "or enqueue this ticket with --replace and without that dependency."


def with_dependencies(attempt: Attempt, start: str, ticket_id: str) -> str:
    """`start`, with whatever it lacks of their work. Raises if a person must decide."""
    for delivery in attempt.lease.deliveries_needed_by(ticket_id):
        if not _is_in(attempt, start, delivery):
            start = _merge(attempt, start, delivery)
    return start


def _is_in(attempt: Attempt, start: str, delivery: Delivery) -> bool:
    clone, name = attempt.clone, delivery.ticket_id
    if not _restore(attempt, delivery):
        if delivery.pull_is_merged:
            return True
        raise InputError(
            f"The repository no longer has what its dependency {name} was built on, so it is "
            f"not known whether that work is in the base. Restore {delivery.branch}, {_OR_DROP}"
        )
    head = clone.find_commit(f"refs/heads/{delivery.branch}")
    if clone.contains(start, delivery.commit) or _was_merged(clone, start, delivery, head):
        if holds_change(clone, start, delivery.commit, delivery.start):
            raise InputError(
                f"The work of its dependency {name} is not in the base any more, as after a "
                f"revert. Bring it back, {_OR_DROP}"
            )
        return True
    if not (head and clone.contains(head, delivery.commit)):
        raise InputError(
            f"The work of its dependency {name} is neither in the base nor on {delivery.branch}, "
            f"so it may have been turned down. Merge it, put that branch back at "
            f"{delivery.commit[:12]}, {_OR_DROP}"
        )
    return False


def _restore(attempt: Attempt, delivery: Delivery) -> bool:
    """A deleted branch takes its commits with it, but the database has them too."""
    clone = attempt.clone
    if clone.find_commit(delivery.commit) is None:
        if checkpoint := attempt.lease.load_checkpoint(delivery.ticket_id):
            clone.unpack(checkpoint.pack)
        return clone.is_whole(delivery.commit)
    return True


def _was_merged(clone: Clone, start: str, delivery: Delivery, head: str | None) -> bool:
    """By a squash or a rebase, or after people changed the branch. It may be edited since."""
    if delivery.pull_is_merged:
        return True
    paths = [change.path for change in clone.changes(delivery.start, delivery.commit)]
    touching = clone.git(
        *("--literal-pathspecs", "rev-list", "--reverse", "--topo-order", start),
        *(f"^{delivery.commit}", "--", *paths[:_MAX_PATHS_SEARCHED]),
    ).split()
    # People's commits on the branch may have rewritten the very lines.
    versions = {
        delivery.commit,
        *([head] if head and clone.contains(head, delivery.commit) else []),
    }
    return any(
        holds_change(clone, commit, delivery.start, version)
        for commit in dict.fromkeys([*touching[-1:], *touching[:_MAX_COMMITS_SEARCHED]])
        for version in versions
    )


def _merge(attempt: Attempt, start: str, delivery: Delivery) -> str:
    clone = attempt.clone
    if clone.contains(delivery.commit, start):
        return delivery.commit
    if (tree := merged_tree(clone, start, delivery.commit)) is None:
        # Its branch also holds its own dependencies, which may have been squashed and edited.
        start = with_dependencies(attempt, start, delivery.ticket_id)
        tree = with_change(clone, start, delivery.start, delivery.commit)
    if tree is None:
        raise InputError(
            f"The work of its dependency {delivery.ticket_id} conflicts with the base or with "
            "another dependency. Merge the dependencies' branches into the base."
        )
    return clone.commit(tree, [start, delivery.commit], f"Merge the work of {delivery.ticket_id}")
