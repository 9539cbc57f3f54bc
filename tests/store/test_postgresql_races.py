"""One transaction is held open at a chosen point while another runs."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from orchestrator.domain.errors import DatabaseUnavailableError
from orchestrator.domain.prices import Response, Tokens
from orchestrator.domain.ticket import State
from support import wait_until
from support.deliveries import delivery_of

BLOCKED = """
SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()
"""


@pytest.fixture
def store(postgres_store):
    return postgres_store


@contextmanager
def meanwhile(store, action, after):
    """After the first statement that holds these words, let `action` end or wait for a lock.

    Yields a list that then says whether it ended without waiting.
    """
    started, ended = [], []

    def interrupt(_connection, _cursor, statement, *_):
        if after in statement and not started:
            started.append(None)
            started[0] = future = pool.submit(action)
            wait_until(lambda: future.done() or store.sql(BLOCKED))
            ended.append(future.done())

    with ThreadPoolExecutor(1) as pool:
        event.listen(Engine, "after_cursor_execute", interrupt)
        try:
            yield ended
            started[0].result()
        finally:
            event.remove(Engine, "after_cursor_execute", interrupt)


@pytest.mark.parametrize("depends_on", [(), ("a",)], ids=["dropped", "kept"])
def test_a_dependency_succeeds_while_its_dependent_is_replaced(store, depends_on):
    a = store.start("a")
    store.add(depends_on=("a",))
    with meanwhile(store, lambda: store.end(a), after="DELETE FROM dependencies"):
        store.add(depends_on=depends_on, replace=True)
    assert store.claim_all() == ["t"]


def test_a_dependency_succeeds_while_its_dependent_is_enqueued(store):
    a = store.start("a")
    with meanwhile(store, lambda: store.end(a), after="INSERT INTO dependencies"):
        store.add(depends_on=("a",))
    assert store.claim_all() == ["t"]


def test_an_enqueue_does_not_hold_up_heartbeats(store):
    a = store.start("a")
    with meanwhile(store, lambda: store.queue.renew([a]), "INSERT INTO dependencies") as ended:
        store.backlog.add([a.ticket, store.ticket(depends_on=("a",))])
    assert ended == [True]


def test_no_rescue_slips_between_the_fence_and_the_commit(store):
    lease = store.start()
    store.sql("UPDATE tickets SET lease_expires = 0")
    with meanwhile(store, store.queue.rescue, after="FOR NO KEY UPDATE"):
        lease.save_delivery(delivery_of("commit"))
    assert (store.show().state, store.show().commit) == (State.RUNNING, "commit")


def test_a_release_hears_of_a_message_that_it_had_to_wait_for(store):
    lease = store.start()
    with meanwhile(store, lambda: store.end(lease), after="INSERT INTO messages") as ended:
        store.backlog.tell("t", "One more thing.")
    assert (ended, store.show().state) == ([False], State.QUEUED)


def test_the_runs_add_up_while_a_response_is_being_charged(store):
    lease = store.start()
    run_id = store.spend(lease, 0.25).run_id

    def charge():
        store.ledger(lease).charge(run_id, Response("second", "model", Tokens()), 0.5)

    with meanwhile(store, charge, after="FROM control"):
        shown = store.show()
    assert (shown.cost_usd, shown.runs[0].cost_usd) == (0.25, 0.25)


def test_a_worker_frozen_inside_a_transaction_loses_its_lock(store):
    lease = store.start()
    store.sql("UPDATE tickets SET lease_expires = 0")

    def freeze():
        with lease.write() as connection:
            limit = "idle_in_transaction_session_timeout"
            assert connection.exec_driver_sql(f"SHOW {limit}").scalar() == "5s"
            connection.exec_driver_sql(f"SET LOCAL {limit} = '50ms'")
            wait_until(lambda: store.queue.rescue() or store.show().state is State.QUEUED)

    with pytest.raises(DatabaseUnavailableError):
        freeze()
    assert store.claim_all() == ["t"]


def test_connections_that_the_server_closed_are_replaced(store):
    lease = store.start()
    with store.database.read(), store.database.read():
        pass
    store.sql(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )
    assert [store.queue.renew([lease]) for _ in range(2)] == [{lease: False}] * 2
