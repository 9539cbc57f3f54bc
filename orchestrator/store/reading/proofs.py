"""Reads what is known of each ticket's delivered commit, for any number of tickets at once."""

from collections.abc import Collection
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, case, select

from orchestrator.domain.candidate import Candidate
from orchestrator.domain.proof import Proof
from orchestrator.domain.text import storable_data
from orchestrator.domain.views import NOT_DELIVERED, ProofView, Size
from orchestrator.store.sql.bulk import among
from orchestrator.store.sql.tables import deliveries, tickets

_CANDIDATE = TypeAdapter(Candidate)


def _delivered(column: ColumnElement[Any]) -> ColumnElement[Any]:
    """Selects from a ticket's latest delivery, ignoring those of a ticket that it replaced."""
    its_own = (deliveries.c.ticket_id == tickets.c.id) & (deliveries.c.uid == tickets.c.uid)
    latest = select(column).where(its_own).order_by(deliveries.c.id.desc()).limit(1)
    return latest.correlate(tickets).scalar_subquery()


PROOF = _delivered(deliveries.c.proof)
RANK = case({proof.value: n for n, proof in enumerate(Proof)}, value=PROOF, else_=len(Proof))
"""Sorts tickets in the order in which people should look at them."""
_WORDS = select(tickets.c.id, PROOF).where(among(tickets.c.id))
_FACTS = _WORDS.add_columns(*map(_delivered, deliveries.c["evidence", "diff_stat"]))


def read_proofs(connection: Connection, ids: Collection[str]) -> dict[str, ProofView]:
    """Reads only each ticket's word, and leaves the large evidence alone."""
    rows = connection.execute(_WORDS, {"ids": ids}).all() if ids else ()
    return {name: ProofView(Proof(proof)) for name, proof in rows if proof}


def read_proof(connection: Connection, ticket_id: str) -> ProofView:
    return read_proofs_with_facts(connection, [ticket_id]).get(ticket_id, NOT_DELIVERED)


def read_proofs_with_facts(connection: Connection, ids: Collection[str]) -> dict[str, ProofView]:
    found = {}
    for name, proof, evidence, stat in connection.execute(_FACTS, {"ids": ids}) if ids else ():
        if proof:
            candidate = _CANDIDATE.validate_python(storable_data(evidence["candidate"]))
            findings = candidate.verdict.findings if candidate.verdict else []
            found[name] = ProofView(Proof(proof), candidate.concerns, findings, Size.of(stat))
    return found
