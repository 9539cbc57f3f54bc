"""Notifications that are still to be sent. A state change puts them here, in its transaction."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, exists, select, update

from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.records.ops import is_recorded, record_result
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Database, add_row
from orchestrator.store.sql.tables import notifications

GIVE_UP_SECONDS = 3 * DAY_SECONDS


@dataclass(frozen=True)
class Notification:
    key: str
    payload: dict[str, Any]
    tries: int
    age_seconds: float


def add_notification(
    connection: Connection, channel: str | None, key: str, payload: dict[str, Any]
) -> None:
    """Each channel has its own row, so a failure on one channel causes no repeat on another."""
    row = {"key": _own_key(channel, key), "channel": channel, "payload": payload}
    add_row(connection, notifications, **row, due_at=NOW, created_at=NOW)


def _own_key(channel: str | None, key: str) -> str:
    return f"{key}:{channel}" if channel else key


@dataclass(frozen=True)
class Outbox:
    """Holds unsent notifications. A channel is a URL in `notify`, or None for the webhook."""

    database: Database

    def due(self, channel: str | None = None) -> list[Notification]:
        query = select(notifications, (NOW - notifications.c.created_at).label("age"))
        query = query.where(notifications.c.channel == channel, notifications.c.due_at <= NOW)
        rows = self.database.read_rows(query.order_by(notifications.c.created_at).limit(100))
        return [Notification(row.key, row.payload, row.tries, row.age) for row in rows]

    def has_had(self, channel: str | None, key: str) -> bool:
        """Whether a notification with this key is waiting, or has been sent."""
        key = _own_key(channel, key)
        waiting = exists().where(notifications.c.key == key)
        return bool(self.database.read_value(select(waiting | is_recorded(key))))

    def add(self, channel: str | None, key: str, payload: dict[str, Any]) -> None:
        with self.database.write() as connection:
            add_notification(connection, channel, key, payload)

    def pass_over(self, channel: str | None, key: str) -> None:
        """Records a notification as sent, without sending it."""
        with self.database.write() as connection:
            record_result(connection, _own_key(channel, key), "null")

    def put_off(self, keys: list[str], seconds: float) -> None:
        theirs = update(notifications).where(notifications.c.key.in_(keys))
        self.database.execute(theirs.values(tries=notifications.c.tries + 1, due_at=NOW + seconds))

    def remove(self, key: str) -> None:
        self.database.execute(delete(notifications).filter_by(key=key))

    def remove_unclaimed(self, known: Collection[str]) -> int:
        """Recent notifications stay, since another worker's settings may have their channel."""
        is_unknown = notifications.c.channel.is_not(None) & notifications.c.channel.not_in(known)
        is_old = notifications.c.created_at < NOW - GIVE_UP_SECONDS
        return self.database.execute(delete(notifications).where(is_unknown, is_old))
