"""The metrics, defined once for OTLP and for Prometheus."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import partial

from opentelemetry.metrics import CallbackOptions, Observation
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import MetricReader
from opentelemetry.sdk.resources import Resource

from orchestrator.telemetry.readings import Readings


@dataclass(frozen=True)
class Metric:
    name: str
    unit: str
    description: str
    observe: Callable[[Readings], Iterable[Observation]]


def _by(label: str, counts: Mapping[str, int]) -> list[Observation]:
    return [Observation(count, {label: value}) for value, count in counts.items()]


def _cost(readings: Readings) -> Iterator[Observation]:
    for spent in readings.spending:
        yield Observation(spent.usd, {"role": spent.role, "model": spent.model})


def _tokens(readings: Readings) -> Iterator[Observation]:
    for spent in readings.spending:
        for kind in ("input", "output", "cache_read", "cache_write"):
            labels = {"role": spent.role, "model": spent.model, "type": kind}
            yield Observation(asdict(spent.tokens)[kind], labels)


GAUGES = (
    Metric(
        "orchestrator.queue.depth",
        "{ticket}",
        "Tickets that are queued, running or waiting for a person.",
        lambda readings: _by("state", readings.queue_depth),
    ),
    Metric(
        "orchestrator.queue.oldest_age",
        "s",
        "The longest that a queued ticket has waited since it was last queued.",
        lambda readings: [Observation(readings.oldest_queued_seconds)],
    ),
)
COUNTERS = (
    Metric(
        "orchestrator.outcomes",
        "{ending}",
        "Endings of tickets. A ticket that is retried ends again.",
        lambda readings: _by("state", readings.outcomes),
    ),
    Metric("orchestrator.cost_usd", "{USD}", "Dollars spent on the model.", _cost),
    Metric("orchestrator.tokens", "{token}", "Tokens used. The types do not overlap.", _tokens),
    Metric(
        "orchestrator.denials",
        "{call}",
        "Tool calls that a rule denied.",
        lambda readings: _by("rule", readings.denials_by_rule),
    ),
    Metric(
        "orchestrator.leases.lost",
        "{lease}",
        "Tickets taken back from a worker that died or froze.",
        lambda readings: [Observation(readings.lost_leases)],
    ),
)


class Instruments:
    """Exposes `readings` as metrics to an OpenTelemetry reader.

    The caller sets `readings` before each collection, so that all metrics describe one moment.
    """

    def __init__(self, reader: MetricReader, resource: Resource) -> None:
        self.readings: Readings | None = None
        provider = MeterProvider([reader], resource, shutdown_on_exit=False)
        self.close = provider.shutdown
        # OTEL_SDK_DISABLED turns off the export, which is decided elsewhere, but not `/metrics`.
        provider._disabled = False
        meter = provider.get_meter("orchestrator")
        for create, metrics in (
            (meter.create_observable_gauge, GAUGES),
            (meter.create_observable_counter, COUNTERS),
        ):
            for metric in metrics:
                callback = partial(self._observe, metric)
                create(metric.name, [callback], metric.unit, metric.description)

    def _observe(self, metric: Metric, _: CallbackOptions) -> Iterable[Observation]:
        return metric.observe(self.readings) if self.readings else ()
