"""Tickets' ties to a forge, and what its events do to them."""

import secrets
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Executable, delete, func, or_, select, update

from orchestrator.domain.delivery import Delivery
from orchestrator.domain.events import StateChanged
from orchestrator.domain.link import Link
from orchestrator.domain.progress import Progress
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import UNFINISHED, State, Ticket
from orchestrator.store.batching import send
from orchestrator.store.bulk import among, given_rows
from orchestrator.store.database import Database, Transactions, serialise, upsert
from orchestrator.store.deliveries import set_delivery, unmerged_dependencies
from orchestrator.store.lease import Lease
from orchestrator.store.tables import UNTIL_RELEASED, links, tickets
from orchestrator.store.transitions import (
    Transitions,
    dump_progress,
    load_progress,
    lock_dependencies,
    lock_ticket,
)

_ACTIVE = [state for state in State if state.is_active]
_THEIRS = among(links.c.ticket_id)
_FIND = select(links).where(_THEIRS)
_DELETE = delete(links).where(_THEIRS)
_FORGET_PULLS = (
    update(links)
    .where(_THEIRS, links.c.pull_state.is_distinct_from("open"))
    .values(pull_number=None, pull_url=None, pull_state=None, reviewed=False)
)


class Links:
    def __init__(self, database: Database, transitions: Transitions, forge: str) -> None:
        self._database, self._transitions, self._forge = database, transitions, forge

    def watched(self) -> list[str]:
        """The tickets that the forge can still affect, or that it has yet to hear about."""
        unfinished = tickets.c.state.in_(UNFINISHED)
        unreported = links.c.reported_at != tickets.c.updated_at
        query = (
            select(links.c.ticket_id)
            .join(tickets)
            .where(
                links.c.forge == self._forge,
                or_(unfinished, unreported, links.c.pull_state == "open"),
            )
        )
        with self._database.read() as connection:
            return list(connection.scalars(query.order_by(tickets.c.seq)))

    def get(self, ticket_id: str) -> Link:
        link = read_link(self._database, ticket_id)
        assert link, "a link lasts as long as its ticket"
        return link

    def of_issue(self, number: int) -> Link | None:
        return _read(self._database, (links.c.forge == self._forge) & (links.c.issue == number))

    def is_built_on_unmerged_work(self, ticket_id: str) -> bool:
        with self._database.read() as connection:
            ticket = connection.execute(select(tickets).filter_by(id=ticket_id)).one()
            return bool(unmerged_dependencies(connection, ticket))

    def note(self, ticket_id: str, **values: Any) -> None:
        update_link(self._database, ticket_id, **values)

    def settle(
        self,
        link: Link,
        change: StateChanged,
        events: Sequence[str] = (),
        reopen: Callable[[Progress], Progress] = lambda progress: progress,
        delivery: Delivery | None = None,
        **values: Any,
    ) -> None:
        """Move a ticket that is not running, and `reopen` its work.

        The events are marked in the same step, so each acts once. If the ticket has moved since
        the link was read, nothing happens, and the next sync starts anew.
        """
        with self._database.write() as connection:
            lock_dependencies(connection)
            ticket = lock_ticket(connection, link.ticket_id)
            if (ticket.state, ticket.updated_at) != (link.state, link.changed_at):
                return
            _update(connection, link.ticket_id, handled=[*link.handled, *events], **values)
            progress = dump_progress(reopen(load_progress(ticket.progress)))
            delivery = delivery or ticket.delivery
            self._transitions.move(connection, ticket, change, progress=progress, delivery=delivery)

    def record_end(self, link: Link, pull_state: str, delivery: Delivery, reason: str) -> None:
        """For a ticket that has succeeded, and stays so."""
        with self._database.write() as connection:
            ticket = lock_ticket(connection, link.ticket_id)
            if ticket.state == State.SUCCEEDED:
                _update(connection, link.ticket_id, pull_state=pull_state, reported_at=0)
                set_delivery(connection, ticket, delivery, reason)

    def release_held(self, max_open_pulls: int | None) -> None:
        """Let as many held tickets go as there is room for."""
        held = (
            select(tickets.c.id)
            .join(links)
            .where(links.c.forge == self._forge, tickets.c.not_before == UNTIL_RELEASED)
            .order_by(tickets.c.priority.desc(), tickets.c.seq)
        )
        with self._database.write() as connection:
            if max_open_pulls is not None:
                held = held.limit(max(0, max_open_pulls - _places_taken(connection, self._forge)))
            released = tickets.c.id.in_(connection.scalars(held).all())
            connection.execute(update(tickets).where(released).values(not_before=None))


