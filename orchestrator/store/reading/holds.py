"""Says what holds tickets up. It is worked out on reading, as it changes while tickets do not."""

import math
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select, text

from orchestrator.domain.cause import UNPAUSE, with_next_step, without_next_step
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.ticket import EnqueuedUnder, State
from orchestrator.store.queueing.ledger import day_has_room
from orchestrator.store.queueing.limits import Limits, day_is_spent, read_pause
from orchestrator.store.queueing.transitions import TicketRecord
from orchestrator.store.reading.blockers import blocked_reasons
from orchestrator.store.records.ticket_settings import waits_for_settings
from orchestrator.store.records.workers import Roster, read_roster
from orchestrator.store.sql.bulk import among
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.tables import (
    DELIVERED,
    READY,
    UNTIL_RELEASED,
    WAITING,
    control,
    dependencies,
    ticket_settings,
    tickets,
)
from orchestrator.store.steering.deliveries import dependencies_to_land_first

_START_ONE = "Start one with `orchestrator worker`."
_WITH_DEPENDENCIES = select(dependencies.c.ticket_id).where(among(dependencies.c.ticket_id))
_LANDINGS = select(tickets).where(
    text(DELIVERED),
    tickets.c.delivery == Delivery.LANDING,
    tickets.c.state != State.RUNNING,
    tickets.c.blockers == 0,
)


class Explanation(NamedTuple):
    account: str
    reason: str
    """The account, and the next step on the command line."""


