"""Shows a worker's progress: a line for each event, and on a terminal a live table under them."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from rich.console import Group, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.table import Table

from orchestrator.cli.output import console, print_event, print_event_json, text
from orchestrator.desk import Desk
from orchestrator.domain.errors import DatabaseUnavailableError
from orchestrator.domain.events import Event, PhaseEntered, StateChanged
from orchestrator.domain.money import usd
from orchestrator.domain.ticket import State
from orchestrator.reports.timeline import describe

_COSTS_FRESH_SECONDS = 1


@contextmanager
def showing_progress(app: Desk, *, as_json: bool = False) -> Iterator[None]:
    app.watch(print_event_json if as_json else print_event)
    if as_json or not console(stderr=True).is_terminal:
        yield
        return
    board = _Board(app)
    app.watch(board.see)
    with Live(board, console=console(stderr=True), transient=True, redirect_stdout=False):
        yield


@dataclass
class _Running:
    started: float = field(default_factory=time.monotonic)
    phase: str = "clone"
    doing: str = ""


class _Board:
    def __init__(self, app: Desk) -> None:
        self._app = app
        self._running: dict[str, _Running] = {}
        self._ended: Counter[str] = Counter()
        self._costs: dict[str, float] = {}
        self._costs_read = 0.0
        self._spinner = Spinner("dots")

    def see(self, event: Event) -> None:
        payload = event.payload
        if isinstance(payload, StateChanged):
            self._running.pop(event.ticket_id, None)
            if (state := State(payload.state)) is State.RUNNING:
                self._running[event.ticket_id] = _Running()
            elif not state.is_active:
                self._ended[state] += 1
        elif running := self._running.get(event.ticket_id):
            if isinstance(payload, PhaseEntered):
                running.phase, running.doing = payload.phase, ""
            elif line := describe(event):
                running.doing = f"{line.label} {line.text}"

    def __rich__(self) -> RenderableType:
        running = self._running.copy()
        if running and time.monotonic() - self._costs_read > _COSTS_FRESH_SECONDS:
            self._costs_read = time.monotonic()
            with suppress(DatabaseUnavailableError):
                self._costs = {t.id: t.cost_usd for t in self._app.tickets(State.RUNNING, 1000)}
        table = Table.grid(padding=(0, 2), expand=True)
        for ratio in (None, None, None, None, None, 1):
            table.add_column(no_wrap=True, ratio=ratio)
        for ticket_id, ticket in running.items():
            minutes, seconds = divmod(int(time.monotonic() - ticket.started), 60)
            cost = usd(self._costs.get(ticket_id, 0))
            cells = (ticket_id[:40], ticket.phase, f"{minutes}:{seconds:02}", cost)
            table.add_row(self._spinner, *map(text, cells), text(ticket.doing, "quiet"))
        counts = [f"{count} {state}" for state, count in self._ended.copy().items()]
        status = f"{len(running)} running" if running else "Waiting for tickets"
        return Group("", table, text(", ".join([status, *counts]) + ". Ctrl-C stops.", "quiet"))
