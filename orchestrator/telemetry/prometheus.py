"""The metrics as Prometheus text."""

from opentelemetry.exporter.prometheus import PrometheusMetricReader
from opentelemetry.sdk.resources import Resource
from prometheus_client import CollectorRegistry, generate_latest

from orchestrator.telemetry.metrics import Instruments
from orchestrator.telemetry.readings import Readings


def prometheus_text(readings: Readings) -> str:
    # A registry of its own, so that scrapes at the same time share nothing.
    registry = CollectorRegistry()
    reader = PrometheusMetricReader(
        disable_target_info=True, scope_info_enabled=False, registry=registry
    )
    instruments = Instruments(reader, Resource.get_empty())
    instruments.readings = readings
    try:
        return generate_latest(registry).decode()
    finally:
        instruments.close()
