"""The metrics, on both databases and by both ways out."""

import os

import pytest
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import text

from orchestrator.app.telemetry import exporting
from orchestrator.desk import Desk
from orchestrator.domain.caps import Role
from orchestrator.domain.events import Decided, Denied
from orchestrator.domain.outcome import Ended
from orchestrator.domain.prices import Response, Tokens
from orchestrator.domain.ticket import State
from orchestrator.store.queueing.ledger import Ledger
from support import wait_until


def scrape(world):
    with world.service() as service:
        families = text_string_to_metric_families(Desk(service).metrics())
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in families
        for sample in family.samples
        if sample.value
    }


def test_values_are_the_same_by_otlp_and_prometheus(world, database_url, collector):
    for name in "abc":
        world.add(name)
    with world.service() as service, exporting(service):
        lease = service.queue.claim("w", only="a")
        ledger = Ledger(lease, None)
        run_id = ledger.open_run(Role.IMPLEMENTER, "m", 1).run_id
        for response_id, usd in [("first", 0.1), ("second", 0.2)]:
            ledger.charge(run_id, Response(response_id, "m", Tokens(1, 2, 3, 4)), usd)
        lease.record(Denied("1", "no-push", "awkward \0 \ud800"), run_id)
        lease.record(Decided("2", "default", ""), run_id)
        with service.database.write() as connection:
            connection.execute(text("UPDATE tickets SET lease_expires = 0 WHERE id = 'a'"))
            connection.execute(text("UPDATE tickets SET updated_at = updated_at - 9000"))
        service.queue.rescue()
        service.queue.release(service.queue.claim("w", only="a"), Ended(State.FAILED, "No \0."))
        service.backlog.retry("a")
        service.queue.claim("w", only="b")

    scraped = scrape(world)
    assert scraped == {
        ("orchestrator_queue_depth", "queued"): 2,
        ("orchestrator_queue_depth", "running"): 1,
        ("orchestrator_queue_oldest_age_seconds",): pytest.approx(9000, abs=600),
        ("orchestrator_outcomes_total", "failed"): 1,
        ("orchestrator_cost_usd_total", "m", "implementer"): 0.3,
        ("orchestrator_tokens_total", "m", "implementer", "input"): 2,
        ("orchestrator_tokens_total", "m", "implementer", "output"): 4,
        ("orchestrator_tokens_total", "m", "implementer", "cache_read"): 6,
        ("orchestrator_tokens_total", "m", "implementer", "cache_write"): 8,
        ("orchestrator_denials_total", "no-push"): 1,
        ("orchestrator_leases_lost_total",): 1,
    }
    pushed = collector.latest_metrics()
    assert pushed.pop(("orchestrator.queue.oldest_age",)) >= 9000
    del scraped["orchestrator_queue_oldest_age_seconds",]
    assert {(name.replace(".", "_"), *rest): n for (name, *rest), n in pushed.items() if n} == {
        (name.removesuffix("_total"), *rest): n for (name, *rest), n in scraped.items()
    }


def test_they_are_sent_at_the_interval_under_the_service_name(world, collector):
    os.environ.update(OTEL_METRIC_EXPORT_INTERVAL="20", OTEL_SERVICE_NAME="night-shift")
    with world.service() as service, exporting(service):
        wait_until(lambda: len(collector.bodies("metrics")) > 1)
    assert b"night-shift" in collector.bodies("metrics")[0]
