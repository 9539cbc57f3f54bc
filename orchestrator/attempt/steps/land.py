"""Step: the base gets the very tree that was checked on its tip."""

import time
from dataclasses import replace

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.commit_message import withheld_message
from orchestrator.attempt.prompting import render
from orchestrator.attempt.steps.deliver import push
from orchestrator.attempt.steps.pull_request import must_withhold
from orchestrator.attempt.steps.rework import send_back
from orchestrator.domain.cause import Cause
from orchestrator.domain.confidential import untitled, withheld_body
from orchestrator.domain.delivery import Delivery, Landing
from orchestrator.domain.events import Phase
from orchestrator.domain.forge import CodeHost, PullRequest, ci_output
from orchestrator.domain.link import Link
from orchestrator.domain.outcome import Ended, Outcome, Postponed, Wait
from orchestrator.domain.progress import Progress
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State, slug
from orchestrator.store.links import read_link
from orchestrator.store.once import Once
from orchestrator.workspace.bases import LANDED, checkout_of, fast_forward_command, find_base

# Checks may take this many polls to appear, and this long to end.
_POLLS_FOR_CHECKS_TO_START = 5
_CHECKS_SECONDS = 3 * 3600
_PROTECTED = "its base's protections are not met"


class _ObjectionError(Exception):
    pass


def land(attempt: Attempt) -> Outcome | None:
    attempt.enter(Phase.LAND)
    ticket, clone, landing = attempt.ticket, attempt.clone, attempt.progress.landing
    assert landing
    host, link = attempt.host, read_link(attempt.lease, ticket.id)
    pull = host.pull(link.pull_number) if host and link and link.pull_number else None
    if pull and pull.state == "merged":
        return _merged(f"{pull.url} was merged.")
    if host and (pull is None or pull.state == "closed"):
        reason = "It has no open pull request to merge."
        return Ended(State.NEEDS_HUMAN, reason, Cause.PULL_ENDED)

    clone.fetch_all()
    branches = clone.branches()
    base = find_base(clone, branches, ticket.repo, ticket.base)
    has_landed = base and landing.final and any(clone.contains(t, landing.final) for t in base.tips)
    is_current = base and base.tips == landing.tips
    head = branches.heads.get(ticket.branch)
    is_current = is_current and head in (None, landing.head, landing.final)
    if not (base and base.branch and (is_current or has_landed)):
        _go_round_again(attempt)
        return None
    if not (pull or has_landed) and must_withhold(attempt):
        message = withheld_message(ticket)
        if landing.message != message:
            landing = replace(landing, message=message, final=None)
    if landing.final != attempt.commit:
        landing = _finalise(attempt, landing, extends_branch=pull is not None)
    if host and link and pull:
        return _through_forge(attempt, host, link, pull, landing)

    checkout = checkout_of(ticket.repo, base.branch)
    target = LANDED + base.branch if checkout else base.branch
    if not push(attempt, target):
        _go_round_again(attempt)
        return None
    reason = f"Landed on {target} as {attempt.commit[:12]}."
    if checkout:
        reason += f" `{fast_forward_command(checkout, base.branch)}` brings it into your checkout."
    return _merged(reason)


def as_landing(outcome: Outcome, progress: Progress) -> Outcome:
    """Work that was delivered has not failed, whatever keeps it from landing."""
    landing = progress.landing
    if not (landing and isinstance(outcome, Ended)) or outcome.state is State.SUCCEEDED:
        return outcome
    cause, reason = outcome.cause, f"It cannot land. {outcome.reason}"
    if not landing.merges and cause is not Cause.QUESTION:
        cause = Cause.PULL_CONFLICT
        reason = (
            f"The pull request conflicts with its base, and the repair stopped. {outcome.reason}"
        )
        reason += " Merge the base into its branch and push."
    is_approved = progress.verdict and progress.verdict.approve
    fits = progress.red_base or (is_approved and not progress.failed_check)
    delivery = Delivery.READY if fits else Delivery.CONFLICTING
    return replace(outcome, state=State.NEEDS_HUMAN, reason=reason, cause=cause, delivery=delivery)


def _go_round_again(attempt: Attempt) -> None:
    attempt.note("The base or the branch has moved meanwhile, so it goes round again.")
    attempt.save(attempt.progress.base_moved())


