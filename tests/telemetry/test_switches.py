"""What turns the export on, and what a bad collector cannot do."""

import os
import subprocess
import sys

import pytest

from orchestrator.app.telemetry import exporting, wanted_signals
from orchestrator.telemetry import otlp
from support import wait_until

URL = "http://127.0.0.1:4318"
ENDPOINT = {"OTEL_EXPORTER_OTLP_ENDPOINT": URL}


@pytest.mark.parametrize(
    ("variables", "signals"),
    [
        ({}, set()),
        ({"OTEL_EXPORTER_OTLP_ENDPOINT": ""}, set()),
        (ENDPOINT, {"traces", "metrics"}),
        (ENDPOINT | {"OTEL_SDK_DISABLED": "TRUE"}, set()),
        (ENDPOINT | {"OTEL_TRACES_EXPORTER": "none"}, {"metrics"}),
        (ENDPOINT | {"OTEL_METRICS_EXPORTER": "none"}, {"traces"}),
        ({"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": URL}, {"traces"}),
        (ENDPOINT | {"OTEL_EXPORTER_OTLP_METRICS_PROTOCOL": "grpc"}, {"traces"}),
    ],
)
def test_the_standard_variables_choose_the_signals(variables, signals, caplog):
    assert wanted_signals(variables) == signals
    assert ("grpc is not supported" in caplog.text) == ("grpc" in variables.values())


@pytest.mark.slow
def test_with_the_export_off_nothing_is_imported_until_a_scrape_which_still_works():
    script = """
import sys
from orchestrator.core import Orchestrator
from orchestrator.app.telemetry import exporting
with Orchestrator() as service, exporting(service):
    assert "opentelemetry" not in sys.modules and not service.database.subscribers
    from orchestrator.desk import Desk
    assert "orchestrator_queue_depth" in Desk(service).metrics()
"""
    variables = os.environ | {"OTEL_SDK_DISABLED": "true"}
    subprocess.run([sys.executable, "-c", script], env=variables, check=True)


@pytest.mark.slow
def test_a_hanging_collector_stops_neither_a_ticket_nor_the_exit(world, collector):
    collector.answering.clear()
    # Longer than a test may take, so a worker that waited would never pass.
    os.environ.update(OTEL_EXPORTER_OTLP_TIMEOUT="100000", OTEL_METRIC_EXPORT_INTERVAL="20")
    world.add()
    worker = world.start_worker("--until-idle")
    assert worker.wait() == 0
    assert world.show().state == "succeeded"
    assert collector.posts
    assert worker.log.read_text().count("not exported") == 2


def test_a_refusing_collector_is_mentioned_once(world, collector, caplog):
    collector.status = 400
    os.environ["OTEL_METRIC_EXPORT_INTERVAL"] = "10"
    with world.service() as service, exporting(service):
        wait_until(lambda: len(collector.posts) > 3)
    (warning,) = [record for record in caplog.records if record.levelname != "INFO"]
    assert "metrics were not exported" in warning.message


def test_only_so_much_waits_for_a_slow_collector(world, collector, monkeypatch, caplog):
    monkeypatch.setattr(otlp, "MAX_WAITING_EVENTS", 2)
    collector.answering.clear()
    for name in "abcde":
        world.add(name)
    with world.service() as service, exporting(service):
        for name in "abcde":
            service.backlog.cancel(name)
            wait_until(lambda: collector.posts)
        collector.answering.set()
    assert [span.attributes["orchestrator.ticket.id"] for span in collector.spans()] == list("abc")
    assert caplog.text.count("too slow") == 1
