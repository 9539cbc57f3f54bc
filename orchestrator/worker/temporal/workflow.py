"""One workflow for each ticket.

A new step here would strand the workflows in flight, so it stays one activity, which Temporal
retries until the ticket needs no worker. Nothing but the ticket's id enters its history.
"""

import asyncio
from contextlib import suppress
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from orchestrator.domain.errors import ConflictError, DatabaseUnavailableError
from orchestrator.worker.attempts import Attempts

ACTIVITY = "attempt"
_TICK_SECONDS = 0.1
_SHORTEST_WAIT_SECONDS = 0.5
# Waits are capped, since Temporal would not know of a `retry` in the middle of a long backoff.
_LONGEST_WAIT_SECONDS = 30


@workflow.defn(name="ticket")
class TicketWorkflow:
    @workflow.run
    async def run(self, ticket_id: str, lease_seconds: float) -> None:
        await workflow.execute_activity(
            ACTIVITY,
            ticket_id,
            # This timeout is very long, since the attempt has watchdogs of its own.
            start_to_close_timeout=timedelta(days=30),
            heartbeat_timeout=timedelta(seconds=lease_seconds),
            retry_policy=RetryPolicy(maximum_interval=timedelta(seconds=2)),
            cancellation_type=workflow.ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
        )


class AttemptActivity:
    """Claims the ticket, and heartbeats while the ordinary attempt runs."""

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
            # Only the type is passed on, since Temporal would keep a message and any secret in it.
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
