"""What people do to the queue: add, cancel, tell, retry and pause."""

import math
import uuid
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Table, delete, insert, select, update

from orchestrator.domain.caps import has_reached
from orchestrator.domain.checkpoint import Edits
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.errors import ConflictError, InputError
from orchestrator.domain.events import StateChanged
from orchestrator.domain.failure import Failure
from orchestrator.domain.money import usd
from orchestrator.domain.progress import Progress
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import Kind, State, Ticket
from orchestrator.domain.trace import Category
from orchestrator.domain.views import Added
from orchestrator.store.attachments import add_attachments
from orchestrator.store.baselines import forget_baseline
from orchestrator.store.batching import send
from orchestrator.store.bulk import among, given_rows
from orchestrator.store.checkpoints import put_checkpoint
from orchestrator.store.clock import NOW
from orchestrator.store.database import Database
from orchestrator.store.deliveries import APPROVED, base_is_busy, set_delivery
from orchestrator.store.dependencies import add_dependencies
from orchestrator.store.events import record_for_each
from orchestrator.store.links import has_open_pull, link_tickets, reset_links
from orchestrator.store.messages import add_message
from orchestrator.store.sessions import review_key
from orchestrator.store.tables import (
    attachments,
    checkpoints,
    control,
    dependencies,
    diffs,
    messages,
    sessions,
    tickets,
)
from orchestrator.store.transitions import (
    WITHDRAWN,
    TicketRecord,
    Transitions,
    dump_progress,
    load_progress,
    lock_dependencies,
    lock_ticket,
)

_MAX_MESSAGE = 100_000
_WAITS = StateChanged(State.QUEUED, "Waits for a worker.")
_FIND = select(tickets.c.id, tickets.c.spec, tickets.c.repo).where(among(tickets.c.id))
_LOCK_STOPPED = (
    select(tickets)
    .where(among(tickets.c.id), tickets.c.state != State.RUNNING)
    .with_for_update(key_share=True)
)
_INSERT = insert(tickets).from_select(
    *given_rows(
        tickets,
        *("id", "uid", "spec", "title", "repo", "priority", "kind", "cap_usd"),
        state=State.QUEUED,
        reason=_WAITS.reason,
        progress={},
        created_at=NOW,
        updated_at=NOW,
    )
)


