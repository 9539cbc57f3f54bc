"""Reads tickets for people."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, select

from orchestrator.domain.progress import Progress
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import BRANCH_PREFIX, State, Ticket, slug
from orchestrator.domain.views import RunView, TicketRow, TicketView
from orchestrator.store.database import Database
from orchestrator.store.tables import control, dependencies, runs, tickets
from orchestrator.store.transitions import not_found

_STUCK = {
    State.FAILED: "failed",
    State.CANCELLED: "was cancelled",
    State.NEEDS_HUMAN: "needs a person",
}


class Queries:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tickets(self, state: State | None = None, limit: int = 50) -> list[TicketRow]:
        """The newest first."""
        light = [column for column in tickets.c if column.name not in ("spec", "progress")]
        query = select(*light).order_by(tickets.c.seq.desc()).limit(limit)
        if state is not None:
            query = query.where(tickets.c.state == state)
        with self._database.read() as connection:
            paused = connection.scalar(select(control.c.paused_reason))
            return [_row(connection, row, paused) for row in connection.execute(query).all()]

    def ticket(self, ticket_id: str) -> TicketView:
        with self._database.read() as connection:
            row = connection.execute(select(tickets).where(tickets.c.id == ticket_id)).first()
            if row is None:
                raise not_found(ticket_id)
            paused = connection.scalar(select(control.c.paused_reason))
            its_runs = select(runs).where(runs.c.ticket_id == ticket_id).order_by(runs.c.id)
            spec = Ticket.model_validate(_showable(row.spec))
            progress = Progress.model_validate(_showable(row.progress))
            return TicketView(
                **dict(_row(connection, row, paused)),
                base=spec.base,
                depends_on=list(spec.depends_on),
                acceptance=list(spec.acceptance),
                max_ticket_usd=round(row.cap_usd, 9),
                commit=row.delivered,
                summary=progress.summary,
                checks=list(progress.checks or ()),
                verdict=progress.verdict,
                failure=row.failure,
                runs=[
                    RunView(**run._asdict() | {"cost_usd": round(run.cost_usd, 9)})
                    for run in connection.execute(its_runs)
                ],
            )


def _showable(value: Any) -> Any:
    """JSON columns keep lone surrogates, which cannot be printed."""
    if isinstance(value, dict):
        return {key: _showable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_showable(item) for item in value]
    return storable(value) if isinstance(value, str) else value


def _row(connection: Connection, row: Row[Any], paused: str | None) -> TicketRow:
    return TicketRow(
        id=row.id,
        title=row.title,
        state=row.state,
        reason=_reason(connection, row, paused),
        repo=row.repo,
        priority=row.priority,
        cost_usd=round(row.cost_usd, 9),
        branch=BRANCH_PREFIX + slug(row.id) if row.delivered else None,
        updated_at=datetime.fromtimestamp(round(row.updated_at), UTC),
    )


def _reason(connection: Connection, row: Row[Any], paused: str | None) -> str:
    """What holds a queued ticket back changes without it, so it is worked out when read."""
    if row.state == State.QUEUED and row.blockers:
        return _blocked_reason(connection, row.id)
    if row.state == State.QUEUED and paused:
        return f"The queue is paused: {paused} `orchestrator unpause` starts it again."
    return "Being cancelled." if row.cancel_requested else str(row.reason)


def _blocked_reason(connection: Connection, ticket_id: str) -> str:
    direct: list[str] = []
    seen, frontier = {ticket_id}, [ticket_id]
    while frontier:
        unmet = connection.execute(
            select(tickets.c.id, tickets.c.state)
            .join(dependencies, dependencies.c.needs == tickets.c.id)
            .where(dependencies.c.ticket_id.in_(frontier), tickets.c.state != State.SUCCEEDED)
            .order_by(tickets.c.seq)
        ).all()
        direct = direct or [need.id for need in unmet]
        for need in unmet:
            if need.state in _STUCK:
                route = "" if need.id in direct else f" (through {', '.join(direct)})"
                return (
                    f"Its dependency {need.id}{route} {_STUCK[need.state]}. "
                    "It will run once that ticket is retried and succeeds."
                )
        frontier = list({need.id for need in unmet} - seen)
        seen.update(frontier)
    return f"Waits for {', '.join(direct)}."
