"""The one way in which a ticket changes state, with everything that must change with it."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any
from urllib.parse import quote
from uuid import uuid4

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python
from sqlalchemy import Connection, Row, delete, select, update

from orchestrator.domain.cause import Cause
from orchestrator.domain.delivery import Delivery, Standing
from orchestrator.domain.errors import NotFoundError
from orchestrator.domain.events import Note, StateChanged
from orchestrator.domain.jobs import AgentJob, Purpose
from orchestrator.domain.notice import Notice, news_of
from orchestrator.domain.progress import Progress
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import BRANCH_PREFIX, UNSANDBOXED, Kind, State, slug
from orchestrator.domain.views import NOT_DELIVERED, ProofView
from orchestrator.store.records.events import record
from orchestrator.store.records.messages import drop_unheard
from orchestrator.store.records.outbox import add_notification
from orchestrator.store.records.polls import poll_soon
from orchestrator.store.sql.clock import NOW, iso_time
from orchestrator.store.sql.database import serialise
from orchestrator.store.sql.tables import dependencies, diffs, links, tickets

TicketRecord = Row[Any]
WAITS = StateChanged(State.QUEUED, "Waits for a worker.")
CANCELLED = StateChanged(State.CANCELLED, "Cancelled on request.", Cause.CANCELLED)
_CANCELLED_IN_MID_PUSH = StateChanged(
    State.QUEUED,
    "It was cancelled in the middle of a push. A worker finds out if that got through.",
)
_STILL_CONFLICTS = Standing(
    "Its landing was cancelled, and it conflicts with the base. To have that repaired, land it.",
    Delivery.CONFLICTING,
)
_PROGRESS = TypeAdapter(Progress)
load_progress = _PROGRESS.validate_python
dump_progress = partial(_PROGRESS.dump_python, mode="json")


def not_found(ticket_id: str) -> NotFoundError:
    missing = f"There is no ticket {ticket_id!r}."
    return NotFoundError(f"{missing} `orchestrator list` shows the ids.", on_page=missing)


def standing_of(ticket: TicketRecord) -> Standing:
    """Returns a succeeded ticket's standing, or the one that it had before its current job."""
    job = load_progress(ticket.progress).job
    delivery = Delivery(ticket.delivery) if ticket.delivery else None
    return (job and job.previous) or Standing(ticket.reason, delivery)


def update_ticket(connection: Connection, ticket_id: str, **values: Any) -> None:
    connection.execute(update(tickets).filter_by(id=ticket_id).values(values))


def set_standing(
    connection: Connection, ticket: TicketRecord, standing: Standing, **values: Any
) -> None:
    """Changes the reason and delivery state of a succeeded ticket, which must be locked."""
    reason = connection.info["secrets"].redact(storable(standing.reason))
    values |= {"delivery": standing.delivery, "reason": reason, "revision": tickets.c.revision + 1}
    update_ticket(connection, ticket.id, **values)
    record(connection, ticket.id, Note(reason))


def lock_dependencies(connection: Connection) -> None:
    """Take this before any ticket's lock, to change dependencies or whether a ticket succeeded.

    Row locks alone would let a success count down a dependency that was just removed.
    """
    serialise(connection, "dependencies")


def lock_ticket(connection: Connection, ticket_id: str) -> TicketRecord:
    locked = select(tickets).filter_by(id=ticket_id).with_for_update(key_share=True)
    if (ticket := connection.execute(locked).first()) is None:
        raise not_found(ticket_id)
    return ticket


