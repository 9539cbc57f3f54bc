"""Builds a worker. It is apart from the service, since its parts are slow to import."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from orchestrator.app.context import build_context
from orchestrator.app.forges import build_forges, build_tracker
from orchestrator.app.telemetry import exporting
from orchestrator.domain.errors import InputError
from orchestrator.store.once import Once
from orchestrator.store.outbox import Outbox
from orchestrator.store.retention import Retention
from orchestrator.store.workers import Workers
from orchestrator.worker.cleanup import Cleanup
from orchestrator.worker.digest import Digest
from orchestrator.worker.dispatch import Dispatcher
from orchestrator.worker.loop import Worker
from orchestrator.worker.webhook import Webhook
from orchestrator.workspace.folders import worker_folder

if TYPE_CHECKING:
    from orchestrator.app.service import Service

_WEBHOOK_PATIENCE_SECONDS = 30


@contextmanager
def build_worker(service: "Service") -> Iterator[Worker]:
    settings, database = service.settings, service.database
    forges, outbox = build_forges(settings), Outbox(database)
    once = Once(database, patience_seconds=_WEBHOOK_PATIENCE_SECONDS)
    with exporting(service), worker_folder() as folder:
        yield Worker(
            settings,
            build_context(settings, database.secrets, forges, service.queries),
            service.queue,
            Workers(database),
            Webhook(settings.webhook_url, outbox, once),
            Digest(settings, service.statistics, outbox),
            Cleanup(Retention(database, settings.keep_days), settings.workspaces),
            build_tracker(service, forges),
            _temporal(service) if settings.temporal_address else None,
            folder,
        )


def _temporal(service: "Service") -> Dispatcher:
    try:
        from orchestrator.worker.temporal.dispatcher import TemporalDispatcher
    except ImportError:
        raise InputError(
            "Temporal needs the `temporal` extra. In the project's folder: "
            'pip install ".[temporal]"'
        ) from None
    return TemporalDispatcher(service.settings, service.queue, service.backlog)