def _merged(reason: str) -> Ended:
    return Ended(State.SUCCEEDED, reason, delivery=Delivery.MERGED)


def _finalise(attempt: Attempt, landing: Landing, *, extends_branch: bool) -> Landing:
    """Stored before the push, so that after a crash the same commit is looked for."""
    clone, tree = attempt.clone, attempt.clone.tree_of(attempt.commit)
    if not extends_branch:
        final = clone.commit(tree, list(landing.tips), landing.message)
    elif clone.contains(head := landing.head, attempt.start):
        is_same = clone.tree_of(head) == tree
        final = head if is_same else clone.commit(tree, [head], "Fit the change to the base")
    else:
        final = clone.commit(tree, [head, attempt.start], "Merge the base")
    landing = replace(landing, final=final, pushed_at=None)
    # The start may be a merge of the base's tips, which the final commit does not lead to.
    both = clone.checkpoint(tree, list(dict.fromkeys([final, attempt.start])))
    attempt.save_checkpoint(both, attempt.progress.finalised(landing))
    return landing


def _through_forge(
    attempt: Attempt, host: CodeHost, link: Link, pull: PullRequest, landing: Landing
) -> Outcome | None:
    commit = attempt.commit
    if landing.pushed_at is None:
        if not push(attempt, attempt.ticket.branch):
            _go_round_again(attempt)
            return None
        attempt.lease.save_delivery(commit)
        landing = replace(landing, head=commit, pushed_at=time.time())
        attempt.save(attempt.progress.branch_updated(landing))
        pull = host.pull(pull.number)
    if not landing.merges:
        reason = (
            f"The conflict is repaired, checked and reviewed. Look over {pull.url}, then land it."
        )
        return Ended(State.SUCCEEDED, reason, delivery=Delivery.READY)
    if people := attempt.worker.who_asks_for_changes(host, link, pull.number):
        attempt.save(attempt.progress.branch_updated(replace(landing, merges=False)))
        reason = f"Its approval is withdrawn, since {', '.join(people)} asked for changes."
        return Ended(State.SUCCEEDED, reason, delivery=Delivery.READY)

    def merge() -> str:
        ticket, message = attempt.ticket, landing.message
        if must_withhold(attempt):
            # A host puts the pull request's title into its merge commit.
            host.edit_pull(pull.number, withheld_body(ticket), untitled(ticket).pull_title)
            message = withheld_message(ticket)
        attempt.scope.check()
        if objection := host.merge(pull.number, commit, message):
            raise _ObjectionError(objection)
        return pull.url

    def find_merged() -> str | None:
        return pull.url if host.pull(pull.number).state == "merged" else None

    if pull.is_blocked or pull.head != commit:
        return _blocked(attempt, host, pull, landing, _PROTECTED)
    try:
        key = f"merge:{slug(attempt.ticket.id)}:{commit}"
        Once(attempt.lease).run(key, merge, recover=find_merged)
    except _ObjectionError as objection:
        return _blocked(attempt, host, pull, landing, one_line(str(objection)).rstrip("."))
    return _merged(f"{pull.url} was merged.")


def _blocked(
    attempt: Attempt, host: CodeHost, pull: PullRequest, landing: Landing, why: str
) -> Outcome | None:
    checks = host.checks(attempt.commit)
    if failed := [check for check in checks if check.state == "failed"]:
        guidance = render("landing", landing=landing, conflicts=())
        guidance += f"\n\nOn top of that, CI failed:\n\n{ci_output(host, failed)}"
        return send_back(attempt, f"CI failed ({one_line(failed[0].name)})", guidance)
    poll_seconds = attempt.settings.poll_seconds
    waited = time.time() - (landing.pushed_at or 0)
    is_pending = any(check.state == "pending" for check in checks)
    if waited < (_CHECKS_SECONDS if is_pending else _POLLS_FOR_CHECKS_TO_START * poll_seconds):
        return Postponed(Wait.FORGE, f"Waits for the required checks of {pull.url}.", poll_seconds)
    reason = f"{pull.url} may not be merged: {why}."
    if is_pending:
        reason += " See to its checks."
    elif why == _PROTECTED:
        reason += " It may need an approving review, or lack a required check."
    return Ended(State.NEEDS_HUMAN, reason, Cause.PULL_BLOCKED)
