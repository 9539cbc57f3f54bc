"""Reports as CSV: a row for each ticket, or for each run of one ticket."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from orchestrator.domain.report import Overview, TicketReport
from orchestrator.domain.text import printable
from orchestrator.domain.views import TicketRow

_TICKET_COLUMNS = ("id", "title", "state", "reason", "repo", "branch", "category", "evidence")
_RUN_COLUMNS = ("role", "model", "session_id", "resumed", "stopped_by", "turns")
_COST = "estimated_cost_usd"
# Matches where a formula could begin: at the start of a cell, or after a semicolon, where a
# spreadsheet in a European locale starts a new cell.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def overview_csv(overview: Overview) -> str:
    rows = (
        [*_cells(t), t.updated_at.isoformat(), t.cost_usd, t.answer, t.sandboxed]
        for t in overview.tickets
    )
    return _write([*_TICKET_COLUMNS, "updated_at", _COST, "answer", "sandboxed"], rows)


def ticket_csv(ticket: TicketReport) -> str:
    runs = [[*(getattr(run, name) for name in _RUN_COLUMNS), run.cost_usd] for run in ticket.runs]
    no_run: list[Any] = [*[None] * len(_RUN_COLUMNS), 0]
    rows = ([*_cells(ticket), *run, ticket.answer, ticket.sandboxed] for run in runs or [no_run])
    return _write([*_TICKET_COLUMNS, *_RUN_COLUMNS, _COST, "answer", "sandboxed"], rows)


def _cells(ticket: TicketRow) -> list[object]:
    values = dict(ticket) | dict(ticket.failure or {})
    return [values.get(name) for name in _TICKET_COLUMNS]


def _write(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    output = io.StringIO()
    csv.writer(output).writerows([headers, *([_inert(cell) for cell in row] for row in rows)])
    return output.getvalue()


def _inert(cell: object) -> object:
    """Puts text on one line, with an apostrophe before anything that could run as a formula."""
    if not isinstance(cell, str):
        return cell
    return _FORMULA.sub(r"\1'", " ".join(printable(cell).split()))