class Backlog:
    def __init__(
        self,
        database: Database,
        transitions: Transitions,
        *,
        fresh_retries: Callable[[Ticket], bool] = lambda ticket: True,
    ) -> None:
        self._database = database
        self._transitions = transitions
        self._fresh_retries = fresh_retries

    def add(
        self, batch: Sequence[Ticket], *, replace: bool = False, dry_run: bool = False
    ) -> list[Added]:
        """Queue all of the tickets or none."""
        distinct = _by_id(batch)
        # Before the transaction, which may not stand idle for long.
        rows = {name: _row(ticket) for name, ticket in distinct.items()}
        with self._database.write() as connection:
            lock_dependencies(connection)
            # No row lock yet: locking running tickets can deadlock with a heartbeat.
            stored = {row.id: row for row in send(connection, _FIND, {"ids": distinct})()}
            new = {name: ticket for name, ticket in distinct.items() if name not in stored}
            old = {name: ticket for name, ticket in distinct.items() if name in stored}
            if not replace:
                for name, ticket in old.items():
                    _refuse_if_different(ticket, stored[name])
            elif old:
                self._replace(connection, old, rows)
            if new:
                added = [rows[n] | {"id": n, "cap_usd": t.max_ticket_usd} for n, t in new.items()]
                send(connection, _INSERT, {"rows": added})
                record_for_each(connection, list(new), _WAITS)
            changed = distinct if replace else new
            add_dependencies(connection, changed)
            add_attachments(connection, changed.values())
            link_tickets(connection, list(changed.values()))
            if dry_run:
                connection.rollback()
                connection.info["events"].clear()
        again: Added = "replaced" if replace else "unchanged"
        return ["queued" if new.pop(storable(ticket.id), None) else again for ticket in batch]

    def cancel(self, ticket_id: str) -> None:
        """End a ticket that is not running, or ask the worker of one that is."""
        with self._database.write() as connection:
            lock_dependencies(connection)
            ticket = lock_ticket(connection, ticket_id)
            if ticket.state == State.RUNNING:
                connection.execute(
                    update(tickets).where(tickets.c.id == ticket_id).values(cancel_requested=True)
                )
            elif ticket.state == State.SUCCEEDED and ticket.delivery != Delivery.LANDING:
                raise ConflictError(f"{ticket_id} has succeeded; there is nothing to cancel.")
            elif ticket.state == State.SUCCEEDED and not load_progress(ticket.progress).landing:
                set_delivery(connection, ticket, Delivery.READY, WITHDRAWN)
            elif ticket.state != State.CANCELLED:
                self._transitions.cancel(connection, ticket)

    def tell(self, ticket_id: str, text: str) -> None:
        if not text.strip() or len(text) > _MAX_MESSAGE:
            raise InputError(f"Give a message of 1 to {_MAX_MESSAGE:,} characters.")
        with self._database.write() as connection:
            ticket = lock_ticket(connection, ticket_id)
            if not State(ticket.state).is_active:
                raise ConflictError(
                    f"{ticket_id} is {ticket.state}, so no agent listens. Use `retry --message`."
                )
            progress = load_progress(ticket.progress)
            if progress.landing and progress.verdict:
                raise ConflictError(
                    f"{ticket_id} is being landed, with no agent. Cancel that, then use "
                    "`retry --message`."
                )
            add_message(connection, ticket_id, text)

    def retry(
        self,
        ticket_id: str,
        *,
        add_usd: float = 0,
        message: str | None = None,
        fresh: bool = False,
        trust: bool = False,
        amendments: Mapping[str, object] = {},
        edits: Edits | None = None,
    ) -> None:
        """`amendments` replace fields of the ticket."""
        if not 0 <= add_usd < math.inf:
            raise InputError(f"--add-usd is {add_usd}; it must be a finite amount, 0 or more.")
        with self._database.write() as connection:
            lock_dependencies(connection)
            ticket = lock_ticket(connection, ticket_id)
            _refuse_retry(ticket, asks_for_more=bool(message or edits) and not fresh)
            old, stopped = Ticket(**ticket.spec), load_progress(ticket.progress)
            spec = Ticket.model_validate({**ticket.spec, **amendments})
            failure = Failure.model_validate(ticket.failure) if ticket.failure else None
            category = failure.category if failure and failure.is_firm else None
            if trust and category is not Category.TOOL_RESULT_POISONING:
                raise ConflictError(
                    f"{ticket.id} is not suspected of poisoning. Leave out --trust."
                )
            if stopped.red_base:
                forget_baseline(connection, stopped.red_base)  # the machine may be what was mended
            if edits:
                stopped = _take_edits(connection, ticket, edits)
            elif ticket.state == State.SUCCEEDED:
                stopped, message = stopped.following_up(message and storable(message)), None
            elif (spec.acceptance, spec.setup) != (old.acceptance, old.setup):
                stopped = stopped.commands_amended()
            progress, drops_files, drops_session = stopped.retried(
                message=message and storable(message),
                fresh=fresh,
                trust=trust,
                failure=category if self._fresh_retries(spec) and not edits else None,
                delivered=ticket.delivered,
                has_open_pull=has_open_pull(connection, ticket.id),
            )
            if drops_session:
                _forget(connection, [ticket.id], files_too=drops_files)
            cap_usd = ticket.cap_usd + add_usd
            if progress.verdict is None and has_reached(ticket.cost_usd, cap_usd):
                raise ConflictError(
                    f"{ticket_id} has spent {usd(ticket.cost_usd)}, and its cap would be "
                    f"{usd(cap_usd)}. Raise the cap above that with --add-usd."
                )
            values: dict[str, Any] = {"cap_usd": cap_usd, "spec": spec.model_dump(mode="json")}
            if progress.landing and progress.landing.merges:
                values["delivery"] = Delivery.LANDING
            elif ticket.delivery == Delivery.LANDING:
                values["delivery"] = Delivery.READY  # the approval was of the work as it was
            waits = values.get("delivery") is Delivery.LANDING and base_is_busy(connection, ticket)
            change = StateChanged(State.SUCCEEDED, APPROVED) if waits else _WAITS
            self._requeue(connection, ticket, progress, change, **values)

    def set_paused(self, reason: str | None) -> None:
        """Running tickets go on, but no other starts until the reason is taken away."""
        with self._database.write() as connection:
            pause = {"paused_reason": reason, "paused_until": None, "hold_until": 0}
            connection.execute(update(control).values(pause))

    def _replace(
        self,
        connection: Connection,
        batch: Mapping[str, Ticket],
        rows: Mapping[str, dict[str, Any]],
    ) -> None:
        # All before the first move, which takes locks that others take after a ticket's.
        stopped = {row.id: row for row in send(connection, _LOCK_STOPPED, {"ids": batch})()}
        if running := [name for name in batch if name not in stopped]:
            raise ConflictError(f"{running[0]} is running. Cancel it before you replace it.")
        _forget(connection, batch, files_too=True)
        _delete_rows(connection, batch, attachments, dependencies, messages)
        for name, ticket in batch.items():
            stored = stopped[name]
            has_branch = stored.spec["repo"] == ticket.repo and ticket.kind is Kind.CHANGE
            self._requeue(
                connection,
                stored,
                load_progress(stored.progress).started_over(),
                # What the old ticket spent stays on the books, and does not count against the new.
                cap_usd=stored.cost_usd + ticket.max_ticket_usd,
                delivered=stored.delivered if has_branch else None,
                delivery=None,
                answer=None,
                blockers=0,
                **rows[name],
            )
        reset_links(connection, list(batch.values()))

    def _requeue(
        self,
        connection: Connection,
        ticket: TicketRecord,
        progress: Progress,
        change: StateChanged = _WAITS,
        **values: Any,
    ) -> None:
        values |= {"progress": dump_progress(progress), "crashes": 0, "backoffs": 0}
        self._transitions.move(connection, ticket, change, **values)


