"""Tickets as people and their scripts read them. These shapes are the JSON output."""

from datetime import datetime
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field
from pydantic.json_schema import SkipJsonSchema

from orchestrator.domain.caps import Role
from orchestrator.domain.command import CommandResult
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.plan import Plan
from orchestrator.domain.ticket import Kind, State
from orchestrator.domain.verdict import Verdict

_T = TypeVar("_T")
_Internal = Annotated[_T, SkipJsonSchema(), Field(exclude=True)]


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
    kind: Kind = Kind.CHANGE
    state: State
    reason: str
    """What happened, and the next step on the command line."""
    account: _Internal[str] = ""
    """What happened, for the views that word the next step themselves."""
    cause: _Internal[str | None] = None
    repo: str
    priority: int
    cost_usd: float
    branch: str | None
    """None until a commit has been delivered."""
    delivery: Delivery | None = None
    """Where that work stands."""
    failure: FailureView | None
    pull_request: PullView | None = None
    answer: str | None = None
    """The whole answer to a question."""
    plan: Plan | None = None
    """The tickets that a plan proposes."""
    updated_at: datetime


class TicketView(TicketRow):
    base: str | None
    depends_on: list[str]
    acceptance: list[str]
    max_ticket_usd: float
    commit: str | None
    summary: str
    checks: list[CommandResult]
    fails_without_change: bool | None = None
    """Whether acceptance fails on the start commit with only the change's test files applied."""
    verdict: Verdict | None
    cut_from_review: list[str] = []
    """The files whose diff did not fit in the reviewer's prompt. It could read them."""
    runs: list[RunView]
    question: _Internal[str | None] = None
    """What the agent has asked and nobody has answered."""
    evidence_ids: _Internal[tuple[int, ...]] = ()
    """The events that the failure's evidence cites."""


Added = Literal["queued", "unchanged", "replaced"]


class Enqueued(BaseModel):
    id: str
    title: str
    repo: str
    base: str | None
    kind: Kind = Kind.CHANGE
    acceptance: list[str]
    result: Added


class Effect(BaseModel):
    key: str
    status: str
    """`done`, `running` or `unknown`."""
    result: object
    at: str
