"""What decides whether tickets go on. Claims and reports both read it here, and so agree."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, exists, select, text

from orchestrator.domain.caps import USD_TOLERANCE
from orchestrator.domain.holds import ApiHold, DaySpent, Paused, QueueStatus
from orchestrator.domain.ticket import State
from orchestrator.store.queueing.ledger import committed_today
from orchestrator.store.queueing.transitions import TicketRecord
from orchestrator.store.records.ticket_settings import Lacks
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.tables import READY, UNTIL_RELEASED, WAITING, control, tickets

# A pause whose time is up is over, even if no worker has cleared it yet.
IS_PAUSED = control.c.paused_reason.is_not(None) & (
    control.c.paused_until.is_(None) | (control.c.paused_until > NOW)
)
_IS_HELD = control.c.hold_until > NOW
QUEUE_IS_OPEN = exists().where(~IS_PAUSED, ~_IS_HELD)
_STATUS = select(NOW, IS_PAUSED, control.c.paused_reason, _IS_HELD, control.c.hold_until)


@dataclass(frozen=True)
class Limits:
    max_daily_usd: float | None
    max_crashes: int
    lacks: Lacks

    def status(self, connection: Connection) -> QueueStatus:
        now, is_paused, why, is_held, held_until = connection.execute(_STATUS).one()
        pause = Paused(why) if is_paused else None
        api_hold = ApiHold(held_until) if is_held else None
        return QueueStatus(now, pause, self.spent_day(connection), api_hold)

    def spent_day(self, connection: Connection) -> DaySpent | None:
        """The daily cap, if it is used up. Only landings start then, since most cost nothing."""
        cap = self.max_daily_usd
        if cap is None or cap - committed_today(connection) >= USD_TOLERANCE:
            return None
        return DaySpent(cap)

    def after_crash(self, ticket: TicketRecord) -> State:
        """Returns the state that a rescue moves a running ticket to."""
        if ticket.cancel_requested:
            return State.CANCELLED
        return State.QUEUED if ticket.crashes + 1 < self.max_crashes else State.NEEDS_HUMAN


def any_will_run(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Whether a queued ticket that meets the conditions can run now, or waits only for a time."""
    ready = exists().where(text(READY), *conditions).select_from(tickets)
    return ready | exists().where(
        text(WAITING),
        tickets.c.not_before < UNTIL_RELEASED,
        tickets.c.blockers == 0,
        tickets.c.cause.is_(None),
        *conditions,
    )
