"""Tickets as people and their scripts read them. These shapes are the JSON output."""

from datetime import datetime

from pydantic import BaseModel

from orchestrator.domain.caps import Role
from orchestrator.domain.progress import CommandResult
from orchestrator.domain.ticket import State
from orchestrator.domain.verdict import Verdict


class RunView(BaseModel):
    id: int
    role: Role
    model: str
    session_id: str | None
    resumed: bool
    stopped_by: str | None
    """None while the run goes on."""
    turns: int
    cost_usd: float


class FailureView(BaseModel):
    category: str
    evidence: str


class PullView(BaseModel):
    url: str
    state: str
    """`open`, `merged` or `closed`."""


class TicketRow(BaseModel):
    id: str
    title: str
    state: State
    reason: str
    repo: str
    priority: int
    cost_usd: float
    branch: str | None
    """None until a commit has been delivered."""
    failure: FailureView | None
    pull_request: PullView | None = None
    updated_at: datetime


class TicketView(TicketRow):
    base: str | None
    depends_on: list[str]
    acceptance: list[str]
    max_ticket_usd: float
    commit: str | None
    summary: str
    checks: list[CommandResult]
    verdict: Verdict | None
    runs: list[RunView]


class Effect(BaseModel):
    key: str
    status: str
    """`done`, `running` or `unknown`."""
    result: object
    at: str
