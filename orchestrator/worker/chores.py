"""Enqueues the tickets of `[[schedules]]`.

A ticket's id names the time that was due. So workers that race, and one that died half-way, all
come to the same ticket.
"""

import logging
import threading
from datetime import UTC, datetime

from orchestrator.core import Orchestrator, acting_as
from orchestrator.domain.actor import Actor
from orchestrator.domain.errors import ConflictError, InputError
from orchestrator.domain.ticket import MAX_ID_LENGTH
from orchestrator.intake.batch import read_ticket
from orchestrator.settings.model import Schedule
from orchestrator.store.records.schedules import ScheduleLog
from orchestrator.worker.complaints import Complaints

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, app: Orchestrator) -> None:
        self._app, self._lock, self._complaints = app, threading.Lock(), Complaints()

    def enqueue_due(self) -> None:
        with self._lock:
            for schedule in self._app.settings.schedules:
                try:
                    self._serve(schedule)
                    self._complaints.note(schedule, None)
                except InputError as error:
                    trouble = f"A scheduled ticket is due, but cannot be enqueued: {error}"
                    self._complaints.note(schedule, trouble)

    def _serve(self, schedule: Schedule) -> None:
        file, settings = schedule.ticket, self._app.settings
        record = ScheduleLog(self._app.database, str(file), f"{schedule.cron} {schedule.timezone}")
        served = record.read()
        due = schedule.next_after(datetime.fromtimestamp(int(served.until), UTC))
        if due is None or due.timestamp() > served.now:
            return
        if served.unfinished:
            why = f"{served.unfinished} is unfinished. Finish or cancel that one."
            log.warning("The scheduled ticket %s is passed over this time: %s", file, why)
            record.advance(served)
            return
        ticket = read_ticket(settings.folder / file, settings, self._app.queries)
        stamp = f"-{due.astimezone(UTC):%Y%m%d-%H%M}"
        files = dict.fromkeys(s.ticket for s in settings.schedules if s.ticket.stem == ticket.id)
        if len(files) > 1 and file in files:
            stamp = f"-{list(files).index(file) + 1}{stamp}"
        ticket_id = ticket.id[: MAX_ID_LENGTH - len(stamp)] + stamp
        ticket = ticket.model_copy(update={"id": ticket_id, "is_scheduled": True})
        try:
            acting_as(self._app, Actor("a schedule")).enqueue(ticket)
        except ConflictError:
            why = f"{ticket_id} exists, from another copy of it or a file with the same id."
            log.warning("%s is passed over: %s", file, why)
        record.advance(served, ticket_id)
