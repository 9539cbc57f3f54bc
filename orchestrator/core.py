"""The application object, which the command line, the web server and users' scripts all call."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from orchestrator.domain.errors import ConflictError, InputError
from orchestrator.domain.plan import Plan
from orchestrator.domain.secrets import Secrets
from orchestrator.domain.text import as_stored
from orchestrator.domain.ticket import State, Ticket
from orchestrator.domain.views import Enqueued, TicketRow, TicketView
from orchestrator.settings import Settings, load_settings
from orchestrator.store.backlog import Backlog
from orchestrator.store.database import Database
from orchestrator.store.deliveries import Deliveries
from orchestrator.store.effects import resolve_effect
from orchestrator.store.polls import Polls
from orchestrator.store.queries import Queries
from orchestrator.store.queue import Queue
from orchestrator.store.statistics import Statistics
from orchestrator.store.transitions import Transitions

if TYPE_CHECKING:
    from orchestrator.handover import Handover

AnyPath = str | os.PathLike[str]
CONFIRMED = "Done, as confirmed by a person."


class Orchestrator:
    """Enqueues tickets, looks at them and steers them. Workers do the work.

    `config` is the settings file. Only the methods are public; the attributes may change.
    """

    def __init__(self, config: AnyPath | Settings | None = None) -> None:
        settings = config if isinstance(config, Settings) else load_settings(config=config)
        if settings.temporal_address and not settings.database.startswith("postgres"):
            raise InputError(
                "Temporal hands tickets to workers on any machine, and a SQLite file is on one. "
                "Set ORCHESTRATOR_DATABASE_URL to PostgreSQL, or unset "
                "ORCHESTRATOR_TEMPORAL_ADDRESS."
            )
        self.settings = settings
        self.database = database = Database(settings.database)
        database.secrets = _known_secrets(settings)
        self.transitions = Transitions(notify=settings.webhook_url is not None)
        self.backlog = Backlog(
            database,
            self.transitions,
            fresh_retries=lambda ticket: settings.for_repo(settings.repo_of(ticket)).fresh_retries,
        )
        self.deliveries = Deliveries(database, self.transitions)
        self.queries = Queries(database)
        self.queue = Queue(
            database,
            self.transitions,
            lease_seconds=settings.lease_seconds,
            retry_base_seconds=settings.retry_base_seconds,
            max_crashes=settings.max_crashes,
            max_daily_usd=settings.max_daily_usd,
        )
        self.polls = Polls(database, settings.github_poll_seconds, settings.lease_seconds)
        self.statistics = Statistics(database, self.queue)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def enqueue(
        self,
        *sources: AnyPath | Ticket,
        repo: AnyPath | None = None,
        ticket_id: str | None = None,
        replace: bool = False,
        dry_run: bool = False,
        split: bool = False,
        prefix: str | None = None,
    ) -> list[Enqueued]:
        """Adds ticket files, folders, exports or URLs of issues: all, or none if one is wrong.

        What is passed over, such as other tools' keys and rows that are done, is logged once.
        """
        # Imported when used, so that commands that only look start fast.
        from orchestrator.forges import build_forges
        from orchestrator.intake.batch import Entry, plan_batch
        from orchestrator.intake.issues import ticket_from_url
        from orchestrator.intake.notes import Notes
        from orchestrator.intake.sources import read_drafts

        entries = [Entry(source) for source in sources if isinstance(source, Ticket)]
        named = [source for source in sources if not isinstance(source, Ticket)]
        urls = [n for n in named if isinstance(n, str) and n.startswith(("https://", "http://"))]
        if urls and (ticket_id or prefix):
            raise InputError(
                "An issue's ticket is named after the issue. Leave out --id and --prefix."
            )
        notes = Notes()
        if paths := [name for name in named if name not in urls]:
            entries += plan_batch(
                read_drafts(paths, ticket_id, split=split, notes=notes),
                self.settings,
                self.queries,
                notes,
                repo=None if repo is None else os.fspath(repo),
                prefix=prefix,
                replace=replace,
            )
        trackers = build_forges(self.settings).trackers if urls else {}
        entries += [Entry(ticket_from_url(url, self.settings, trackers)) for url in urls]
        tickets = [entry.ticket for entry in entries if not entry.is_kept]
        results = iter(self.backlog.add(tickets, replace=replace, dry_run=dry_run))
        notes.log()
        return [
            Enqueued(**dict(entry.ticket), result="unchanged" if entry.is_kept else next(results))
            for entry in entries
        ]

    def enqueue_plan(self, ticket_id: str) -> list[Enqueued]:
        """Enqueues the tickets that a plan proposes, as they are."""
        from orchestrator.intake.planned import planned_tickets

        return self.enqueue(*planned_tickets(*self._plan(ticket_id), self.settings))

    def write_plan(self, ticket_id: str, folder: AnyPath) -> list[Path]:
        """Writes the tickets that a plan proposes as files, to edit and then enqueue."""
        from orchestrator.intake.planned import write_plan

        return write_plan(*self._plan(ticket_id), Path(folder))

    def tickets(self, state: State | str | None = None, limit: int = 100) -> list[TicketRow]:
        """The newest first."""
        if state is not None and state not in tuple(State):
            raise InputError(f"{state!r} is no state. Give one of {', '.join(State)}.")
        return self.queries.tickets(State(state) if state else None, max(limit, 0))

    def show(self, ticket_id: str) -> TicketView:
        return self.queries.ticket(as_stored(ticket_id))

    def cancel(self, ticket_id: str) -> TicketView:
        """A running ticket stays `running` until its worker has stopped it."""
        self.backlog.cancel(as_stored(ticket_id))
        self.queue.rescue()  # a dead worker would never answer
        return self.show(ticket_id)

    def retry(
        self,
        ticket_id: str,
        *,
        add_usd: float = 0,
        message: str | None = None,
        fresh: bool = False,
        trust: bool = False,
        acceptance: str | Sequence[str] | None = None,
        setup: str | Sequence[str] | None = None,
        max_turns: int | None = None,
        max_usd: float | None = None,
        model: str | None = None,
        from_folder: AnyPath | None = None,
    ) -> TicketView:
        """Queues a stopped ticket again. It resumes where it was, with fresh run caps.

        On a delivered ticket, `message` or `from_folder` asks for a follow-up commit.
        """
        from orchestrator.intake.values import read_amendments

        if fresh and from_folder is not None:
            raise InputError("--fresh would drop the files that --from hands in. Give one of them.")
        amendments = read_amendments(
            acceptance=acceptance, setup=setup, max_turns=max_turns, max_usd=max_usd, model=model
        )
        edits = (
            None if from_folder is None else self._handover(ticket_id).take_back(Path(from_folder))
        )
        self.backlog.retry(
            as_stored(ticket_id),
            add_usd=add_usd,
            message=message,
            fresh=fresh,
            trust=trust,
            amendments=amendments,
            edits=edits,
        )
        return self.show(ticket_id)

    def tell(self, ticket_id: str, text: str) -> TicketView:
        """A queued or running ticket's agent hears it at its next turn."""
        self.backlog.tell(as_stored(ticket_id), text)
        return self.show(ticket_id)

    def land(self, *ticket_ids: str) -> list[TicketView]:
        """Approves delivered tickets, all or none. Workers then put them on their bases."""
        return [self.show(name) for name in self.deliveries.approve([*map(as_stored, ticket_ids)])]

    def land_all(self) -> list[TicketView]:
        """Approves every ticket that is ready or conflicting."""
        return [self.show(name) for name in self.deliveries.approve(None)]

    def dismiss(self, ticket_id: str) -> TicketView:
        """Turns delivered work down. Its branch stays."""
        self.deliveries.dismiss(as_stored(ticket_id))
        return self.show(ticket_id)

    def diff(self, ticket_id: str) -> str:
        """The change so far, in any state."""
        return self._handover(ticket_id).diff()

    def checkout(self, ticket_id: str, folder: AnyPath) -> None:
        """Makes a clone with the ticket's latest files, which `retry` can take back."""
        self._handover(ticket_id).check_out(Path(folder).absolute())

    def resolve(self, key: str, *, done: bool = True, result: str = CONFIRMED) -> TicketView | None:
        """Settles a side effect in doubt. Returns its ticket, if that is queued again for it."""
        ticket_id = resolve_effect(self.database, key, result if done else None)
        waits = ticket_id and self.show(ticket_id).state is State.NEEDS_HUMAN
        return self.retry(ticket_id) if ticket_id and waits else None

    def _plan(self, ticket_id: str) -> tuple[Ticket, Plan]:
        if (shown := self.show(ticket_id)).plan is None:
            raise ConflictError(
                f"{shown.id} is a {shown.kind} that is {shown.state}, so it has no plan. Only a "
                "ticket with `kind: plan` that has succeeded has one."
            )
        return Ticket(**self.queries.record(shown.id).spec), shown.plan

    def _handover(self, ticket_id: str) -> "Handover":
        from orchestrator.handover import Handover

        return Handover(self.settings, self.database, self.queries.record(as_stored(ticket_id)))


def _known_secrets(settings: Settings) -> Secrets:
    names = (
        "api_token",
        "github_token",
        "github_webhook_secret",
        "temporal_api_key",
        "webhook_url",
    )
    secret_settings = {name: getattr(settings, name) for name in names}
    return Secrets.found_in({**os.environ, "database": settings.database}, secret_settings)
