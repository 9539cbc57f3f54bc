"""A planner's answer: tickets that a person may enqueue."""

from collections import Counter
from graphlib import CycleError, TopologicalSorter
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from orchestrator.domain.errors import InvalidAnswerError
from orchestrator.domain.text import printable

MAX_PLANNED_TICKETS = 50
_EXACT = ConfigDict(strict=True, extra="forbid", frozen=True)
_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=60)]
_Filled = Annotated[str, Field(pattern=r"\S")]


class PlannedTicket(BaseModel):
    model_config = _EXACT

    id: _Id
    title: Annotated[_Filled, Field(max_length=200)]
    body: Annotated[_Filled, Field(max_length=50_000)]
    depends_on: list[_Id] = []
    acceptance: list[Annotated[_Filled, Field(max_length=2000)]] = Field(max_length=20)


class Plan(BaseModel):
    model_config = _EXACT

    summary: str = Field("", max_length=20_000)
    tickets: list[PlannedTicket] = Field(min_length=1, max_length=MAX_PLANNED_TICKETS)


def parse_plan(answer: str) -> Plan:
    """Parses and validates the planner's JSON answer. An error names what the planner must fix."""
    try:
        plan = Plan.model_validate_json(answer)
    except ValidationError as error:
        problems = (
            f"{'.'.join(map(str, each['loc'])) or 'plan'}: {each['msg']}" for each in error.errors()
        )
        raise InvalidAnswerError("; ".join(list(problems)[:5])) from None
    # Ids are compared ignoring case, since each becomes a file name and a branch name.
    ((commonest, count),) = Counter(ticket.id.lower() for ticket in plan.tickets).most_common(1)
    if count > 1:
        raise InvalidAnswerError(f"{count} tickets have the id {commonest}")
    needs = {ticket.id: ticket.depends_on for ticket in plan.tickets}
    for ticket in plan.tickets:
        if unknown := set(ticket.depends_on) - set(needs):
            raise InvalidAnswerError(f"{ticket.id} depends on {min(unknown)}, which the plan lacks")
        # A control character could hide text from the person who approves the plan.
        if any(printable(text) != text for text in (ticket.title, ticket.body, *ticket.acceptance)):
            raise InvalidAnswerError(f"{ticket.id} has a control character")
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        raise InvalidAnswerError(f"the dependencies form a cycle: {error.args[1]}") from None
    return plan
