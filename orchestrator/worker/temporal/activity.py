"""The one activity: claim the ticket, and heartbeat while the ordinary attempt runs."""

import asyncio
from contextlib import suppress
from datetime import timedelta

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from orchestrator.domain.errors import ConflictError, DatabaseUnavailableError
from orchestrator.worker.attempts import Attempts
from orchestrator.worker.temporal.workflow import ACTIVITY

_TICK_SECONDS = 0.1
_SHORTEST_WAIT_SECONDS = 0.5
# Waits are capped, since a person may `retry` a ticket in the middle of a long backoff, and
# Temporal would not know.
_LONGEST_WAIT_SECONDS = 30


class AttemptActivity:
    def __init__(self, attempts: Attempts) -> None:
        self._attempts = attempts

    @activity.defn(name=ACTIVITY)
    async def run(self, ticket_id: str) -> None:
        try:
            await self._attempt(ticket_id)
            wait = await asyncio.to_thread(self._attempts.app.queue.seconds_until_ready, ticket_id)
        except DatabaseUnavailableError:
            wait = 0
        except Exception as error:
            # Only the error's type is passed on, since its message could hold anything and would be
            # kept in Temporal's history.
            activity.logger.exception("The attempt at %s broke", ticket_id)
            raise ApplicationError(type(error).__name__) from None
        if wait is not None:
            seconds = min(max(wait, _SHORTEST_WAIT_SECONDS), _LONGEST_WAIT_SECONDS)
            raise ApplicationError(
                "The ticket is not finished.",
                next_retry_delay=timedelta(seconds=seconds),
                category=ApplicationErrorCategory.BENIGN,
            )

    async def _attempt(self, ticket_id: str) -> None:
        if activity.info().attempt > 1:
            await asyncio.to_thread(self._attempts.app.queue.rescue)
        lease = await asyncio.to_thread(self._attempts.start_next, ticket_id)
        try:
            while lease and lease in self._attempts:
                activity.heartbeat()
                await asyncio.sleep(_TICK_SECONDS)
        except asyncio.CancelledError:
            # If Temporal has merely lost track of us, the attempt goes on under its lease.
            details = activity.cancellation_details()
            if details and details.cancel_requested:
                with suppress(ConflictError):
                    await asyncio.to_thread(self._attempts.app.cancel, ticket_id)
            raise
