"""One workflow for each ticket.

A new step here would strand the workflows in flight, so it stays one activity, which Temporal
retries until the ticket needs no worker. Nothing but the ticket's id enters its history.
"""

from datetime import timedelta

from temporalio import workflow
from temporalio.common import RetryPolicy

ACTIVITY = "attempt"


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
