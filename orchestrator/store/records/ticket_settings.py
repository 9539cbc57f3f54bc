"""The settings that tickets were enqueued under. Tickets of one file and table share a row."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from sqlalchemy import Connection, func, select, update

from orchestrator.domain.ticket import EnqueuedUnder, State
from orchestrator.store.sql.database import Database, upsert
from orchestrator.store.sql.tables import ticket_settings, tickets

Lacks = Callable[[EnqueuedUnder], str | None]
"""Says what one process's settings lack for such tickets, or None if they will do."""


def has_no_file(under: EnqueuedUnder) -> str:
    return "has no settings file"


def key_of(under: EnqueuedUnder) -> str:
    named = json.dumps([under.file, under.table, under.repo])
    return hashlib.sha256(named.encode()).hexdigest()[:16]


def put_settings(connection: Connection, used: Iterable[EnqueuedUnder]) -> None:
    # In the order of their keys, so that two writers cannot wait for each other.
    for key, under in sorted({key_of(each): each for each in used}.items()):
        stored = {"under": under.model_dump(mode="json")}
        insert = upsert(connection, ticket_settings).values(key=key, **stored)
        connection.execute(insert.on_conflict_do_update(index_elements=["key"], set_=stored))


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
    """What a worker reads and writes of them."""

    database: Database

    def lacking(self, lacks: Lacks) -> dict[str, str]:
        with self.database.read() as connection:
            return {key: lack for key, lack in read_lacks(connection, lacks).items() if lack}

    def waiting(self, lacking: Mapping[str, str]) -> dict[str, tuple[str, int]]:
        """For each reason why this worker passes tickets over, one of them, and how many."""
        if not lacking:
            return {}
        key = tickets.c.settings_key
        queued = select(key, func.min(tickets.c.id), func.count()).filter_by(state=State.QUEUED)
        with self.database.read() as connection:
            used = read_settings(connection)
            rows = connection.execute(queued.where(key.in_(lacking)).group_by(key)).all()
        return {waits_for_settings(used[k], "This worker", lacking[k]): (i, n) for k, i, n in rows}

    def follow_edits(self, edited: Callable[[EnqueuedUnder], EnqueuedUnder]) -> None:
        """Copies of a file are then held to what it says today, not to what it once said."""
        with self.database.write() as connection:
            for key, under in read_settings(connection).items():
                if (now := edited(under)) != under:
                    its_row = update(ticket_settings).filter_by(key=key)
                    connection.execute(its_row.values(under=now.model_dump(mode="json")))

    def leave_word(self, lacks: Lacks) -> None:
        """So that tickets can still say why they were passed over once the worker has gone."""
        with self.database.write() as connection:
            for key, lack in read_lacks(connection, lacks).items():
                its_row = update(ticket_settings).filter_by(key=key)
                connection.execute(its_row.values(last_lack=lack))
