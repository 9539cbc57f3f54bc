"""The ticket that a schedule enqueues."""

from orchestrator.domain.errors import InputError
from orchestrator.domain.ticket import Ticket
from orchestrator.intake.notes import Notes
from orchestrator.intake.resolve import resolve
from orchestrator.intake.sources import read_drafts
from orchestrator.settings import Settings
from orchestrator.settings.model import Schedule


def scheduled_ticket(schedule: Schedule, settings: Settings) -> Ticket:
    """From the file as it is now."""
    file = settings.folder / schedule.ticket
    notes = Notes()
    drafts = [d for d in read_drafts([file], notes=notes) if d.listing.status != "done"]
    notes.log()
    if len(drafts) != 1:
        raise InputError(f"{file} holds {len(drafts)} open tickets. A schedule needs exactly one.")
    (ticket,) = resolve(drafts, settings)
    return ticket.model_copy(update={"is_scheduled": True})
