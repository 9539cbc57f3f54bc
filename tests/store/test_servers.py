"""Databases as people really run them."""

import sqlite3

import psycopg
import pytest

from support.postgres import pgbouncer


@pytest.mark.slow
def test_tickets_run_through_pgbouncer_in_transaction_mode(world, postgres):
    with pgbouncer(postgres.new_database()) as url:
        world.set(database_url=url, concurrency=3)
        for name in "abc":
            world.add(name)
        world.work()
        assert [world.show(name).state for name in "abc"] == ["succeeded"] * 3
        with psycopg.connect(url) as another_client:
            limit = another_client.execute("SHOW idle_in_transaction_session_timeout").fetchone()
    assert limit == ("0",)


def test_doctor_refuses_a_sqlite_that_is_too_old(cli, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "3.35 or later" in " ".join(cli("doctor", code=1).out.split())
