"""Compares one ticket's delivered work with its repository, and records what has become of it."""

import logging
import time
from dataclasses import dataclass, replace

from orchestrator.attempt.base.on_base import find_on_base, has_objects
from orchestrator.domain.delivery import Delivery, Landed, Standing
from orchestrator.domain.errors import RejectedError, RemoteError
from orchestrator.domain.jobs import Inspection
from orchestrator.domain.text import one_line
from orchestrator.store.steering.watched import Watched, Watchlist
from orchestrator.workspace.bases import Base, checkout_of
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.merging import with_change
from orchestrator.workspace.whereabouts import Whereabouts

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Comparison:
    clone: Clone
    watchlist: Watchlist
    seen: Watched
    base: Base
    head: str | None
    """The tip of the ticket's branch, if it has one."""

    def judge_undecided(self) -> None:
        """Updates the standing of ready or conflicting work to match the repository."""
        seen, head = self.seen, self.head
        # The code host says when a pull request is merged, closed or in conflict.
        if not seen.has_open_pull and self._record_if_merged_by_hand():
            return
        if head is None or (
            head != seen.change.commit and self.clone.contains(self.base.tip, head)
        ):
            if not seen.has_open_pull:
                lacks = "is gone" if head is None else "no longer has the work"
                reason = f"{seen.change.branch} {lacks}, and {self.base.name} lacks it."
                self.watchlist.correct(seen, Standing(reason, Delivery.DISMISSED))
        elif head != seen.change.commit:
            if head != seen.progress.declined_head and head != self._head_under_inspection:
                self.watchlist.inspect(seen, head)
        elif isinstance(job := seen.progress.job, Inspection) and job.previous:
            self.watchlist.correct(seen, job.previous)  # people have taken their commits back
        elif job is None and not seen.has_open_pull:
            standing = self._fit()
            if standing.delivery is not seen.delivery:
                self.watchlist.correct(seen, standing)

    def verify_landed(self, keep_seconds: float) -> None:
        """Checks that merged or reverted work still is so, and deletes an old merged branch."""
        seen, landed = self.seen, self.seen.change.landed
        if landed is None or landed.is_pending:
            return
        if seen.seen_on != self.base.tip:
            self._verify(landed)
        elif seen.delivery is Delivery.MERGED and time.time() - landed.at >= keep_seconds:
            self._delete_branch()

    def _verify(self, landed: Landed) -> None:
        seen, found, standing = self.seen, self._find(), None
        is_merged = seen.delivery is Delivery.MERGED
        if found.is_in:
            is_news = not is_merged or landed.commit not in (None, found.arrived_in)
            landed = replace(landed, commit=found.arrived_in, is_revert=False)
            standing = self._merged(found, f"It is in {self.base.name}") if is_news else None
        elif is_merged and found.undone_in:
            standing = self._reverted(found)
        elif is_merged and landed.commit:
            reason = f"It was merged as {landed.commit[:12]}, which has left {self.base.name}."
            standing = Standing(reason, Delivery.REVERTED)
        elif is_merged and self.head and not seen.ticket.host:
            self.watchlist.correct(seen, self._fit())  # nothing shows that it was ever merged
            return
        self.watchlist.locate(seen, landed, self.base.tip, standing)

    def _record_if_merged_by_hand(self) -> bool:
        found, job = self._find(), self.seen.progress.job
        was_reverted = job and job.previous and job.previous.delivery is Delivery.REVERTED
        if found.arrived_in is None or (was_reverted and found.undone_in):
            return False
        by_hand = self._merged(found, f"It was merged into {self.base.name} by hand")
        standing = self._reverted(found) if found.undone_in else by_hand
        self.watchlist.locate(
            self.seen, Landed(found.arrived_in, time.time()), self.base.tip, standing
        )
        return True

    def _find(self) -> Whereabouts:
        return find_on_base(self.clone, self.watchlist.database, self.seen.change, self.base.tip)

    def _merged(self, found: Whereabouts, what: str) -> Standing:
        return Standing(f"{what}, as {(found.arrived_in or '')[:12]}.", Delivery.MERGED)

    def _reverted(self, found: Whereabouts) -> Standing:
        reason = (
            f"It was merged, and {(found.undone_in or '')[:12]} took it out of {self.base.name}."
        )
        return Standing(reason, Delivery.REVERTED)

    def _fit(self) -> Standing:
        change, tip = self.seen.change, self.base.tip
        is_known = has_objects(self.clone, self.watchlist.database, change)
        merged = with_change(self.clone, tip, change.before, change.after) if is_known else None
        if merged and merged.conflicts:
            where = one_line(", ".join(conflict.path for conflict in merged.conflicts))
            reason = (
                f"It conflicts with {self.base.name} in {where}. To have that repaired, land it."
            )
            return Standing(reason, Delivery.CONFLICTING)
        reason = (
            f"It merges cleanly into {self.base.name}. Look over {change.branch}, then land it."
        )
        return Standing(reason, Delivery.READY)

    def _delete_branch(self) -> None:
        """Deletes the ticket's branch if it is just as it was merged and is not checked out."""
        change = self.seen.change
        if self.head == change.commit and not checkout_of(self.seen.ticket.repo, change.branch):
            try:
                self.clone.delete_branch(change.branch, change.commit)
            except (RejectedError, RemoteError) as error:
                log.debug("%s stays: %s", change.branch, error)

    @property
    def _head_under_inspection(self) -> str | None:
        job = self.seen.progress.job
        return job.head if isinstance(job, Inspection) else None
