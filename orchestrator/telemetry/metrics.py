"""The metrics, defined once for OTLP and for Prometheus."""

from collections.abc import Mapping
from dataclasses import dataclass

from orchestrator.telemetry.readings import Readings

Point = tuple[dict[str, str], float]
"""A value, after its labels."""


@dataclass(frozen=True)
class Metric:
    name: str
    unit: str
    description: str
    points: list[Point]
    is_counter: bool = True


def metrics_of(readings: Readings) -> list[Metric]:
    """Returns the metrics that have a value."""
    costs: list[Point] = []
    tokens: list[Point] = []
    for spent in readings.spending:
        labels = {"role": spent.role, "model": spent.model}
        costs.append((labels, spent.usd))
        for kind in ("input", "output", "cache_read", "cache_write"):
            tokens.append((labels | {"type": kind}, getattr(spent.tokens, kind)))
    metrics = [
        Metric(
            "orchestrator.queue.depth",
            "{ticket}",
            "Tickets that are queued, running or waiting for a person.",
            _by("state", readings.queue_depth),
            is_counter=False,
        ),
        Metric(
            "orchestrator.queue.oldest_age",
            "s",
            "The longest that a queued ticket has waited since it was last queued.",
            [({}, readings.oldest_queued_seconds)],
            is_counter=False,
        ),
        Metric(
            "orchestrator.outcomes",
            "{ending}",
            "Endings of tickets. A ticket that is retried ends again.",
            _by("state", readings.outcomes),
        ),
        Metric("orchestrator.cost_usd", "{USD}", "Dollars spent on the model.", costs),
        Metric("orchestrator.tokens", "{token}", "Tokens used. The types do not overlap.", tokens),
        Metric(
            "orchestrator.denials",
            "{call}",
            "Tool calls that a rule denied.",
            _by("rule", readings.denials_by_rule),
        ),
        Metric(
            "orchestrator.leases.lost",
            "{lease}",
            "Tickets taken back from a worker that died or froze.",
            [({}, readings.lost_leases)],
        ),
    ]
    return [metric for metric in metrics if metric.points]


def _by(label: str, counts: Mapping[str, int]) -> list[Point]:
    return [({label: value}, count) for value, count in counts.items()]
