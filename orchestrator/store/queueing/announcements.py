"""Puts the news of a ticket's ending into the outbox, in the transaction that ends the ticket."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import quote
from uuid import uuid4

from pydantic_core import to_jsonable_python
from sqlalchemy import Connection, Row, select

from orchestrator.domain.cause import Cause
from orchestrator.domain.events import Event
from orchestrator.domain.notice import Notice, news_of
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import BRANCH_PREFIX, UNSANDBOXED, Kind, State, slug
from orchestrator.domain.views import NOT_DELIVERED, ProofView
from orchestrator.store.records.outbox import add_notification
from orchestrator.store.sql.clock import iso_time
from orchestrator.store.sql.tables import links, tickets


@dataclass(frozen=True)
class Announcer:
    channels: tuple[str | None, ...] = ()
    """The channels that are notified when a ticket ends. None stands for the webhook."""
    with_next_step: Callable[[str, Cause | None], str] = lambda reason, cause: reason
    """Adds what to do about the cause to the reason that the webhook gets."""
    read_proof: Callable[[Connection, str], ProofView] = lambda connection, name: NOT_DELIVERED
    word_proof: Callable[[ProofView], str] = lambda proof: ""

    def ending(self, connection: Connection, event: Event, *, is_new_work: bool) -> None:
        """People hear of a success only for new work, not for a decision or a landing's end."""
        if not self.channels:
            return
        ticket = connection.execute(select(tickets).filter_by(id=event.ticket_id)).one()
        state, proof = State(ticket.state), self.read_proof(connection, ticket.id)
        key = f"notify:{slug(ticket.id)}:{ticket.uid[:8]}:{state}:{event.id}"
        if None in self.channels:
            add_notification(connection, None, key, self._for_webhook(ticket, proof, event))
        news = news_of(state, Kind(ticket.kind), ticket.delivery, has_commit=bool(ticket.delivered))
        if not (news and any(self.channels)) or (state is State.SUCCEEDED and not is_new_work):
            return
        text = ticket.reason
        if state is State.SUCCEEDED and proof.proof:
            text += f" {self.word_proof(proof)}"
        elif state is State.SUCCEEDED and ticket.kind != Kind.PLAN:
            text = ticket.answer or text
        self._tell_people(connection, key, _notice(connection, ticket, news, text))

    def pause(self, connection: Connection, reason: str) -> None:
        """Notifies people of a pause that no person asked for."""
        text = f"No ticket starts: {storable(reason)}"
        notice = Notice("The queue is paused", text, is_trouble=True)
        self._tell_people(connection, f"notify:paused:{uuid4().hex}", notice)

    def _for_webhook(self, ticket: Row[Any], proof: ProofView, event: Event) -> dict[str, Any]:
        return {
            "event": f"ticket.{ticket.state}",
            "id": ticket.id,
            "title": ticket.title,
            "state": ticket.state,
            "reason": self.with_next_step(ticket.reason, ticket.cause and Cause(ticket.cause)),
            "cost_usd": round(ticket.cost_usd, 6),
            "branch": BRANCH_PREFIX + slug(ticket.id) if ticket.delivered else None,
            "commit": ticket.delivered,
            "delivery": ticket.delivery,
            **to_jsonable_python(proof._asdict()),
            "sandboxed": ticket.sandboxed,
            "at": iso_time(event.at),
        }

    def _tell_people(self, connection: Connection, key: str, notice: Notice) -> None:
        payload = connection.info["secrets"].redact(asdict(notice))
        for channel in filter(None, self.channels):
            add_notification(connection, channel, key, payload)


def _notice(connection: Connection, ticket: Row[Any], news: str, text: str) -> Notice:
    """A success links to its open pull request, and trouble to the page where people can act."""
    is_trouble = ticket.state != State.SUCCEEDED
    open_pull = select(links.c.pull_url).filter_by(ticket_id=ticket.id, pull_state="open")
    pull_url = None if is_trouble else connection.scalar(open_pull)
    link = pull_url or f"/tickets/{quote(ticket.id, safe='')}"
    name = f"{ticket.id} ({UNSANDBOXED})" if ticket.sandboxed is False else ticket.id
    return Notice(f"{news}: {ticket.title}", f"Ticket {name}: {text}", link, is_trouble)