class Holds:
    """The queue at one moment. Each fact is read once, and only if a ticket needs it."""

    def __init__(self, connection: Connection, limits: Limits) -> None:
        self._connection, self._limits = connection, limits
        queue = connection.execute(select(control, NOW.label("now"))).one()
        self._now, self._hold_until = queue.now, queue.hold_until
        self.pause = read_pause(connection)

    def explain(self, rows: Sequence[TicketRecord]) -> list[Explanation]:
        blocked = [row.id for row in rows if row.blockers and row.state == State.QUEUED]
        waits = blocked_reasons(self._connection, blocked)
        waits |= self._landing_after([row for row in rows if _is_approved(row)])
        return [self._explain(row, waits.get(row.id)) for row in rows]

    def is_abandoned(self, row: TicketRecord) -> bool:
        return row.state == State.RUNNING and row.id in self._roster.abandoned

    def notices(self) -> Iterator[str]:
        """Everything that holds up the queue as a whole. A pause comes first."""
        if self.pause:
            yield self.pause
        if count := len(self._roster.abandoned):
            whose = "a running ticket" if count == 1 else f"{count} running tickets"
            remedy = "Another is about to take over." if self._roster.alive else _START_ONE
            yield f"The worker of {whose} has died. {remedy}"
        if self._spent_day:
            yield self._spent_day
        if self._api_hold and self._has_queued:
            yield self._api_hold
        yield from self._held_by_settings()
        if not (count or self.pause or self._roster.alive) and self._has_work():
            yield f"Tickets are waiting, and no worker is running. {_START_ONE}"

    def _explain(self, row: TicketRecord, dependency: str | None) -> Explanation:
        if not dependency and self.pause and (row.state == State.QUEUED or _is_approved(row)):
            return Explanation(self.pause, self.pause + UNPAUSE)
        account = dependency or self._account(row)
        return Explanation(
            without_next_step(account, row.cause), with_next_step(account, row.cause)
        )

    def _account(self, row: TicketRecord) -> str:
        if self.is_abandoned(row):
            return f"Its worker has died; {self._after_rescue(row)}."
        if row.cancel_requested:
            return "Being cancelled."
        if row.state == State.QUEUED:
            return self._while_queued(row)
        if _is_approved(row) and not self._roster.alive:
            return f"{row.reason} No worker is running. {_START_ONE}"
        return str(row.reason)

    def _after_rescue(self, row: TicketRecord) -> str:
        who = "another is about to take over," if self._roster.alive else "start one"
        if row.cancel_requested:
            return f"{who} and it is cancelled, as was asked"
        if row.crashes + 1 >= self._limits.max_crashes:
            return f"{who} and it is parked, since that has happened too often (max_crashes)"
        if self.pause:
            return f"{who} and it resumes when the queue's pause ends"
        if self._cap_on(row):
            return f"{who} and it resumes when the daily cap has room"
        return f"{who} and it resumes"

    def _held_by_settings(self) -> Iterator[str]:
        if not self._unmet:
            return
        key = tickets.c.settings_key
        queued = select(key, func.count()).filter_by(state=State.QUEUED).where(key.in_(self._unmet))
        for name, count in self._connection.execute(queued.group_by(key).order_by(key)).all():
            yield f"{count} ticket(s) cannot start. {self._unmet[name]}"

    @cached_property
    def _unmet(self) -> dict[str, str]:
        """Maps the key of each set of settings that no worker has to why its tickets wait."""
        accounts = {}
        for row in self._connection.execute(select(ticket_settings)).all():
            under = EnqueuedUnder(**row.under)
            if alive := self._roster.alive:
                lacks = [self._roster.lacks[worker.id].get(row.key) for worker in alive]
                who, lack = f"Worker {alive[0].id}", lacks[0] if all(lacks) else None
            elif lack := self._limits.lacks(under):
                who = "No worker is running, and one that is started like this command"
            else:
                who, lack = "No worker is running. The last one that ran", row.last_lack
            if lack:
                accounts[row.key] = waits_for_settings(under, who, lack)
        return accounts

    def _while_queued(self, row: TicketRecord) -> str:
        if row.settings_key and row.settings_key in self._unmet:
            return self._unmet[row.settings_key]
        if row.not_before == UNTIL_RELEASED:
            return str(row.reason)
        if (row.not_before or 0) > self._now:
            next_try = f"The next try is at {_clock(max(row.not_before, self._hold_until))}."
            nobody = "" if self._roster.alive else f"No worker is running. {_START_ONE}"
            return _sentences(row.reason, next_try, self._cap_on(row) or nobody)
        # The stored reason describes a wait that is over, so it is shown only if it tells of a
        # setback.
        setback = row.reason if row.crashes or row.backoffs or row.not_before else ""
        return _sentences(setback, self._cap_on(row) or self._api_hold or self._for_a_worker(row))

    def _for_a_worker(self, row: TicketRecord) -> str:
        waits = f"Waits for a worker{' to land it' if row.delivery == Delivery.LANDING else ''}."
        if not (alive := self._roster.alive):
            return f"{waits} None is running. {_START_ONE}"
        if all(len(worker.tickets) >= worker.concurrency for worker in alive):
            return f"{waits} {'The only one is' if len(alive) == 1 else 'All are'} busy."
        return waits

    def _cap_on(self, row: TicketRecord) -> str | None:
        """Returns the daily cap's notice if the cap holds this ticket up. Landings are exempt."""
        return None if row.delivery == Delivery.LANDING else self._spent_day

    def _landing_after(self, approved: Sequence[TicketRecord]) -> dict[str, str]:
        ids = {"ids": [row.id for row in approved]}
        dependent = set(self._connection.scalars(_WITH_DEPENDENCIES, ids)) if approved else ()
        accounts = {}
        for row in approved:
            if row.id in dependent and (needed := self._to_land_first(row.id)):
                names = ", ".join(f"{each.id} ({each.delivery})" for each in needed)
                accounts[row.id] = f"Approved. It lands after {names}."
        return accounts

    def _to_land_first(self, ticket_id: str) -> Sequence[TicketRecord]:
        ticket = self._connection.execute(select(tickets).filter_by(id=ticket_id)).one()
        return dependencies_to_land_first(self._connection, ticket)

    def _has_work(self) -> bool:
        """Whether a worker would have something to do, with no help from a person."""
        if self._has_queued and not self._spent_day:
            return True
        landings = self._connection.execute(_LANDINGS).all()
        return len(landings) > len(self._landing_after(landings))

    @cached_property
    def _has_queued(self) -> bool:
        """Whether any ticket is queued, other than those that wait for a dependency or reviews."""
        by_the_clock = tickets.c.not_before < UNTIL_RELEASED
        ready = exists().where(text(READY)).select_from(tickets)
        waiting = exists().where(text(WAITING), by_the_clock, tickets.c.blockers == 0)
        return bool(self._connection.scalar(select(ready | waiting)))

    @cached_property
    def _roster(self) -> Roster:
        return read_roster(self._connection)

    @cached_property
    def _spent_day(self) -> str | None:
        cap = self._limits.max_daily_usd
        return None if day_has_room(self._connection, cap) else day_is_spent(cap)

    @property
    def _api_hold(self) -> str | None:
        if self._hold_until <= self._now:
            return None
        until = _clock(self._hold_until)
        return f"After an error of the model's API, no ticket starts until {until}."


def _is_approved(row: TicketRecord) -> bool:
    return (row.state, row.delivery) == (State.SUCCEEDED, Delivery.LANDING)


def _clock(seconds: float) -> str:
    return f"{datetime.fromtimestamp(math.ceil(seconds), UTC):%Y-%m-%d %H:%M:%S} UTC"


def _sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
