"""Keeps a review's grave findings in sight, since a later review may pass them over."""

from collections.abc import Iterator, Sequence

from orchestrator.domain.history import Objection
from orchestrator.domain.proof import Concern, ConcernKind
from orchestrator.domain.verdict import Verdict
from orchestrator.workspace.clone import Clone


def objections_in(clone: Clone, commit: str, verdict: Verdict) -> tuple[Objection, ...]:
    tree = clone.tree_of(commit)
    return tuple(
        Objection(each, tree, _blob(clone, commit, each.file), was_sent_back=not verdict.approve)
        for each in verdict.grave
    )


def passed_over(
    clone: Clone, commit: str, verdict: Verdict, earlier: Sequence[Objection]
) -> Iterator[Concern]:
    """Yields the earlier findings that the verdict drops, though their files have not changed."""
    repeated = {(each.file, each.line) for each in verdict.grave}
    for objection in earlier:
        finding = objection.finding
        if (finding.file, finding.line) in repeated:
            continue
        if objection.tree == clone.tree_of(commit):
            detail = f"An earlier review of the very same files found: {finding.account}"
            yield Concern(ConcernKind.FINDING_OVERRULED, detail)
        elif objection.blob and objection.blob == _blob(clone, commit, finding.file):
            detail = f"An earlier review found this, in a file unchanged since: {finding.account}"
            # An implementer that heard the finding may have mended it in another file.
            was_heard = objection.reply is not None
            yield Concern(
                ConcernKind.EARLIER_FINDING if was_heard else ConcernKind.EARLIER_DOUBT, detail
            )


def _blob(clone: Clone, commit: str, path: str) -> str | None:
    entry = clone.files_of(commit).entries.get(path.removeprefix("./"))
    return entry and entry.rpartition(" ")[2]
