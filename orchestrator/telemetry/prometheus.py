"""The metrics as Prometheus text."""

import threading
from functools import cache

from opentelemetry.exporter.prometheus import PrometheusMetricReader
from opentelemetry.sdk.resources import Resource
from prometheus_client import CollectorRegistry, generate_latest

from orchestrator.telemetry.metrics import Instruments
from orchestrator.telemetry.readings import Readings

_rendering = threading.Lock()


def prometheus_text(readings: Readings) -> str:
    with _rendering:
        instruments, registry = _pipeline()
        instruments.readings = readings
        return generate_latest(registry).decode()


@cache
def _pipeline() -> tuple[Instruments, CollectorRegistry]:
    """Returns the instruments and the Prometheus registry that they report to.

    The pair is cached, because each meter provider leaves a fork handler that cannot be removed.
    """
    registry = CollectorRegistry()
    reader = PrometheusMetricReader(
        disable_target_info=True, scope_info_enabled=False, registry=registry
    )
    return Instruments(reader, Resource.get_empty()), registry
