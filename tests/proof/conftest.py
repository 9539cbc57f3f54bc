import pytest

from orchestrator.store.queueing.transitions import lock_ticket
from orchestrator.store.records.delivered import current_evidence


@pytest.fixture
def evidence(world):
    def evidence(ticket_id="t"):
        with world.service() as service, service.database.write() as connection:
            return current_evidence(connection, lock_ticket(connection, ticket_id)).candidate

    return evidence
