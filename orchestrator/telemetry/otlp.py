"""Sends spans and metrics to a collector from background threads, so work never waits for it."""

import logging
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from queue import SimpleQueue

from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.metrics import export as otel
from opentelemetry.sdk.resources import SERVICE_NAME, Resource
from opentelemetry.sdk.trace import ReadableSpan
from opentelemetry.sdk.trace.export import SpanExportResult
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import SpanContext, Status, StatusCode, TraceFlags

from orchestrator.domain.events import Event
from orchestrator.telemetry.metrics import Metric, metrics_of
from orchestrator.telemetry.readings import History, Readings
from orchestrator.telemetry.spans import Span, may_end_spans, span_id, spans_ended_by, trace_id

log = logging.getLogger(__name__)

MAX_WAITING_EVENTS = 1000
_SPANS_PER_REQUEST = 512
_EXIT_SECONDS = 1.0
_DEFAULT_INTERVAL_SECONDS = 60.0
_SCOPE = InstrumentationScope("orchestrator")


class Sender(threading.Thread):
    """Exports one signal. It is a daemon, or a hanging collector would keep the process alive."""

    def __init__(self, signal: str) -> None:
        super().__init__(name=f"otlp-{signal}", daemon=True)
        self.abandoned = False
        self._signal = signal
        self._resource = Resource.create()
        if str(self._resource.attributes[SERVICE_NAME]).startswith("unknown_service"):
            self._resource = self._resource.merge(Resource({SERVICE_NAME: "orchestrator"}))
        self._has_warned = False

    def finish(self) -> None:
        """Asks the thread to send what is left and then end. Never blocks."""
        raise NotImplementedError

    def warn_once(self, cause: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            message = "Some %s were not exported: %s. Work goes on, and this is said only once."
            log.warning(message, self._signal, cause)

    def _try(self, send: Callable[[], bool]) -> None:
        try:
            if not send():
                self.warn_once("the collector did not take them; check OTEL_EXPORTER_OTLP_*")
        except Exception as error:
            log.debug("An export broke", exc_info=True)
            self.warn_once(f"sending raised {type(error).__name__}; check OTEL_EXPORTER_OTLP_*")


class TraceSender(Sender):
    def __init__(self, read_history: Callable[[str], History]) -> None:
        super().__init__("traces")
        self._read_history = read_history
        self._exporter = OTLPSpanExporter()
        self._waiting: SimpleQueue[Event | None] = SimpleQueue()

    def hear(self, event: Event) -> None:
        if not may_end_spans(event):
            return
        if self._waiting.qsize() < MAX_WAITING_EVENTS:
            self._waiting.put(event)
        else:
            self.warn_once("the collector is too slow")

    def finish(self) -> None:
        self._waiting.put(None)

    def run(self) -> None:
        while (event := self._waiting.get()) and not self.abandoned:
            self._try(lambda: self._send(event))
        self._exporter.shutdown()  # type: ignore[no-untyped-call]

    def _send(self, event: Event) -> bool:
        history = self._read_history(event.ticket_id)
        trace = trace_id(history)
        spans = [self._readable(trace, span) for span in spans_ended_by(event.id, history)]
        # Parents come first, so stopping at the first failed request leaves no span an orphan.
        return all(
            self._exporter.export(spans[start : start + _SPANS_PER_REQUEST])
            is SpanExportResult.SUCCESS
            for start in range(0, len(spans), _SPANS_PER_REQUEST)
        )

    def _readable(self, trace: int, span: Span) -> ReadableSpan:
        """No tracer is used, since it would choose its own ids and sample only part of a trace."""

        def context(key: str) -> SpanContext:
            return SpanContext(trace, span_id(trace, key), False, TraceFlags(TraceFlags.SAMPLED))

        return ReadableSpan(
            span.name,
            context(span.key),
            context(span.parent_key) if span.parent_key else None,
            self._resource,
            {**span.attributes, **({"error.type": span.error} if span.error else {})},
            status=Status(StatusCode.ERROR if span.error else StatusCode.UNSET),
            start_time=round(span.start * 1e9),
            end_time=round(max(span.start, span.end) * 1e9),
            instrumentation_scope=_SCOPE,
        )


class MetricSender(Sender):
    """Exports totals. With deltas, each new process would report the totals as an increase."""

    def __init__(self, read: Callable[[], Readings]) -> None:
        super().__init__("metrics")
        self._read = read
        self._exporter = OTLPMetricExporter()
        self._counting_since = time.time_ns()
        self._interval = _DEFAULT_INTERVAL_SECONDS
        with suppress(KeyError, ValueError):
            if (seconds := float(os.environ["OTEL_METRIC_EXPORT_INTERVAL"]) / 1000) > 0:
                self._interval = min(seconds, threading.TIMEOUT_MAX)
        self._finishing = threading.Event()

    def finish(self) -> None:
        self._finishing.set()

    def run(self) -> None:
        is_last = False
        while not is_last:
            is_last = self._finishing.wait(self._interval)
            if not self.abandoned:
                self._try(self._send)
        self._exporter.shutdown()

    def _send(self) -> bool:
        metrics = [self._converted(metric) for metric in metrics_of(self._read())]
        group = otel.ResourceMetrics(self._resource, [otel.ScopeMetrics(_SCOPE, metrics, "")], "")
        return self._exporter.export(otel.MetricsData([group])) is otel.MetricExportResult.SUCCESS

    def _converted(self, metric: Metric) -> otel.Metric:
        times = self._counting_since, time.time_ns()
        points = [otel.NumberDataPoint(labels, *times, value) for labels, value in metric.points]
        total = otel.Sum(points, otel.AggregationTemporality.CUMULATIVE, is_monotonic=True)
        data = total if metric.is_counter else otel.Gauge(points)
        return otel.Metric(metric.name, metric.description, metric.unit, data)


@contextmanager
def sending(senders: Sequence[Sender]) -> Iterator[None]:
    # The exporters log every retry. The senders warn once instead.
    logging.getLogger("opentelemetry.exporter.otlp").setLevel(logging.CRITICAL)
    for sender in senders:
        sender.start()
    try:
        yield
    finally:
        deadline = time.monotonic() + _EXIT_SECONDS
        for sender in senders:
            sender.finish()
        for sender in senders:
            sender.join(max(0, deadline - time.monotonic()))
            if sender.is_alive():
                sender.abandoned = True
                sender.warn_once("the collector did not take them within a second of the exit")
