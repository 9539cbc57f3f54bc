"""What the reports, the API and the dashboard show. These shapes are the JSON output."""

from datetime import date, datetime

from pydantic import BaseModel, Field

from orchestrator.domain.delivery import Delivery
from orchestrator.domain.ticket import State
from orchestrator.domain.trace import TraceLine
from orchestrator.domain.views import Effect, Internal, TicketRow, TicketView

COSTS_ARE_ESTIMATES = "Costs are estimates, from token counts and list prices."


class Denial(BaseModel):
    rule: str
    reason: str


class TicketReport(TicketView):
    body: str
    denials: list[Denial]
    diff_stat: str
    """Of the latest commit, whether or not it was delivered. Empty if there is none."""
    effects: list[Effect]
    evidence_lines: Internal[dict[int, int]] = Field(default_factory=dict)
    """For each event that `evidence` cites, by its id: the number of its line in the trace."""
    cited: Internal[tuple[TraceLine, ...]] = ()
    """The lines of the trace that `evidence` cites."""
    repo_name: Internal[str] = ""
    note: str = COSTS_ARE_ESTIMATES


class Day(BaseModel):
    """One UTC day."""

    day: date
    cost_usd: float
    outcomes: dict[State, int]


class Overview(BaseModel):
    """A period. A ticket belongs to it if it ended in it, and money if it was spent in it."""

    since: datetime
    until: datetime
    counts: dict[State, int]
    """Queued, running and needs_human count all tickets that are so now, however old."""
    deliveries: dict[Delivery, int] = {}
    """Of tickets that have succeeded. Ready, conflicting and landing count however old."""
    undelivered: int = 0
    """Tickets that succeeded with no change: questions, plans, and chores with nothing to do."""
    success_rate: float | None
    """The share of succeeded among succeeded, failed and needs_human, of those that ended in it."""
    cost_usd: float
    cost_per_delivered_usd: float | None
    """All of the period's spend, failures too, over the tickets that delivered a change."""
    merged: int = 0
    """How many of the tickets that succeeded have been merged."""
    cost_per_merged_usd: float | None = None
    days: list[Day]
    """Oldest first, and only those on which something happened."""
    repo_names: Internal[dict[str, str]] = {}
    """What people call each repository, by its location."""
    spend_by_repo: dict[str, float]
    spend_by_model: dict[str, float]
    failure_categories: dict[str, int]
    denials_by_rule: dict[str, int]
    """These four have the largest first."""
    failure_labels: Internal[dict[str, int]] = {}
    """What people are shown in place of `failure_categories`: tickets by their `label`."""
    price_sources: dict[str, str] = {}
    """For each model: `settings`, `list`, `cli` or `fallback`."""
    hindrance: str | None
    """Why no ticket can start, such as a pause or the daily cap."""
    notices: list[str] = []
    """All that holds work up: a pause, the daily cap, the API, a dead worker or the lack of one."""
    is_paused: Internal[bool] = False
    """Then the first notice is the pause."""
    tickets: list[TicketRow]
    """The newest of each kind in `counts` and `deliveries`, up to a limit for each."""
    note: str = COSTS_ARE_ESTIMATES

    def tickets_in(self, group: str) -> list[TicketRow]:
        """Returns the tickets in a group: a state, or a delivery state for succeeded changes."""
        return [ticket for ticket in self.tickets if _group(ticket) == group]

    def count(self, group: str) -> int:
        counts = [*self.counts.items(), *self.deliveries.items()]
        if group == State.SUCCEEDED:
            return self.undelivered
        return sum(count for name, count in counts if name == group)


def _group(ticket: TicketRow) -> str:
    return ticket.delivery if ticket.state is State.SUCCEEDED and ticket.delivery else ticket.state


class WorkerView(BaseModel):
    id: str
    concurrency: int
    started_at: datetime
    silent_seconds: float
    """Since its last heartbeat, which comes every two seconds."""
    is_alive: bool
    """False if it is known to be dead, has let a lease run out, or has long been silent."""
    tickets: list[str]
