"""What other tickets' requests say about an API error: is it this ticket's, or everyone's?"""

from dataclasses import dataclass
from itertools import takewhile

from sqlalchemy import exists, func, select, text

from orchestrator.domain.ticket import State
from orchestrator.store.queueing.lease import Lease
from orchestrator.store.sql.tables import API_ERROR, READY, runs, spend, tickets


@dataclass(frozen=True)
class Streak:
    tries: int
    """How many of this ticket's runs in a row have met the error."""
    tickets: list[str]
    """The unfinished tickets that have met the error since the API last answered another ticket."""
    is_its_own: bool
    """Other tickets got answers after the streak began, and none has newly met the error since."""
    others_can_try: bool


def read_streak(lease: Lease, signature: str) -> Streak:
    """The ticket's latest run must have just ended in the API error with this signature."""
    name = lease.ticket.id
    latest = select(runs).filter_by(ticket_id=name).order_by(runs.c.id.desc())
    answered = select(spend.c.at).join(runs).order_by(spend.c.at.desc()).limit(1)
    by_others = answered.where(runs.c.ticket_id != name, runs.c.api_error.is_(None))
    is_other = tickets.c.id != name
    with lease.read() as connection:
        since_headway = connection.execute(latest.limit(lease.backoffs + 1))
        own = list(takewhile(lambda run: run.api_error == signature, since_headway.all()))
        began, last_answer = own[-1].ended_at, connection.scalar(by_others) or 0
        failing = connection.execute(
            select(runs.c.ticket_id, func.min(runs.c.ended_at), func.max(runs.c.ended_at))
            .join(tickets)
            .where(text(API_ERROR), runs.c.api_error == signature)
            .where(runs.c.ended_at >= min(began, last_answer), is_other)
            .where(tickets.c.state.in_([State.QUEUED, State.RUNNING]))
            .group_by(runs.c.ticket_id)
        ).all()
        ready = exists().where(text(READY), is_other).select_from(tickets)
        running = exists().where(tickets.c.state == State.RUNNING, is_other)
        return Streak(
            tries=len(own),
            tickets=[name, *(other for other, _, last in failing if last >= last_answer)],
            is_its_own=last_answer > began and all(first < last_answer for _, first, _ in failing),
            others_can_try=bool(connection.scalar(select(ready | running))),
        )
