"""Tickets that need no file and no repository."""

from orchestrator.domain.ticket import Ticket


def make_ticket(ticket_id="t", body="Mend it.", **fields):
    defaults = {
        "title": "A title",
        "repo": "/repos/shop",
        "max_turns": 10,
        "max_usd": 1,
        "max_ticket_usd": 5,
        "model": "model",
        "fingerprint": ascii((body, fields)),
    }
    return Ticket(id=ticket_id, body=body, **defaults | fields)