def reset_links(connection: Connection, replacements: Sequence[Ticket]) -> None:
    """A ticket that replaces another keeps its comment, and its pull request if that is open."""
    places = {storable(t.id): (t.forge, t.issue and t.issue.number) for t in replacements}
    old = send(connection, _FIND, {"ids": places})()
    moved = [link.ticket_id for link in old if (link.forge, link.issue) != places[link.ticket_id]]
    send(connection, _DELETE, {"ids": moved})
    send(connection, _FORGET_PULLS, {"ids": places})


def link_tickets(connection: Connection, batch: Sequence[Ticket]) -> None:
    rows = [
        {
            "ticket_id": ticket.id,
            "forge": ticket.forge,
            "issue": ticket.issue and ticket.issue.number,
            "by_label": bool(ticket.issue and ticket.issue.by_label),
            "labelling_id": ticket.issue and ticket.issue.labelling_id,
            "nonce": secrets.token_hex(8),
        }
        for ticket in batch
        if ticket.forge
    ]
    if rows:
        send(connection, _put_links(connection.dialect.name), {"rows": rows})


@cache
def _put_links(dialect: str) -> Executable:
    names = ("ticket_id", "forge", "issue", "by_label", "labelling_id", "nonce")
    rows = upsert(dialect, links).from_select(*given_rows(links, *names, follow_ups=0, handled=[]))
    renewed = {name: rows.excluded[name] for name in ("by_label", "labelling_id", "follow_ups")}
    return rows.on_conflict_do_update(index_elements=["ticket_id"], set_=renewed)


def has_open_pull(connection: Connection, ticket_id: str) -> bool:
    state = select(links.c.pull_state).where(links.c.ticket_id == ticket_id)
    return bool(connection.scalar(state) == "open")


def read_link(database: Transactions, ticket_id: str) -> Link | None:
    return _read(database, links.c.ticket_id == ticket_id)


def update_link(database: Transactions, ticket_id: str, **values: Any) -> None:
    with database.write() as connection:
        _update(connection, ticket_id, **values)


def take_place(lease: Lease, max_open_pulls: int) -> bool:
    """Reserve room for this ticket's pull request before money is spent on it."""
    assert lease.ticket.forge
    with lease.write() as connection:
        serialise(connection, f"pull requests of {lease.ticket.forge}")
        _update(connection, lease.ticket.id, pull_state=None)
        has_room = _places_taken(connection, lease.ticket.forge) < max_open_pulls
        if has_room:
            _update(connection, lease.ticket.id, pull_state="planned")
        return has_room


def _places_taken(connection: Connection, forge: str) -> int:
    unreviewed = (links.c.pull_state == "open") & ~links.c.reviewed
    coming = (links.c.pull_state == "planned") & tickets.c.state.in_(_ACTIVE)
    query = select(func.count()).select_from(links.join(tickets))
    return connection.execute(query.where(links.c.forge == forge, unreviewed | coming)).scalar_one()


def _update(connection: Connection, ticket_id: str, **values: Any) -> None:
    connection.execute(update(links).where(links.c.ticket_id == ticket_id).values(values))


def _read(database: Transactions, condition: ColumnElement[bool]) -> Link | None:
    facts = tickets.c["state", "cause", "delivery", "cancel_requested"]
    query = select(links, *facts, tickets.c.updated_at.label("changed_at")).join(tickets)
    with database.read() as connection:
        row = connection.execute(query.where(condition)).first()
    return Link.model_validate(row._asdict()) if row else None
