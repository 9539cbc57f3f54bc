"""Connects the database to OpenTelemetry, which is imported only when it is used."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from weakref import WeakSet

from orchestrator.core import Orchestrator
from orchestrator.store.reading.measures import read_history, take_readings
from orchestrator.store.sql.database import Database
from orchestrator.telemetry.signals import Signal, wanted_signals

log = logging.getLogger(__name__)
_being_exported: WeakSet[Database] = WeakSet()


@contextmanager
def exporting(app: Orchestrator) -> Iterator[None]:
    """Export over OTLP within the block, if the OTEL_* variables name an endpoint."""
    database = app.database
    with ExitStack() as stack:
        # Only the outermost `exporting` block exports, or each span would be sent twice.
        if database not in _being_exported and (signals := wanted_signals(os.environ)):
            _being_exported.add(database)
            stack.callback(_being_exported.discard, database)
            try:
                _start(stack, database, signals)
            except Exception as error:
                log.warning("Nothing is exported: %s. Check the OTEL_* variables.", error)
        yield


def _start(stack: ExitStack, database: Database, signals: set[Signal]) -> None:
    from orchestrator.telemetry.otlp import MetricSender, Sender, TraceSender, sending

    senders: list[Sender] = []
    if Signal.METRICS in signals:
        senders.append(MetricSender(partial(take_readings, database)))
    if Signal.TRACES in signals:
        senders.append(traces := TraceSender(partial(read_history, database)))
        database.subscribers.append(traces.hear)
        stack.callback(database.subscribers.remove, traces.hear)
    stack.enter_context(sending(senders))
