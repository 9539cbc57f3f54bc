from unittest.mock import ANY, Mock

import pytest

from orchestrator.domain.cause import Cause
from orchestrator.domain.delivery import Delivery
from orchestrator.domain.events import StateChanged
from orchestrator.domain.outcome import Ended, Postponed, Wait
from orchestrator.domain.ticket import State
from orchestrator.store.queueing.transitions import lock_ticket
from orchestrator.store.records.events import read_events
from orchestrator.store.records.outbox import Outbox
from orchestrator.store.steering.deliveries import Deliveries
from orchestrator.store.steering.links import update_link
from support.deliveries import delivery_of


def due(store):
    return Outbox(store.database).due()


def test_an_ending_leaves_one_notification(store):
    store.queue.release(store.start(), Postponed(Wait.WORKER, "Later."))
    lease = store.claim()
    store.spend(lease, 0.25)
    lease.save_delivery(delivery_of("commit"))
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
        "sandboxed": True,
        "proof": None,
        "concerns": [],
        "open_findings": [],
        "size": None,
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
    store.configure(channels=())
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


def told(store):
    return [notification.payload for notification in Outbox(store.database).due("chat")]


@pytest.mark.parametrize(
    ("kind", "ending", "heading", "text"),
    [
        ("change", Ended(State.NEEDS_HUMAN, "Which?", Cause.QUESTION), "Needs you", "Which?"),
        ("change", Ended(State.FAILED, "Spent.", Cause.RUN_BUDGET), "Failed", "Spent."),
        ("change", Ended(State.SUCCEEDED, "Done.", delivery=Delivery.READY), "Ready", "Done."),
        ("change", Ended(State.SUCCEEDED, "", reason_if_approved="Done."), "Landing", "Done."),
        ("change", Ended(State.SUCCEEDED, "Merged.", delivery=Delivery.MERGED), None, None),
        ("change", Ended(State.SUCCEEDED, "Nothing to do."), None, None),
        ("change", Ended(State.CANCELLED, "Cancelled."), None, None),
        ("question", Ended(State.SUCCEEDED, "Done.", answer="It is 42."), "Answered", "It is 42."),
        ("plan", Ended(State.SUCCEEDED, "Done.", answer="{}"), "Planned", "Done."),
    ],
)
def test_what_people_are_told(store, kind, ending, heading, text):
    store.configure(channels=("chat",))
    lease = store.start(kind=kind)
    if ending.delivery or ending.reason_if_approved:
        lease.save_delivery(delivery_of("commit"))
    store.queue.release(lease, ending)
    expected = [(f"{heading}: A title", f"Ticket t: {text}", "/tickets/t")] if heading else []
    assert [(n["heading"], n["text"], n["link"]) for n in told(store)] == expected
    assert due(store) == []


@pytest.mark.parametrize("is_running", [False, True])
def test_ready_work_links_its_pull_request_and_a_withdrawn_landing_is_no_news(store, is_running):
    store.configure(channels=("chat",))
    lease = store.start(forge="acme/shop")
    lease.save_delivery(delivery_of("commit"))
    update_link(store.database, "t", pull_url="https://forge.example/1", pull_state="open")
    ending = Ended(State.SUCCEEDED, "Done.", delivery=Delivery.READY, reason_if_approved="Done.")
    store.queue.release(lease, ending)
    Deliveries(store.database, store.queue.transitions).take_turns()
    landing = is_running and store.claim()
    store.backlog.cancel("t")
    if landing:
        store.queue.release(landing, Postponed(Wait.WORKER, "Stopped."))
    assert store.show().delivery == "ready"
    assert [notice["link"] for notice in told(store)] == ["https://forge.example/1"]


def test_people_hear_once_of_a_pause_that_was_not_theirs(store):
    store.configure(channels=(None, "chat"))
    for lease in [store.start("a"), store.start("b")]:
        store.queue.release(lease, Postponed(Wait.UNPAUSE, "The balance is empty."))
    store.backlog.set_paused(None)
    store.backlog.set_paused("Moving.")
    assert [notice["text"] for notice in told(store)] == ["No ticket starts: The balance is empty."]
    assert due(store) == []
