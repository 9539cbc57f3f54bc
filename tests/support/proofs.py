"""Delivered tickets with any proof, made through the queue with no agent."""

from orchestrator.domain.candidate import Candidate
from orchestrator.domain.delivery import DeliveredChange, Delivery, Diff, Evidence, NewDelivery
from orchestrator.domain.outcome import Ended
from orchestrator.domain.proof import Comparison, Concern, ConcernKind
from orchestrator.domain.ticket import State
from orchestrator.domain.verdict import Finding, Verdict
from support.tickets import make_ticket

LONG_NAMES = ", ".join(
    f"tests.billing.test_invoices.TestRounding::test_{'a_discount_is_rounded_half_up_' * 4}[{n}]"
    for n in range(3)
)
_KINDS = {"doubtful": ConcernKind.BASE_TESTS_FAIL, "unproven": ConcernKind.PASSES_WITHOUT_CHANGE}
_STAT = "9 files changed.txt | 13 +-\n2 files changed, 10 insertions(+), 3 deletions(-)"


def deliver(
    service,
    name,
    proof,
    detail=LONG_NAMES,
    findings=(),
    *,
    by_people=False,
    delivery=Delivery.READY,
    **fields,
):
    """`findings` has pairs of a severity and a note."""
    concerns = (Concern(_KINDS[proof], detail),) if proof in _KINDS else ()
    found = [Finding(file="a.py", line=7, severity=grade, note=note) for grade, note in findings]
    candidate = Candidate(
        "abc",
        checks=(),
        fails_without_change=proof != "unproven",
        comparison=Comparison(concerns),
        verdict=Verdict(approve=True, findings=found),
    )
    service.backlog.add([make_ticket(name, title=f"Title of {name}", **fields)])
    lease = service.queue.claim("worker", name)
    change = DeliveredChange(name, "abc", "base", "abc")
    lease.save_delivery(NewDelivery(change, Evidence(candidate, "", by_people), Diff(_STAT, "")))
    service.queue.release(lease, Ended(State.SUCCEEDED, "Approved.", delivery=delivery))
