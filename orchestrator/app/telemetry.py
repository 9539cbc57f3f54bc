"""Connects the database to OpenTelemetry, which is imported only when it is used."""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from weakref import WeakSet

from orchestrator.core import Orchestrator
from orchestrator.store.reading.measures import read_history, take_readings
from orchestrator.store.sql.database import Database

log = logging.getLogger(__name__)
_PROTOCOL = "http/protobuf"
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


def wanted_signals(environment: Mapping[str, str]) -> set[str]:
    """Returns which of "traces" and "metrics" the standard OTEL_* variables ask for."""

    def option(*names: str) -> str:
        values = (environment.get(f"OTEL_{name.upper()}", "").strip() for name in names)
        return next(filter(None, values), "").lower()

    if option("SDK_DISABLED") == "true":
        return set()
    protocols = {}
    for signal in ("traces", "metrics"):
        exporters = (option(f"{signal}_EXPORTER") or "otlp").split(",")
        endpoint = option(f"EXPORTER_OTLP_{signal}_ENDPOINT", "EXPORTER_OTLP_ENDPOINT")
        protocol = option(f"EXPORTER_OTLP_{signal}_PROTOCOL", "EXPORTER_OTLP_PROTOCOL")
        if endpoint and "otlp" in map(str.strip, exporters):
            protocols[signal] = protocol or _PROTOCOL
    if refused := {signal: asked for signal, asked in protocols.items() if asked != _PROTOCOL}:
        log.warning(
            "No %s are exported: the OTLP protocol %s is not supported. Set the protocol to %s, "
            "and the endpoint to the collector's HTTP port, usually 4318.",
            " or ".join(refused),
            " or ".join(sorted(set(refused.values()))),
            _PROTOCOL,
        )
    return protocols.keys() - refused.keys()


def _start(stack: ExitStack, database: Database, signals: set[str]) -> None:
    from orchestrator.telemetry.otlp import MetricSender, Sender, TraceSender, sending

    senders: list[Sender] = []
    if "metrics" in signals:
        senders.append(MetricSender(partial(take_readings, database)))
    if "traces" in signals:
        senders.append(traces := TraceSender(partial(read_history, database)))
        database.subscribers.append(traces.hear)
        stack.callback(database.subscribers.remove, traces.hear)
    stack.enter_context(sending(senders))
