"""Reads tickets for people."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, Select, select

from orchestrator.domain.candidate import Candidate
from orchestrator.domain.caps import Stop
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.events import KINDS, Denied
from orchestrator.domain.plan import parse_plan
from orchestrator.domain.report import TicketReport, WorkerView
from orchestrator.domain.repositories import short_names
from orchestrator.domain.text import storable, storable_data
from orchestrator.domain.ticket import BRANCH_PREFIX, Kind, State, Ticket, slug
from orchestrator.domain.trace import TraceLine
from orchestrator.domain.views import PullView, RunView, TicketRow, TicketView
from orchestrator.store.queueing.effects import ticket_effects
from orchestrator.store.queueing.limits import Limits
from orchestrator.store.queueing.transitions import (
    TicketRecord,
    load_progress,
    not_found,
    standing_of,
)
from orchestrator.store.reading.holds import Explanation, Holds
from orchestrator.store.reading.search import matching, repo_locations
from orchestrator.store.reading.shown import shown_diff, shown_evidence
from orchestrator.store.records.delivered import current_change
from orchestrator.store.records.events import read_session_events
from orchestrator.store.records.workers import read_roster
from orchestrator.store.sql.bulk import among
from orchestrator.store.sql.database import Database
from orchestrator.store.sql.tables import events, links, runs, tickets
from orchestrator.store.steering.pending import catch_up_commands
from orchestrator.taxonomy.recorded import Recording

LISTED = [column for column in tickets.c if column.name not in ("spec", "progress", "search_text")]
_IDS_AT_ONCE = 1000
_PULLS = select(links).where(among(links.c.ticket_id), links.c.pull_url.is_not(None))


class Known(NamedTuple):
    """Enough of a stored ticket to tell whether a new ticket repeats it, or can depend on it."""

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
    def __init__(
        self, database: Database, configured_name: Callable[[str], str | None], limits: Limits
    ) -> None:
        self._database, self._configured_name = database, configured_name
        self._limits = limits

    def repositories(self) -> dict[str, str]:
        """What people call each repository that has a ticket, by its location."""
        with self._database.read() as connection:
            locations = repo_locations(connection)
        configured = {repo: name for repo in locations if (name := self._configured_name(repo))}
        # Configured names are passed in too, so that no short name is the same as one of them.
        short = short_names([*(r for r in locations if r not in configured), *configured.values()])
        return {repo: configured.get(repo) or short[repo] for repo in locations}

    def tickets(
        self,
        state: State | None = None,
        limit: int = 50,
        *,
        before: str | None = None,
        search: str | None = None,
        delivery: Delivery | Literal["none"] | None = None,
        repo: str | None = None,
        since: datetime | None = None,
    ) -> list[TicketRow]:
        """Lists tickets, newest first. `before` is the id of the previous page's last ticket."""
        query = select(*LISTED).order_by(tickets.c.seq.desc()).limit(limit)
        if state is not None:
            query = query.where(tickets.c.state == state)
        if delivery is not None:
            query = query.where(tickets.c.delivery == (None if delivery == "none" else delivery))
        if repo is not None:
            query = query.where(tickets.c.repo == repo)
        if since is not None:
            query = query.where(tickets.c.updated_at >= since.timestamp())
        if search:
            query = query.where(matching(search, self.repositories()))
        with self._database.read() as connection:
            if before is not None:
                query = query.where(tickets.c.seq < _find(connection, before).seq)
            return ticket_rows(connection, query, Holds(connection, self._limits))

    def ticket(self, ticket_id: str) -> TicketView:
        with self._database.read() as connection:
            return _view(connection, _find(connection, ticket_id), Holds(connection, self._limits))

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
            report = TicketReport(
                **dict(_view(connection, row, Holds(connection, self._limits))),
                body=storable(row.spec["body"]),
                denials=storable_data(list(connection.scalars(denials.order_by(events.c.id)))),
                diff_stat=shown_diff(connection, row, load_progress(row.progress)).stat,
                effects=ticket_effects(connection, ticket_id),
            )
        report.repo_name = self.repositories().get(row.repo, row.repo)
        cited = self._cited(report, row)
        report.evidence_lines = {id_: line.n for id_, line in cited.items()}
        report.cited = tuple(cited.values())
        return report

    def diff(self, ticket_id: str) -> str:
        with self._database.read() as connection:
            row = _find(connection, ticket_id)
            return shown_diff(connection, row, load_progress(row.progress)).patch

    def workers(self) -> list[WorkerView]:
        """Lists the workers, including dead ones that no other worker has cleared away yet."""
        with self._database.read() as connection:
            return read_roster(connection).workers

    def _cited(self, ticket: TicketRow, row: Row[Any]) -> dict[int, TraceLine]:
        """Returns the trace lines that the ticket's evidence cites, by the ids of their events."""
        if not (ticket.evidence and (cited := row.failure.get("event_ids"))):
            return {}
        trace = Recording(read_session_events(self._database, ticket.id))
        lines = zip(trace.event_ids, trace.lines, strict=True)
        return {event_id: line for event_id, line in lines if event_id in cited}


