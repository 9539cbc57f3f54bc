import os
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest


def _plain(attributes):
    return {a.key: getattr(a.value, a.value.WhichOneof("value")) for a in attributes}


class Collector(ThreadingHTTPServer):
    """An OTLP receiver on loopback. It hangs while `answering` is clear."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.posts = []
        self.status = 200
        self.answering = threading.Event()
        self.answering.set()

    def bodies(self, signal):
        return [body for path, body in self.posts if path == f"/v1/{signal}"]

    def spans(self):
        return [
            SimpleNamespace(
                name=span.name,
                trace=span.trace_id,
                id=span.span_id,
                parent=span.parent_span_id,
                failed=span.status.code == span.status.STATUS_CODE_ERROR,
                attributes=_plain(span.attributes),
                resource=_plain(group.resource.attributes),
            )
            for body in self.bodies("traces")
            for group in ExportTraceServiceRequest.FromString(body).resource_spans
            for scope in group.scope_spans
            for span in scope.spans
        ]

    def tree(self):
        """Each span's path from the root and its error, once they are seen to be one trace."""
        spans = self.spans()
        by_id = {span.id: span for span in spans}
        assert len(by_id) == len(spans), "a span came twice"
        assert len({span.trace for span in spans}) == 1
        assert [span.name for span in spans if not span.parent] == ["ticket"]
        assert all(span.failed == ("error.type" in span.attributes) for span in spans)

        def path(span):
            return f"{path(by_id[span.parent])} > {span.name}" if span.parent else span.name

        return [(path(span), span.attributes.get("error.type")) for span in spans]

    def latest_metrics(self):
        (group,) = ExportMetricsServiceRequest.FromString(
            self.bodies("metrics")[-1]
        ).resource_metrics
        return {
            (metric.name, *(value for _, value in sorted(_plain(point.attributes).items()))): (
                point.as_int or point.as_double
            )
            for metric in group.scope_metrics[0].metrics
            for point in [*metric.gauge.data_points, *metric.sum.data_points]
        }


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.append((self.path, self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.answering.wait()
        with suppress(ConnectionError):
            self.send_response(self.server.status)
            self.send_header("Content-Length", "0")
            self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def collector(own_environment, monkeypatch):
    # So that a busy machine loses nothing. Workers in other processes keep the real limit.
    monkeypatch.setattr("orchestrator.telemetry.otlp._EXIT_SECONDS", 60)
    with Collector() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        os.environ["OTEL_EXPORTER_OTLP_ENDPOINT"] = server.url
        yield server
        server.answering.set()
        server.shutdown()
