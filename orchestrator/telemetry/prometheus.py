"""The metrics as Prometheus text."""

from collections.abc import Iterator
from dataclasses import dataclass

from prometheus_client import Metric, generate_latest

from orchestrator.telemetry.metrics import metrics_of
from orchestrator.telemetry.readings import Readings


def prometheus_text(readings: Readings) -> str:
    return generate_latest(_Collector(readings)).decode()


@dataclass
class _Collector:
    readings: Readings

    def collect(self) -> Iterator[Metric]:
        for metric in metrics_of(self.readings):
            name = metric.name.replace(".", "_") + ("_seconds" if metric.unit == "s" else "")
            kind, suffix = ("counter", "_total") if metric.is_counter else ("gauge", "")
            family = Metric(name, metric.description, kind)
            for labels, value in metric.points:
                family.add_sample(name + suffix, labels, value)
            yield family
