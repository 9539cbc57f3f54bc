from unittest.mock import ANY, Mock

import pytest

from orchestrator.domain.events import StateChanged
from orchestrator.domain.outcome import Postponed, Wait
from orchestrator.domain.ticket import State
from orchestrator.store.events import read_events
from orchestrator.store.outbox import Outbox
from orchestrator.store.transitions import lock_ticket


def due(store):
    return Outbox(store.database).due()


def test_an_ending_leaves_one_notification(store):
    store.queue.release(store.start(), Postponed(Wait.WORKER, "Later."))
    lease = store.claim()
    store.spend(lease, 0.25)
    lease.save_delivery("commit")
    assert due(store) == []
    store.end(lease)
    (notification,) = due(store)
    assert notification.payload == {
        "event": "ticket.succeeded",
        "id": "t",
        "title": "A title",
        "state": "succeeded",
        "reason": "The end.",
        "cost_usd": 0.25,
        "branch": "orchestrator/t",
        "commit": "commit",
        "delivery": None,
        "at": ANY,
    }


def test_each_ending_has_a_key_of_its_own(store):
    store.add()
    for state in (State.FAILED, State.FAILED, State.NEEDS_HUMAN):
        store.end(store.claim(), state)
        store.backlog.retry("t")
    store.backlog.cancel("t")
    store.backlog.cancel("t")
    states = sorted({n.key: n.payload["state"] for n in due(store)}.values())
    assert states == ["cancelled", "failed", "failed", "needs_human"]


def test_nothing_piles_up_without_a_webhook(store):
    store.configure(notify=False)
    store.end(store.start())
    assert due(store) == []


def test_a_state_change_its_event_and_its_notification_share_a_transaction(store):
    store.start()
    before, heard = store.contents(), []
    store.database.subscribers.append(heard.append)

    def fail_before_the_commit():
        with store.database.write() as connection:
            ticket = lock_ticket(connection, "t")
            store.queue.transitions.move(connection, ticket, StateChanged(State.FAILED, "The end."))
            raise OSError("disk")

    with pytest.raises(OSError, match="disk"):
        fail_before_the_commit()
    assert (store.contents(), heard) == (before, [])


def test_subscribers_hear_what_was_stored_even_if_one_fails(store):
    heard = []
    store.database.subscribers += [Mock(side_effect=RuntimeError), heard.append]
    store.end(store.start())
    assert [(event.kind, event.data["state"]) for event in heard] == [
        ("state", state) for state in ("queued", "running", "succeeded")
    ]
    assert read_events(store.database, "t") == heard
    assert read_events(store.database, "t", after=heard[0].id) == heard[1:]


def test_a_notification_is_put_off_and_then_removed(store):
    store.end(store.start())
    outbox, key = Outbox(store.database), due(store)[0].key
    outbox.put_off([key], 600)
    assert due(store) == []
    store.sql("UPDATE notifications SET due_at = due_at - 601")
    assert [(n.key, n.tries) for n in due(store)] == [(key, 1)]
    outbox.remove(key)
    assert due(store) == []