def ticket_rows(
    connection: Connection, query: Select[*tuple[Any, ...]], holds: Holds
) -> list[TicketRow]:
    """The tickets of a query that selects `LISTED`."""
    return _rows(connection, connection.execute(query).all(), holds)


def _rows(connection: Connection, rows: Sequence[Row[Any]], holds: Holds) -> list[TicketRow]:
    delivered = [row.id for row in rows if row.delivered]
    linked = connection.execute(_PULLS, {"ids": delivered}).all() if delivered else ()
    pulls = {link.ticket_id: PullView(url=link.pull_url, state=link.pull_state) for link in linked}
    shown = [
        _row(row, explanation, pulls.get(row.id), is_abandoned=holds.is_abandoned(row))
        for row, explanation in zip(rows, holds.explain(rows), strict=True)
    ]
    has_landed = [row.id for row in shown if row.delivery in (Delivery.MERGED, Delivery.REVERTED)]
    commands = catch_up_commands(connection, has_landed) if has_landed else {}
    for row in shown:
        if command := commands.get(row.id):
            advice = f" `{command}` brings it into your checkout."
            row.reason, row.account = row.reason + advice, row.account + advice
    return shown


def _find(connection: Connection, ticket_id: str) -> Row[Any]:
    row = connection.execute(select(tickets).where(tickets.c.id == ticket_id)).first()
    if row is None:
        raise not_found(ticket_id)
    return row


def _view(connection: Connection, row: Row[Any], holds: Holds) -> TicketView:
    its_runs = select(runs).where(runs.c.ticket_id == row.id).order_by(runs.c.id)
    spec = Ticket.model_validate(storable_data(row.spec))
    progress = load_progress(storable_data(row.progress))
    open_status = Stop.CRASH if holds.is_abandoned(row) else "running"
    candidate, summary = shown_evidence(connection, row, progress)
    candidate = candidate or Candidate("")
    change = current_change(connection, row) if row.delivered else None
    landed = change.landed if change and standing_of(row).delivery is Delivery.MERGED else None
    approval = progress.landing.approval if progress.landing else change and change.approval
    return TicketView(
        **dict(_rows(connection, [row], holds)[0]),
        base=spec.base,
        depends_on=list(spec.depends_on),
        acceptance=list(spec.acceptance),
        max_ticket_usd=round(row.cap_usd, 9),
        commit=row.delivered,
        landed_commit=landed.commit if landed else None,
        approved_by=approval.by if approval else None,
        summary=summary,
        question=progress.question,
        checks=list(candidate.checks or ()),
        fails_without_change=candidate.fails_without_change,
        verdict=candidate.verdict,
        cut_from_review=list(candidate.cut_from_review),
        runs=[
            RunView(
                **run._asdict() | {"cost_usd": round(run.cost_usd, 9)},
                status=run.stopped_by or open_status,
            )
            for run in connection.execute(its_runs)
        ],
    )


def _row(
    row: Row[Any], explanation: Explanation, pull: PullView | None, *, is_abandoned: bool
) -> TicketRow:
    return TicketRow(
        id=row.id,
        title=row.title,
        kind=row.kind,
        state=row.state,
        account=explanation.account,
        cause=row.cause,
        reason=explanation.reason,
        is_abandoned=is_abandoned,
        repo=row.repo,
        priority=row.priority,
        cost_usd=round(row.cost_usd, 9),
        branch=BRANCH_PREFIX + slug(row.id) if row.delivered else None,
        delivery=row.delivery,
        failure=storable_data(row.failure),
        pull_request=pull,
        answer=None if row.kind == Kind.PLAN else row.answer,
        plan=parse_plan(row.answer) if row.kind == Kind.PLAN and row.answer else None,
        enqueued_by=row.enqueued_by,
        sandboxed=row.sandboxed,
        revision=row.revision,
        updated_at=datetime.fromtimestamp(round(row.updated_at), UTC),
    )
