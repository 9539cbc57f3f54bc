"""The words for a delivered commit's proof, concerns, open findings and size."""

from collections.abc import Iterator

from orchestrator.domain.delivery import UNDECIDED
from orchestrator.domain.proof import ConcernKind, Proof
from orchestrator.domain.report import Overview
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State
from orchestrator.domain.verdict import Finding
from orchestrator.domain.views import ProofView, ProvenLanding, TicketRow, TicketView
from orchestrator.reports.document import Remark
from orchestrator.reports.timeline import Tone

Judged = TicketRow | ProofView

MEANINGS = {
    Proof.DOUBTFUL: "Some of the evidence speaks against the change.",
    Proof.UNPROVEN: "Nothing speaks against the change, and nothing shows that it works.",
    Proof.PROVEN: "The check fails without the change and passes with it, and the base's own "
    "tests still pass.",
}
TONES: dict[Proof, Tone] = {
    Proof.DOUBTFUL: "bad",
    Proof.UNPROVEN: "warning",
    Proof.PROVEN: "good",
}
_ABOUT_THE_RUN_WITHOUT = (ConcernKind.PASSES_WITHOUT_CHANGE, ConcernKind.FAILS_ONLY_TO_LOAD)


def concerns(ticket: Judged) -> list[Remark]:
    """Leaves out the concerns that only repeat an open finding."""
    return [
        Remark(each.kind, each.detail, _tone(each.kind.allows))
        for each in ticket.concerns or ()
        if each.kind is not ConcernKind.OPEN_FINDING
    ]


def findings(ticket: Judged) -> list[Remark]:
    return [
        Remark(
            f"{each.severity} finding",
            f"{each.file}:{each.line}: {each.note}",
            "plain" if each.severity == "minor" else "bad",
        )
        for each in ticket.open_findings or ()
    ]


def remarks(ticket: Judged) -> list[Remark]:
    """The concerns and open findings, each once, with the gravest first."""
    return sorted(
        [*concerns(ticket), *findings(ticket)],
        key=lambda remark: ["bad", "warning", "plain"].index(remark.tone),
    )


def other_findings(ticket: TicketView) -> list[Finding]:
    """The verdict's findings that `remarks` lacks, as when the verdict is on a later commit."""
    found = ticket.verdict.findings if ticket.verdict else []
    return [finding for finding in found if finding not in ticket.open_findings]


def tally(ticket: Judged) -> str:
    """Such as `2 concerns, 1 finding`. It is empty if there are none."""
    counts = {"concern": len(concerns(ticket)), "finding": len(findings(ticket))}
    return ", ".join(_counted(count, noun) for noun, count in counts.items() if count)


def size(ticket: Judged) -> str:
    if ticket.size is None:
        return ""
    return f"{_counted(ticket.size.files, 'file')} +{ticket.size.added} -{ticket.size.removed}"


def in_a_table(ticket: Judged) -> tuple[str, str]:
    """Such as `doubtful (3)`, with the count of concerns and findings, and `2f +10 -3`."""
    count, size = len(remarks(ticket)), ticket.size
    word = f"{ticket.proof} ({count})" if count else ticket.proof or ""
    return word, f"{size.files}f +{size.added} -{size.removed}" if size else ""


def heading(ticket: TicketRow) -> str:
    """A ticket that has not succeeded again shows its later work's check beside this proof."""
    return "Proof" if ticket.state is State.SUCCEEDED else "Proof of the delivered commit"


def in_brief(ticket: Judged) -> str:
    """Such as `doubtful · 1 concern · 2 files +10 -3`."""
    return " · ".join(filter(None, [ticket.proof, tally(ticket), size(ticket)]))


def in_a_message(ticket: Judged) -> str:
    """Each remark is cut short, so that a long one does not push the others out of a message."""
    listed = (f"{each.label}: {one_line(each.text, 250)}" for each in remarks(ticket))
    return " ".join([f"Proof: {in_brief(ticket)}.", *listed])


def without_change(ticket: TicketView) -> str | None:
    """What the check did without the change, unless the proof or a concern says so."""
    is_said = any(concern.kind in _ABOUT_THE_RUN_WITHOUT for concern in ticket.concerns)
    if is_said or ticket.fails_without_change is None:
        return None
    if not ticket.fails_without_change:
        return "The check also passes without the change, so it proves nothing about it."
    return None if ticket.proof is Proof.PROVEN else "Without the change, the check fails."


def to_decide(overview: Overview) -> str:
    """Counts the work that waits for a decision. It is empty if there is none."""
    if not (waiting := sum(map(overview.count, UNDECIDED))):
        return ""
    proofs = ", ".join(f"{count} {proof}" for proof, count in overview.proofs.items() if count)
    return f"To land or dismiss: {waiting}{f' ({proofs})' if proofs else ''}."


def landed_proven(landing: ProvenLanding) -> Iterator[str]:
    """What `land --proven` did, apart from naming the tickets that it approved."""
    yield from (
        f"Skipped {name}, though it is proven: {why}" for name, why in landing.skipped.items()
    )
    approved = _counted(len(landing.approved), "proven ticket")
    yield f"Approved {approved}, and left {landing.left} for you to look at."


def _tone(allowed: Proof) -> Tone:
    return "plain" if allowed is Proof.PROVEN else TONES[allowed]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
