"""Deliveries for tests of the store, which have no repository."""

from orchestrator.domain.candidate import Candidate
from orchestrator.domain.delivery import DeliveredChange, Diff, Evidence, NewDelivery


def delivery_of(commit):
    change = DeliveredChange("", commit, "base", commit)
    return NewDelivery(change, Evidence(Candidate(commit), ""), Diff("", ""))
