"""What can hold back the whole queue. Claims and reports both read it here, and so agree."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from orchestrator.domain.money import usd
from orchestrator.store.records.ticket_settings import Lacks
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.tables import control


@dataclass(frozen=True)
class Limits:
    """The settings that decide whether a ticket will go on."""

    max_daily_usd: float | None
    max_crashes: int
    lacks: Lacks


def read_pause(connection: Connection) -> str | None:
    """Returns why the queue is paused, or None if it is not.

    A pause whose time is up is over, even if no worker is running to clear it.
    """
    holds = control.c.paused_until.is_(None) | (control.c.paused_until > NOW)
    why = connection.scalar(select(control.c.paused_reason).where(holds))
    return f"The queue is paused: {why}" if why else None


def day_is_spent(max_daily_usd: float | None) -> str:
    return (
        f"The daily cap of {usd(max_daily_usd or 0)} is spent or reserved. "
        "Tickets wait until a run frees some of it, or until midnight UTC."
    )
