"""Step: a landing puts the change on the base's present tip, to be checked there."""

from dataclasses import replace

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.endings import obstacle
from orchestrator.attempt.prompting import render
from orchestrator.attempt.steps.rework import next_round
from orchestrator.domain.delivery import Delivery, Landing
from orchestrator.domain.events import Phase
from orchestrator.domain.outcome import Ended
from orchestrator.domain.text import clip, one_line
from orchestrator.domain.ticket import State
from orchestrator.workspace.bases import LANDED, find_base, joined
from orchestrator.workspace.merging import own_start, was_merged, with_change

_MAX_MEANWHILE = 6000


def put_on_base(attempt: Attempt) -> Ended | None:
    attempt.enter(Phase.LAND)
    ticket, clone, progress = attempt.ticket, attempt.clone, attempt.progress
    landing, kept = progress.landing, attempt.lease.load_checkpoint()
    assert landing
    assert kept
    clone.fetch_all()
    attempt.workspace.mark_as_stale()  # a crash in mid-merge leaves the clone unfit
    branches = clone.branches()
    base = find_base(clone, branches, ticket.repo, ticket.base)
    if base is None or base.branch is None:
        return obstacle(f"Its base, {ticket.base or 'HEAD'}, is no branch. Merge it by hand.")
    if (tip := joined(clone, base)) is None:
        return obstacle(f"{base.branch} and {LANDED}{base.branch} conflict. Merge the two.")

    before, after = attempt.start, kept.commit
    head = branches.heads.get(ticket.branch) or landing.head
    own = own_start(clone, progress.first_start or f"{head}^", head, tip)
    if head not in (landing.head, landing.final):
        # The first time, or people have changed the branch since.
        before, after, progress = own, head, progress.taken_from_branch(head)
        landing = Landing(landing.merges, message=_first_message(attempt, own, head))
    merged = with_change(clone, tip, before, after)
    # An unfinished repair may have dropped the change, which says nothing about the base.
    is_finished = progress.commit and not merged.conflicts
    is_in = merged.tree == clone.tree_of(tip) if is_finished else was_merged(clone, tip, own, head)
    if is_in or clone.contains(tip, landing.final or head):
        return Ended(State.SUCCEEDED, f"It is in {base.branch}.", delivery=Delivery.MERGED)

    gained = clone.git("log", "--format=%h %s", "--name-only", "-50", tip, f"^{before}", "--")
    landing = replace(
        landing,
        head=head,
        tips=base.tips,
        meanwhile=clip(f"{gained}\n{landing.meanwhile}".strip(), _MAX_MEANWHILE),
        conflicts=tuple(dict.fromkeys([*merged.conflicts, *landing.conflicts])),
        final=None,
        pushed_at=None,
    )
    commit = clone.checkpoint(merged.tree, [tip])
    progress, ended = progress.put_on_base(base.head, tip, commit, landing), None
    if merged.conflicts:
        why = f"it conflicts with {base.branch} in {one_line(', '.join(merged.conflicts))}"
        guidance = render("landing", landing=landing, conflicts=merged.conflicts)
        # Such as a person's message, which the agent has yet to hear.
        guidance += f"\n\n{progress.guidance}" if progress.guidance else ""
        progress, ended = next_round(attempt, progress.conflicted(), why, guidance)
    attempt.start_changed()
    attempt.save_checkpoint(commit, progress)
    return ended


def _first_message(attempt: Attempt, before: str, head: str) -> str:
    """The ticket's first commit says what it is about. Later ones answer reviews."""
    listed = ("rev-list", "--reverse", "--first-parent", head, f"^{before}", "--")
    return attempt.clone.message([*attempt.clone.git(*listed).split(), head][0])
