"""Runs a Temporal worker beside the orchestrator's, and starts workflows for ready tickets.

Enqueueing only writes to the database, so it needs no Temporal and can lose nothing to it.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from temporalio.client import Client
from temporalio.exceptions import WorkflowAlreadyStartedError
from temporalio.runtime import Runtime, TelemetryConfig
from temporalio.service import RPCError, TLSConfig
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from orchestrator.domain.errors import DatabaseUnavailableError, InputError
from orchestrator.domain.text import one_line
from orchestrator.settings import Settings
from orchestrator.worker.attempts import Attempts
from orchestrator.worker.temporal.workflow import AttemptActivity, TicketWorkflow

log = logging.getLogger(__name__)
_TICK_SECONDS = 0.05
_RECONNECT_SECONDS = 1
_RPC_TIMEOUT = timedelta(seconds=3)
_EXIT_SECONDS = 2
# A workflow that was started this recently is taken to be on its way to a free slot.
_ON_ITS_WAY_SECONDS = 2
# Extra tickets are read, since some have a workflow already: another worker's, or one in a backoff.
_LOOK_AHEAD = 50


class TemporalDispatcher:
    def __init__(self, settings: Settings) -> None:
        """Keeps the settings for good, since all that it reads of them need a restart to change."""
        self._settings, self._tls = settings, _tls(settings)
        self._wanted, self._stopped = threading.Event(), threading.Event()
        self._started: dict[str, float] = {}
        self._is_down = False

    @contextmanager
    def serving(self, attempts: Attempts) -> Iterator[None]:
        thread = threading.Thread(target=lambda: asyncio.run(self._serve(attempts)), daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopped.set()
            thread.join(_EXIT_SECONDS)

    def hand_out(self) -> None:
        """Gets ready tickets started. The worker calls it often, and whenever an attempt ends."""
        self._wanted.set()

    async def _serve(self, attempts: Attempts) -> None:
        runtime = Runtime(telemetry=TelemetryConfig(logging=None))
        while not self._stopped.is_set():
            try:
                await self._serve_connected(attempts, runtime)
            except Exception as error:
                self._report_down(error)
                await asyncio.sleep(_RECONNECT_SECONDS)

    async def _serve_connected(self, attempts: Attempts, runtime: Runtime) -> None:
        settings = self._settings
        client = await Client.connect(
            str(settings.temporal_address),
            namespace=settings.temporal_namespace,
            api_key=settings.temporal_api_key,
            tls=self._tls,
            identity=attempts.worker_id,
            runtime=runtime,
        )
        async with Worker(
            client,
            task_queue=settings.temporal_task_queue,
            workflows=[TicketWorkflow],
            activities=[AttemptActivity(attempts).run],
            workflow_runner=UnsandboxedWorkflowRunner(),
            max_concurrent_activities=settings.concurrency,
            # With a cache, a workflow would wait for this worker even after it has died.
            max_cached_workflows=0,
            max_heartbeat_throttle_interval=timedelta(seconds=1),
            graceful_shutdown_timeout=timedelta(seconds=0.5),
        ):
            while not self._stopped.is_set():
                if self._wanted.is_set():
                    self._wanted.clear()
                    try:
                        with suppress(DatabaseUnavailableError):
                            await self._start_workflows(client, attempts)
                    except RPCError as error:
                        self._report_down(error)
                await asyncio.sleep(_TICK_SECONDS)

    async def _start_workflows(self, client: Client, attempts: Attempts) -> None:
        """Only free slots are filled, so the database decides on priorities and pauses."""
        room, queue = attempts.room, attempts.app.queue
        ready = await asyncio.to_thread(queue.ready, room + _LOOK_AHEAD) if room else {}
        now = time.monotonic()
        recent = {uid: at for uid, at in self._started.items() if now - at < _ON_ITS_WAY_SECONDS}
        self._started = {uid: at for uid, at in recent.items() if uid in ready}
        for uid, ticket_id in ready.items():
            if len(self._started) >= room:
                break
            if uid not in self._started:
                with suppress(WorkflowAlreadyStartedError):
                    await client.start_workflow(
                        TicketWorkflow.run,
                        args=[ticket_id, self._settings.lease_seconds],
                        id=f"ticket-{uid}",
                        task_queue=self._settings.temporal_task_queue,
                        rpc_timeout=_RPC_TIMEOUT,
                    )
                    self._started[uid] = time.monotonic()
                self._is_down = False

    def _report_down(self, error: Exception) -> None:
        if not self._is_down:
            log.warning(
                "Temporal at %s cannot be used (%s). Tickets wait, and the worker keeps trying.",
                self._settings.temporal_address,
                one_line(str(error), 300),
            )
        self._is_down = True


def _tls(settings: Settings) -> TLSConfig | bool:
    def read(path: Path | None) -> bytes | None:
        try:
            return (settings.folder / path).read_bytes() if path else None
        except OSError as error:
            raise InputError(
                f"{path} cannot be read: {error.strerror}. Correct the path in temporal_ca_file, "
                "temporal_cert_file or temporal_key_file."
            ) from None

    config = TLSConfig(
        server_root_ca_cert=read(settings.temporal_ca_file),
        client_cert=read(settings.temporal_cert_file),
        client_private_key=read(settings.temporal_key_file),
    )
    if (config.client_cert is None) != (config.client_private_key is None):
        raise InputError("Set both temporal_cert_file and temporal_key_file, or neither.")
    if config.server_root_ca_cert or config.client_cert:
        return config
    return settings.temporal_tls or settings.temporal_api_key is not None
