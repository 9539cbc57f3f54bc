import pytest

from orchestrator import Once, TicketSessions
from orchestrator.domain.caps import Role, Stop
from orchestrator.domain.checkpoint import Checkpoint
from orchestrator.domain.errors import LeaseLostError
from orchestrator.domain.events import Note
from orchestrator.domain.jobs import Change
from orchestrator.domain.outcome import Postponed, Wait
from orchestrator.domain.prices import Response, Tokens
from orchestrator.domain.progress import Progress
from orchestrator.domain.ticket import State
from orchestrator.store.records.transcripts import Transcripts
from support.deliveries import delivery_of


@pytest.mark.parametrize("afterwards", ["rescued", "taken over", "replaced and claimed"])
def test_a_lost_lease_can_write_nothing(store, afterwards):
    old = store.start()
    run_id, ledger = store.spend(old, 0.25).run_id, store.ledger(old)
    store.crash()
    if afterwards == "replaced and claimed":
        store.add(replace=True)
    if afterwards != "rescued":
        assert store.claim().token > old.token  # by a worker of the same name
    before = store.contents()
    for write in (
        lambda: old.record(Note("late")),
        lambda: old.save_progress(Progress(Change(rounds=1))),
        lambda: old.save_delivery(delivery_of("commit")),
        lambda: old.save_checkpoint(Checkpoint("commit", b"")),
        old.note_headway,
        old.is_cancel_requested,
        lambda: ledger.open_run(Role.REVIEWER, "model", 1),
        lambda: ledger.name_session(run_id, "session", resumed=True),
        lambda: ledger.charge(run_id, Response("late", "model", Tokens()), 1),
        lambda: ledger.close_run(run_id, Stop.SUCCESS, 1, 1),
        lambda: TicketSessions(old).save("t", "session"),
        lambda: TicketSessions(old).forget("t"),
        lambda: Transcripts(old).append("project", "session", "", [{"uuid": "a"}]),
        lambda: Transcripts(old).move("session", "elsewhere"),
        lambda: Once(old).run("push", lambda: pytest.fail("The effect ran")),
        lambda: store.end(old),
        lambda: store.queue.release(old, Postponed(Wait.UNPAUSE, "Late.")),
    ):
        with pytest.raises(LeaseLostError):
            write()
    assert store.queue.renew([old]) == {}
    assert store.contents() == before


def test_renewing_keeps_only_those_leases_from_rescue(store):
    kept, dropped = store.start("kept"), store.start("dropped")
    store.sql("UPDATE tickets SET lease_expires = 0")
    assert store.queue.renew([]) == {}
    assert store.queue.renew([kept]) == {kept: False}
    store.queue.rescue()
    assert store.queue.renew([kept, dropped]) == {kept: False}
    assert store.show("dropped").state is State.QUEUED


def test_the_holder_learns_of_a_cancel_and_its_release_honours_it(store):
    lease = store.start()
    assert not lease.is_cancel_requested()
    store.backlog.cancel("t")
    assert (store.show().state, store.show().reason) == (State.RUNNING, "Being cancelled.")
    assert (store.queue.renew([lease]), lease.is_cancel_requested()) == ({lease: True}, True)
    store.queue.release(lease, Postponed(Wait.WORKER, "Stopped."))
    assert store.show().state is State.CANCELLED
    store.backlog.retry("t")
    assert not store.claim().is_cancel_requested()


def test_a_cancel_that_comes_after_delivery_is_too_late(store):
    lease = store.start()
    lease.save_delivery(delivery_of("commit"))
    store.backlog.cancel("t")
    store.end(lease)
    shown = store.show()
    assert (shown.state, shown.reason) == (State.SUCCEEDED, "The end.")
    assert (shown.branch, shown.commit) == ("orchestrator/t", "commit")
