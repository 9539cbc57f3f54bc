"""Copies of the CLI's transcripts, so that a session can go on from any machine."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import select, update

from orchestrator.store.sql.database import Transactions, upsert
from orchestrator.store.sql.tables import transcripts


class Transcripts:
    def __init__(self, database: Transactions) -> None:
        self._database = database

    def append(self, project: str, session_id: str, subpath: str, entries: Sequence[Any]) -> None:
        """Appends entries to a transcript, and skips resent ones whose uuid is already stored."""
        place = {"project_key": project, "session_id": session_id, "subpath": subpath}
        rows = [place | {"entry_uuid": entry.get("uuid"), "entry": entry} for entry in entries]
        if rows:
            with self._database.write() as connection:
                connection.execute(upsert(connection, transcripts).on_conflict_do_nothing(), rows)

    def load(self, project: str, session_id: str, subpath: str) -> list[Any]:
        query = select(transcripts.c.entry).order_by(transcripts.c.id)
        place = {"project_key": project, "session_id": session_id, "subpath": subpath}
        return self._database.read_values(query.filter_by(**place))

    def move(self, session_id: str, project: str) -> None:
        """The SDK looks a session up by its working directory, which differs between workers."""
        its_entries = update(transcripts).filter_by(session_id=session_id)
        elsewhere = its_entries.where(transcripts.c.project_key != project)
        self._database.execute(elsewhere.values(project_key=project))