def _refuse_retry(ticket: TicketRecord, *, asks_for_more: bool) -> None:
    if ticket.state == State.RUNNING:
        raise ConflictError(f"{ticket.id} is running. Use `tell`, wait for it, or cancel it first.")
    if ticket.delivery == Delivery.MERGED:
        raise ConflictError(f"{ticket.id} has been merged. For more, enqueue a new ticket.")
    if ticket.state == State.SUCCEEDED and not asks_for_more:
        raise ConflictError(
            f"{ticket.id} has succeeded. For a follow-up give --message or --from. To have it "
            "done again, enqueue it with --replace."
        )


def _take_edits(connection: Connection, ticket: TicketRecord, edits: Edits) -> Progress:
    if load_progress(ticket.progress) != edits.made_at:
        raise ConflictError(f"{ticket.id} has just moved on. Look at it, and try again.")
    put_checkpoint(connection, ticket.id, edits.checkpoint)
    return edits.progress


def _by_id(batch: Sequence[Ticket]) -> dict[str, Ticket]:
    first: dict[str, Ticket] = {}
    for ticket in batch:
        if first.setdefault(storable(ticket.id), ticket) != ticket:
            raise ConflictError(
                f"Two different tickets in this call have the id {ticket.id!r}. "
                "Give one of them another `id`."
            )
    return first


def _row(ticket: Ticket) -> dict[str, Any]:
    return {
        "uid": uuid.uuid4().hex,
        "spec": ticket.model_dump(mode="json"),
        "title": ticket.title,
        "repo": ticket.repo,
        "priority": ticket.priority,
        "kind": ticket.kind,
    }


def _refuse_if_different(ticket: Ticket, stored: TicketRecord) -> None:
    same_repo = stored.spec["repo"] == ticket.repo
    if not same_repo or stored.spec["fingerprint"] != ticket.fingerprint:
        raise ConflictError(
            f"A ticket {ticket.id!r} exists, with "
            f"{'other content' if same_repo else 'the repository ' + stored.repo}. "
            "Give this one another name with --id, or overwrite that one with --replace."
        )


def _forget(connection: Connection, ticket_ids: Collection[str], *, files_too: bool) -> None:
    _delete_rows(connection, [*ticket_ids, *map(review_key, ticket_ids)], sessions)
    if files_too:
        _delete_rows(connection, ticket_ids, checkpoints, diffs)


def _delete_rows(connection: Connection, ticket_ids: Collection[str], *tables: Table) -> None:
    for table in tables:
        connection.execute(delete(table).where(among(table.c.ticket_id)), {"ids": ticket_ids})
