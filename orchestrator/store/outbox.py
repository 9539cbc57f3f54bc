"""Notifications that are still to be sent. A state change puts them here, in its transaction."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, exists, select, update

from orchestrator.store.clock import NOW
from orchestrator.store.database import Database, upsert
from orchestrator.store.tables import notifications, ops


@dataclass(frozen=True)
class Notification:
    key: str
    payload: dict[str, Any]
    tries: int
    age_seconds: float


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def due(self) -> list[Notification]:
        query = (
            select(notifications, (NOW - notifications.c.created_at).label("age"))
            .where(notifications.c.due_at <= NOW)
            .order_by(notifications.c.created_at)
            .limit(100)
        )
        with self._database.read() as connection:
            return [
                Notification(r.key, r.payload, r.tries, r.age) for r in connection.execute(query)
            ]

    def has_had(self, key: str) -> bool:
        """Whether a notification with this key is waiting, or has been sent."""
        waiting, sent = exists().where(notifications.c.key == key), exists().where(ops.c.key == key)
        with self._database.read() as connection:
            return bool(connection.scalar(select(waiting | sent)))

    def add(self, key: str, payload: dict[str, Any]) -> None:
        row = {"key": key, "payload": payload, "due_at": NOW, "created_at": NOW}
        with self._database.write() as connection:
            connection.execute(
                upsert(connection, notifications).values(row).on_conflict_do_nothing()
            )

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
