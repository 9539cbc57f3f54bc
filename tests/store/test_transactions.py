"""A transaction happens whole, once, and with its values as values."""

import traceback
from contextlib import nullcontext

import pytest
from sqlalchemy.exc import IntegrityError

from orchestrator.domain.events import Note
from orchestrator.store.records.events import read_events, record
from orchestrator.store.sql.database import Database
from support.postgres import pgbouncer

LIKE_SQL = "'); DROP TABLE events; -- \\' \" %s %(ticket)s $1 {a,b} NULL é😀"


@pytest.mark.parametrize("route", [nullcontext, pgbouncer], ids=["direct", "pooler"])
def test_values_that_look_like_sql_stay_values(postgres_store, route):
    with route(postgres_store.url) as url, Database(url) as database:
        store = type(postgres_store)(database, url)
        store.backlog.add([store.ticket(LIKE_SQL, LIKE_SQL, priority=-(2**31))])
        store.add("after", depends_on=(LIKE_SQL,))
        lease = store.queue.claim(LIKE_SQL, LIKE_SQL)
        assert lease.ticket.body == LIKE_SQL
        assert lease.record(Note(LIKE_SQL)) == read_events(database, LIKE_SQL)[-1]
        store.end(lease)
        assert store.claim_all() == ["after"]


def test_an_error_undoes_the_transaction_and_shows_no_values(store):
    store.add()
    before, private = store.contents(), Note("For nobody else.")

    def write():
        with store.database.write() as connection:
            record(connection, "t", private)
            record(connection, "unknown", private)

    with pytest.raises(IntegrityError) as raised:
        write()
    assert private.text not in "".join(traceback.format_exception(raised.value))
    assert store.contents() == before
    assert store.claim_all() == ["t"]


def test_a_transaction_that_begins_on_a_dead_connection_happens_once(postgres_store):
    store = postgres_store
    store.end(store.start())
    with Database(store.url) as other, other.write() as connection:
        connection.exec_driver_sql(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
    heard = []
    store.database.subscribers.append(heard.append)
    store.end(store.start("next"))
    assert [event.data["state"] for event in heard] == ["queued", "running", "succeeded"]
    assert read_events(store.database, "next") == heard
