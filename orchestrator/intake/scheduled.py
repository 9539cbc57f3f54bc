"""The ticket that a schedule enqueues."""

from orchestrator.domain.errors import InputError
from orchestrator.domain.ticket import Ticket
from orchestrator.intake.drafts import read_drafts
from orchestrator.intake.resolve import resolve
from orchestrator.settings import Settings
from orchestrator.settings.model import Schedule


def scheduled_ticket(schedule: Schedule, settings: Settings) -> Ticket:
    """From the file as it is now."""
    file = settings.folder / schedule.ticket
    drafts = read_drafts([file])
    if len(drafts) != 1:
        raise InputError(f"{file} holds {len(drafts)} open tickets. A schedule needs exactly one.")
    (ticket,) = resolve(drafts, settings)
    return ticket.model_copy(update={"is_scheduled": True})