@dataclass(frozen=True)
class Transitions:
    channels: tuple[str | None, ...] = ()
    """The channels that are notified when a ticket ends. None stands for the webhook."""
    with_next_step: Callable[[str, Cause | None], str] = lambda reason, cause: reason
    """Adds what to do about the cause to the reason that the webhook gets."""
    read_proof: Callable[[Connection, str], ProofView] = lambda connection, name: NOT_DELIVERED
    word_proof: Callable[[ProofView], str] = lambda proof: ""

    def cancel(self, connection: Connection, ticket: TicketRecord) -> None:
        """A ticket that had succeeded goes back to its standing. Call `lock_dependencies` first."""
        progress = load_progress(ticket.progress)
        previous, landing = progress.job and progress.job.previous, progress.landing
        if landing and landing.is_pushing:
            delivery = ticket.delivery if landing.purpose is Purpose.UPDATE else Delivery.LANDING
            values = {"cancel_requested": True, "delivery": delivery}
            self.move(connection, ticket, _CANCELLED_IN_MID_PUSH, **values)
        elif previous:
            has_conflicts = landing and progress.conflicts and previous.delivery is Delivery.READY
            standing = _STILL_CONFLICTS if has_conflicts else previous
            self.come_to_rest(connection, ticket, standing, _without_job(connection, ticket))
        else:
            self.move(connection, ticket, CANCELLED)

    def come_to_rest(
        self,
        connection: Connection,
        ticket: TicketRecord,
        standing: Standing,
        progress: Progress | None = None,
        **values: Any,
    ) -> None:
        """Ends a locked ticket's job, if it has one, and leaves it `succeeded`."""
        if progress is None:
            progress = _without_job(connection, ticket)
        values["progress"] = dump_progress(progress)
        if ticket.delivered or ticket.answer or ticket.cancel_requested:
            connection.execute(delete(diffs).filter_by(ticket_id=ticket.id))
            drop_unheard(connection, ticket.id)
        if ticket.state == State.SUCCEEDED:
            set_standing(connection, ticket, standing, **values)
        else:
            change = StateChanged(State.SUCCEEDED, standing.reason)
            self.move(connection, ticket, change, delivery=standing.delivery, **values)

    def requeue(
        self,
        connection: Connection,
        ticket: TicketRecord,
        progress: Progress,
        change: StateChanged = WAITS,
        **values: Any,
    ) -> None:
        """Moves a ticket for a new try that a person asked for. Crashes and backoffs are reset."""
        values |= {"progress": dump_progress(progress), "crashes": 0, "backoffs": 0}
        self.move(connection, ticket, change, **values)

    def move(
        self, connection: Connection, ticket: TicketRecord, change: StateChanged, **values: Any
    ) -> None:
        """Take a locked ticket to any state but running, which only a claim enters."""
        state, cause = State(change.state), change.cause
        reason = connection.info["secrets"].redact(storable(change.reason))
        row: dict[str, Any] = {"state": state, "reason": reason, "cause": cause, "updated_at": NOW}
        row |= {"lease_owner": None, "lease_expires": None, "not_before": None, "failure": None}
        stored = values.get("progress", ticket.progress)
        # In the middle of a push, a cancel stays pending until a worker has seen the result.
        row["cancel_requested"] = ticket.cancel_requested and load_progress(stored).is_pushing
        if not state.is_active:
            row["revision"] = tickets.c.revision + 1
            if ticket.delivery == Delivery.LANDING:  # An approval ends with its landing.
                landing = load_progress(stored).landing
                is_revert = landing and landing.purpose is Purpose.REVERT
                row["delivery"] = Delivery.MERGED if is_revert else Delivery.READY
        row |= values
        update_ticket(connection, ticket.id, **row)
        event = record(connection, ticket.id, replace(change, reason=reason))

        if blockers := (ticket.state == State.SUCCEEDED) - (state is State.SUCCEEDED):
            dependents = select(dependencies.c.ticket_id).filter_by(needs=ticket.id)
            theirs = update(tickets).where(tickets.c.id.in_(dependents))
            connection.execute(theirs.values(blockers=tickets.c.blockers + blockers))

        if forge := ticket.spec.get("forge"):
            poll_soon(connection, forge)

        if state.is_active or not self.channels:
            return
        key = f"notify:{slug(ticket.id)}:{ticket.uid[:8]}:{state}:{event.id}"
        delivery = row.get("delivery", ticket.delivery)
        proof = self.read_proof(connection, ticket.id)
        if None in self.channels:
            payload = {
                "event": f"ticket.{state}",
                "id": ticket.id,
                "title": ticket.title,
                "state": state,
                "reason": self.with_next_step(reason, cause),
                "cost_usd": round(ticket.cost_usd, 6),
                "branch": BRANCH_PREFIX + slug(ticket.id) if ticket.delivered else None,
                "commit": ticket.delivered,
                "delivery": delivery,
                **to_jsonable_python(proof._asdict()),
                "sandboxed": ticket.sandboxed,
                "at": iso_time(event.at),
            }
            add_notification(connection, None, key, payload)
        news = news_of(state, Kind(ticket.kind), delivery, has_commit=bool(ticket.delivered))
        # A success is announced only for new work, not for a person's decision or a landing's end.
        is_new_work = ticket.state == State.RUNNING and not ticket.cancel_requested
        is_new_work = is_new_work and not load_progress(ticket.progress).landing
        if news and any(self.channels) and (is_new_work or state is not State.SUCCEEDED):
            text = values.get("answer") if ticket.kind != Kind.PLAN else None
            if state is State.SUCCEEDED and proof.proof:
                text = f"{reason} {self.word_proof(proof)}"
            notice = _notice(connection, ticket, state, news, text or reason)
            self._tell_people(connection, key, notice)

    def announce_pause(self, connection: Connection, reason: str) -> None:
        """Notifies people of a pause that no person asked for."""
        text = f"No ticket starts: {storable(reason)}"
        notice = Notice("The queue is paused", text, is_trouble=True)
        self._tell_people(connection, f"notify:paused:{uuid4().hex}", notice)

    def _tell_people(self, connection: Connection, key: str, notice: Notice) -> None:
        payload = connection.info["secrets"].redact(asdict(notice))
        for channel in filter(None, self.channels):
            add_notification(connection, channel, key, payload)


def _without_job(connection: Connection, ticket: TicketRecord) -> Progress:
    """Drops the unfinished job, and tells people if an agent had begun on it after a success."""
    progress = load_progress(ticket.progress)
    if isinstance(job := progress.job, AgentJob) and job.start and job.previous:
        record(connection, ticket.id, Note(f"The unfinished {job.kind} is dropped."))
    return progress.cancelled()


def _notice(
    connection: Connection, ticket: TicketRecord, state: State, news: str, text: str
) -> Notice:
    """A success links to its open pull request, and trouble to the page where people can act."""
    is_trouble = state is not State.SUCCEEDED
    open_pull = select(links.c.pull_url).filter_by(ticket_id=ticket.id, pull_state="open")
    pull_url = None if is_trouble else connection.scalar(open_pull)
    link = pull_url or f"/tickets/{quote(ticket.id, safe='')}"
    name = f"{ticket.id} ({UNSANDBOXED})" if ticket.sandboxed is False else ticket.id
    return Notice(f"{news}: {ticket.title}", f"Ticket {name}: {text}", link, is_trouble)
