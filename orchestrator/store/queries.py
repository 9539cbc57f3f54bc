"""Reads tickets for people."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, or_, select

from orchestrator.domain.cause import with_next_step
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.events import KINDS, Denied
from orchestrator.domain.plan import parse_plan
from orchestrator.domain.report import TicketReport, WorkerView
from orchestrator.domain.text import storable, storable_data
from orchestrator.domain.ticket import BRANCH_PREFIX, Kind, State, Ticket, slug
from orchestrator.domain.views import PullView, RunView, TicketRow, TicketView
from orchestrator.store.blockers import blocked_reasons
from orchestrator.store.clock import NOW
from orchestrator.store.database import Database
from orchestrator.store.deliveries import unmerged_dependencies
from orchestrator.store.effects import ticket_effects
from orchestrator.store.tables import control, diffs, events, links, runs, tickets, workers
from orchestrator.store.transitions import TicketRecord, explain_pause, load_progress, not_found

LISTED = [column for column in tickets.c if column.name not in ("spec", "progress")]
_IDS_AT_ONCE = 1000


class Known(NamedTuple):
    """As much of a ticket as tells whether a new one repeats it, or can depend on it."""

    id: str
    title: str
    repo: str
    state: str
    delivery: str | None
    fingerprint: str


_KNOWN = select(
    *(tickets.c[name] for name in Known._fields[:-1]), tickets.c.spec["fingerprint"].as_string()
)


class Queries:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tickets(
        self,
        state: State | None = None,
        limit: int = 50,
        *,
        before: str | None = None,
        search: str | None = None,
        delivery: Delivery | None = None,
    ) -> list[TicketRow]:
        """The newest first. `before` is the id of the last ticket on the previous page."""
        query = select(*LISTED).order_by(tickets.c.seq.desc()).limit(limit)
        if state is not None:
            query = query.where(tickets.c.state == state)
        if delivery is not None:
            query = query.where(tickets.c.delivery == delivery)
        if search:
            columns = (tickets.c.id, tickets.c.title, tickets.c.repo)
            query = query.where(or_(*(c.icontains(search, autoescape=True) for c in columns)))
        with self._database.read() as connection:
            if before is not None:
                query = query.where(tickets.c.seq < _find(connection, before).seq)
            return ticket_rows(connection, query)

    def ticket(self, ticket_id: str) -> TicketView:
        with self._database.read() as connection:
            return _view(connection, _find(connection, ticket_id))

    def record(self, ticket_id: str) -> TicketRecord:
        with self._database.read() as connection:
            return _find(connection, ticket_id)

    def known(self, ids: Sequence[str]) -> list[Known]:
        parts = (ids[n : n + _IDS_AT_ONCE] for n in range(0, len(ids), _IDS_AT_ONCE))
        with self._database.read() as connection:
            found = (connection.execute(_KNOWN.where(tickets.c.id.in_(part))) for part in parts)
            return [Known._make(row) for rows in found for row in rows]

    def known_in(self, repo: str) -> list[Known]:
        with self._database.read() as connection:
            return [
                Known._make(row) for row in connection.execute(_KNOWN.where(tickets.c.repo == repo))
            ]

    def report(self, ticket_id: str) -> TicketReport:
        denials = select(events.c.data).where(
            events.c.ticket_id == ticket_id, events.c.kind == KINDS[Denied]
        )
        with self._database.read() as connection:
            row = _find(connection, ticket_id)
            return TicketReport(
                **dict(_view(connection, row)),
                body=storable(row.spec["body"]),
                denials=storable_data(list(connection.scalars(denials.order_by(events.c.id)))),
                diff_stat=connection.scalar(select(diffs.c.stat).filter_by(ticket_id=row.id)) or "",
                effects=ticket_effects(connection, ticket_id),
            )

    def diff(self, ticket_id: str) -> str:
        with self._database.read() as connection:
            return connection.scalar(select(diffs.c.patch).filter_by(ticket_id=ticket_id)) or ""

    def workers(self) -> list[WorkerView]:
        running = select(tickets.c.id, tickets.c.lease_owner).filter_by(state=State.RUNNING)
        known = select(workers, (NOW - workers.c.seen_at).label("silent")).order_by(workers.c.id)
        with self._database.read() as connection:
            held = connection.execute(running).all()
            return [
                WorkerView(
                    id=worker.id,
                    concurrency=worker.concurrency,
                    started_at=datetime.fromtimestamp(round(worker.started_at), UTC),
                    silent_seconds=max(0, worker.silent),
                    tickets=[ticket.id for ticket in held if ticket.lease_owner == worker.id],
                )
                for worker in connection.execute(known)
            ]


def ticket_rows(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[TicketRow]:
    """The tickets of a query that selects `LISTED`."""
    return _rows(connection, connection.execute(query).all())


def _rows(connection: Connection, rows: Sequence[Row[Any]]) -> list[TicketRow]:
    paused = connection.scalar(select(control.c.paused_reason))
    blocked = blocked_reasons(
        connection, [row.id for row in rows if row.blockers and row.state == State.QUEUED]
    )
    return [_row(connection, r, blocked.get(r.id) or _reason(connection, r, paused)) for r in rows]


def _find(connection: Connection, ticket_id: str) -> Row[Any]:
    row = connection.execute(select(tickets).where(tickets.c.id == ticket_id)).first()
    if row is None:
        raise not_found(ticket_id)
    return row


def _view(connection: Connection, row: Row[Any]) -> TicketView:
    its_runs = select(runs).where(runs.c.ticket_id == row.id).order_by(runs.c.id)
    spec = Ticket.model_validate(storable_data(row.spec))
    progress = load_progress(storable_data(row.progress))
    return TicketView(
        **dict(_rows(connection, [row])[0]),
        base=spec.base,
        depends_on=list(spec.depends_on),
        acceptance=list(spec.acceptance),
        max_ticket_usd=round(row.cap_usd, 9),
        commit=row.delivered,
        summary=progress.summary,
        question=progress.question,
        evidence_ids=(row.failure or {}).get("event_ids", ()),
        checks=list(progress.checks or ()),
        fails_without_change=progress.fails_without_change,
        verdict=progress.verdict,
        cut_from_review=list(progress.cut_from_review),
        runs=[
            RunView(**run._asdict() | {"cost_usd": round(run.cost_usd, 9)})
            for run in connection.execute(its_runs)
        ],
    )


def _row(connection: Connection, row: Row[Any], account: str) -> TicketRow:
    return TicketRow(
        id=row.id,
        title=row.title,
        kind=row.kind,
        state=row.state,
        account=account,
        cause=row.cause,
        reason=with_next_step(account, row.cause),
        repo=row.repo,
        priority=row.priority,
        cost_usd=round(row.cost_usd, 9),
        branch=BRANCH_PREFIX + slug(row.id) if row.delivered else None,
        delivery=row.delivery,
        failure=storable_data(row.failure),
        pull_request=_pull(connection, row.id) if row.delivered else None,
        answer=row.answer if row.kind == Kind.QUESTION else None,
        plan=parse_plan(row.answer) if row.kind == Kind.PLAN and row.answer else None,
        updated_at=datetime.fromtimestamp(round(row.updated_at), UTC),
    )


def _pull(connection: Connection, ticket_id: str) -> PullView | None:
    query = select(links.c.pull_url, links.c.pull_state).filter_by(ticket_id=ticket_id)
    link = connection.execute(query).first()
    return PullView(url=link.pull_url, state=link.pull_state) if link and link.pull_url else None


def _reason(connection: Connection, row: Row[Any], paused: str | None) -> str:
    """What holds a queued ticket back changes without it, so it is worked out when read."""
    is_approved = (row.state, row.delivery) == (State.SUCCEEDED, Delivery.LANDING)
    if is_approved and (needed := unmerged_dependencies(connection, row)):
        names = ", ".join(f"{each.id} ({each.delivery})" for each in needed)
        return f"Approved. It lands after {names}."
    if (row.state == State.QUEUED or is_approved) and paused:
        return explain_pause(paused)
    return "Being cancelled." if row.cancel_requested else str(row.reason)
