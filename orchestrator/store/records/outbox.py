"""Notifications that are still to be sent. A state change puts them here, in its transaction."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, exists, select, update

from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.records.ops import is_recorded, record_result
from orchestrator.store.sql.clock import NOW
from orchestrator.store.sql.database import Database, upsert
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
    """Queues a notification for one channel.

    Each channel has its own row, so a failure on one channel causes no repeat on another.
    """
    row = {"key": _own_key(channel, key), "channel": channel, "payload": payload}
    insert = upsert(connection, notifications).values(**row, due_at=NOW, created_at=NOW)
    connection.execute(insert.on_conflict_do_nothing())


def _own_key(channel: str | None, key: str) -> str:
    return f"{key}:{channel}" if channel else key


class Outbox:
    """Holds unsent notifications. A channel is a URL in `notify`, or None for the webhook."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def due(self, channel: str | None = None) -> list[Notification]:
        query = (
            select(notifications, (NOW - notifications.c.created_at).label("age"))
            .where(notifications.c.channel == channel, notifications.c.due_at <= NOW)
            .order_by(notifications.c.created_at)
            .limit(100)
        )
        with self._database.read() as connection:
            return [
                Notification(r.key, r.payload, r.tries, r.age) for r in connection.execute(query)
            ]

    def has_had(self, channel: str | None, key: str) -> bool:
        """Whether a notification with this key is waiting, or has been sent."""
        key = _own_key(channel, key)
        waiting = exists().where(notifications.c.key == key)
        with self._database.read() as connection:
            return bool(connection.scalar(select(waiting | is_recorded(key))))

    def add(self, channel: str | None, key: str, payload: dict[str, Any]) -> None:
        with self._database.write() as connection:
            add_notification(connection, channel, key, payload)

    def pass_over(self, channel: str | None, key: str) -> None:
        """Records a notification as sent, without sending it."""
        with self._database.write() as connection:
            record_result(connection, _own_key(channel, key), "null")

    def put_off(self, keys: list[str], seconds: float) -> None:
        with self._database.write() as connection:
            connection.execute(
                update(notifications)
                .where(notifications.c.key.in_(keys))
                .values(tries=notifications.c.tries + 1, due_at=NOW + seconds)
            )

    def remove(self, key: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(notifications).where(notifications.c.key == key))

    def remove_unclaimed(self, known: Collection[str]) -> int:
        """Deletes old notifications for channels that are not in `known`, and returns how many.

        Recent ones are kept, since another worker's settings may still have their channel.
        """
        channel, is_old = (
            notifications.c.channel,
            notifications.c.created_at < NOW - GIVE_UP_SECONDS,
        )
        removal = delete(notifications).where(channel.is_not(None), channel.not_in(known), is_old)
        with self._database.write() as connection:
            return len(connection.execute(removal.returning(notifications.c.key)).all())
