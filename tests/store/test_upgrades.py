"""A migration and the workers of the release before it."""

import json
import time

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from orchestrator import Orchestrator
from orchestrator.domain.errors import ConflictError
from orchestrator.domain.search import search_text
from orchestrator.store.sql.database import Database
from orchestrator.store.sql.engine import make_engine
from orchestrator.store.sql.processes import this_process
from support.stored import STORED, load


@pytest.fixture
def old(database_url):
    """Runs SQL on a stored database of format 0002, without migrating it."""
    load(STORED / "0002" / database_url.partition(":")[0], database_url)

    def sql(statement, **values):
        with make_engine(database_url, pooled=False).begin() as connection:
            result = connection.execute(text(statement), values)
            return [tuple(row) for row in result] if result.returns_rows else None

    return sql


@pytest.mark.parametrize(
    ("process", "silent", "blocks"),
    [
        ({}, 0, True),
        ({}, 300, True),
        ({}, 3600, False),
        ({"started": -100}, 0, False),
        ({"host": "far"}, 10, True),
        ({"host": "far"}, 90, False),
    ],
    ids=["alive", "frozen", "frozen-for-good", "killed", "far", "far-and-silent"],
)
def test_only_a_live_worker_keeps_a_migration_waiting(old, database_url, process, silent, blocks):
    row = {"process": json.dumps(this_process() | process), "at": time.time() - silent}
    old("UPDATE workers SET process = :process, seen_at = :at", **row)
    if blocks:
        with pytest.raises(ConflictError, match=r"still running on it: host-.*SIGTERM"):
            Database(database_url)
    else:
        Database(database_url).close()
    assert (old("SELECT * FROM alembic_version") == [("0002",)]) == blocks


def test_an_old_worker_that_wakes_after_the_migration_can_claim_nothing(old, database_url):
    with Orchestrator() as queue:
        queue.retry("capped")
    with pytest.raises(IntegrityError, match="this_worker_is_too_old"):
        old(
            "UPDATE tickets SET state = 'running', lease_owner = 'old',"
            " lease_token = lease_token + 1 WHERE id = 'capped'"
        )


def test_what_a_worker_of_format_0001_left_incomplete_is_mended(old):
    old("UPDATE tickets SET delivery = NULL, cause = 'run_stopped' WHERE id = 'delivered'")
    old(
        "UPDATE tickets SET cause = NULL, reason = reason || :step WHERE id = 'asking'",
        step="\nAnswer with `retry --message`.",
    )
    # A ticket that has replaced another has that one's commit, and rightly no delivery.
    old("UPDATE tickets SET delivered = 'abc' WHERE id = 'blocked'")
    old("UPDATE tickets SET search_text = ''")
    old("UPDATE links SET issue = '7', tracker = NULL")

    with Orchestrator() as queue:
        delivered, asking = queue.show("delivered"), queue.show("asking")
        assert (delivered.delivery, delivered.cause) == ("ready", None)
        assert (asking.cause, asking.reason.count("retry")) == ("question", 1)
        assert queue.show("blocked").delivery is None
        assert queue.land("delivered")[0].delivery == "landing"
    for ticket_id, title, found in old("SELECT id, title, search_text FROM tickets"):
        assert found == search_text(ticket_id, title)
    assert old("SELECT count(*) FROM links WHERE tracker = forge") == [(1,)]


def test_earlier_tickets_wait_for_their_table_and_claim_no_sandbox(old):
    with Orchestrator() as queue:
        assert (queue.show("delivered").sandboxed, queue.show("blocked").sandboxed) == (None, True)
        assert "the table [repos.shop]" in queue.retry("cancelled").reason
        assert queue.queue.claim("worker", "cancelled") is None


def test_githubs_keys_get_their_prefix_and_no_other_key_changes(old, database_url):
    def keys(place):
        issue = f"{place}:12"
        return {
            f"nonce:{issue}:edited-7",
            f"comment:{issue}:stuck-7",
            f"vouched:{issue}:7:{'a' * 64}",
        }

    others = keys("gitea:acme/shop") | keys("jira") | {"comment:acme/shop:12", "acme/shop"}
    for key in keys("acme/shop") | others:
        old("INSERT INTO ops (key, result) VALUES (:key, 'true')", key=key)
    old("INSERT INTO polls (forge, due_at) VALUES ('acme/parts', 1), ('git:a/b', 1)")
    old("UPDATE links SET tracker = forge, issue = '12'")
    its_spec = "SELECT CAST(spec AS TEXT) FROM tickets WHERE id = 'cancelled'"
    spec = json.loads(old(its_spec)[0][0])
    spec["issue"] = {"id": "12", "tracker": "acme/shop", "by_label": True, "labelling_id": 7}
    old("UPDATE tickets SET spec = :spec WHERE id = 'cancelled'", spec=json.dumps(spec))

    Database(database_url).close()

    new = "github:acme/shop"
    assert {key for (key,) in old("SELECT key FROM ops")} >= keys(new) | others
    assert {("github:acme/parts",), ("git:a/b",)} <= {*old("SELECT forge FROM polls")}
    assert old("SELECT forge, tracker FROM links") == [(new, new)]
    spec |= {"forge": new, "issue": spec["issue"] | {"tracker": new}}
    assert json.loads(old(its_spec)[0][0]) == spec
