"""A night's tickets with awkwardly long texts, ended through the queue with no agent."""

from typing import NamedTuple

from sqlalchemy import text

from orchestrator.domain.caps import Role
from orchestrator.domain.cause import Cause
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.outcome import Ended
from orchestrator.domain.prices import Response, Tokens
from orchestrator.domain.ticket import State
from orchestrator.store.queueing.ledger import Ledger
from support.tickets import make_ticket


class Night(NamedTuple):
    title: str = "Round each discount half up, " * 4 + "in the cart and on the invoice"
    question: str = "The invoice and the cart disagree. " * 25 + "Which of them is right?"
    answer: str = "It is rounded in " + "src/shop/pricing/" * 12 + "money.py."
    pull_url: str = "https://github.com/a-company-with-a-long-name/its-billing-service/pull/1234"


def a_night(world):
    """It costs $1.00: $0.75 in billing/api, and $0.25 in search/api."""
    night, billing = Night(), "/srv/billing/api"
    endings = [
        (
            make_ticket("ready", title=night.title, repo=billing, forge="a/b"),
            Ended(State.SUCCEEDED, "Approved.", delivery=Delivery.READY),
        ),
        (
            make_ticket("asks", repo=billing),
            Ended(State.NEEDS_HUMAN, f"The agent asks: {night.question}", Cause.QUESTION),
        ),
        (
            make_ticket("where-" + "exactly_" * 8, repo=billing, kind="question"),
            Ended(State.SUCCEEDED, "Answered.", answer=night.answer),
        ),
        (
            make_ticket("spent", repo="/srv/search/api"),
            Ended(State.FAILED, "Reached the ticket's budget.", Cause.TICKET_BUDGET),
        ),
    ]
    with world.service() as service:
        for ticket, ending in endings:
            service.backlog.add([ticket], replace=False)
            lease = service.queue.claim("worker", ticket.id)
            ledger = Ledger(lease, None)
            grant = ledger.open_run(Role.IMPLEMENTER, "model", 1)
            ledger.charge(grant.run_id, Response("first", "model", Tokens(10, 5)), 0.25)
            service.queue.release(lease, ending)
        service.backlog.add([make_ticket("dropped", repo=billing)], replace=False)
        service.cancel("dropped")
        with service.database.write() as connection:
            connection.execute(text("UPDATE tickets SET delivered = 'abc' WHERE id = 'ready'"))
            opened = text("UPDATE links SET pull_url = :url, pull_state = 'open'")
            connection.execute(opened, {"url": night.pull_url})
    return night
