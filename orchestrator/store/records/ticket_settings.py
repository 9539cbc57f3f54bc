"""The settings that tickets were enqueued under. Tickets of one file and table share a row."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, func, select, update

from orchestrator.domain.ticket import EnqueuedUnder, State
from orchestrator.store.sql.database import Database, put_row
from orchestrator.store.sql.tables import ticket_settings, tickets

Lacks = Callable[[EnqueuedUnder], str | None]
"""Says what a process's settings lack to run tickets enqueued under the given ones, if anything."""


def has_no_file(under: EnqueuedUnder) -> str:
    return "has no settings file"


def key_of(under: EnqueuedUnder) -> str:
    named = json.dumps([under.file, under.table, under.repo])
    return hashlib.sha256(named.encode()).hexdigest()[:16]


def put_settings(connection: Connection, used: Iterable[EnqueuedUnder]) -> None:
    # Rows are written in the order of their keys, so that two writers cannot deadlock.
    for key, under in sorted({key_of(each): each for each in used}.items()):
        put_row(connection, ticket_settings, key=key, under=under.model_dump(mode="json"))


def read_settings(connection: Connection) -> dict[str, EnqueuedUnder]:
    rows = connection.execute(select(ticket_settings).order_by(ticket_settings.c.key))
    return {row.key: EnqueuedUnder(**row.under) for row in rows}


def read_lacks(connection: Connection, lacks: Lacks) -> dict[str, str | None]:
    return {key: lacks(under) for key, under in read_settings(connection).items()}


def waits_for_settings(under: EnqueuedUnder, who: str, lack: str) -> str:
    table = f"the table [repos.{under.table}]" if under.table else None
    wanted = " of ".join(filter(None, [table, under.file]))
    start = f"`orchestrator --config {under.file} worker`" if under.file else "a worker that has it"
    return (
        f"Waits for a worker with the settings that it was enqueued under: {wanted}. {who} {lack}. "
        f"Put that into the worker's settings, or start {start}. To do without, enqueue the "
        "ticket again with --replace."
    )


@dataclass(frozen=True)
class TicketSettings:
    """A worker's access to the settings that tickets were enqueued under."""

    database: Database

    def lacking(self, lacks: Lacks) -> dict[str, str]:
        with self.database.read() as connection:
            return {key: lack for key, lack in read_lacks(connection, lacks).items() if lack}

    def waiting(self, lacking: Mapping[str, str]) -> dict[str, tuple[str, int]]:
        """Maps each reason why this worker skips queued tickets to one ticket's id and a count."""
        if not lacking:
            return {}
        key = tickets.c.settings_key
        queued = select(key, func.min(tickets.c.id), func.count()).filter_by(state=State.QUEUED)
        with self.database.read() as connection:
            used = read_settings(connection)
            rows = connection.execute(queued.where(key.in_(lacking)).group_by(key)).all()
        return {waits_for_settings(used[k], "This worker", lacking[k]): (i, n) for k, i, n in rows}

    def follow_edits(self, edited: Callable[[EnqueuedUnder], EnqueuedUnder]) -> None:
        """Updates the stored settings to match edits of their settings file.

        Workers with a copy of the file are then compared with its current content, not its old one.
        """
        with self.database.write() as connection:
            for key, under in read_settings(connection).items():
                if (now := edited(under)) != under:
                    put_row(connection, ticket_settings, key=key, under=now.model_dump(mode="json"))

    def leave_word(self, lacks: Lacks) -> None:
        """Stores what this worker's settings lack, to explain skipped tickets after it exits."""
        with self.database.write() as connection:
            for key, lack in read_lacks(connection, lacks).items():
                its_row = update(ticket_settings).filter_by(key=key)
                connection.execute(its_row.values(last_lack=lack))
