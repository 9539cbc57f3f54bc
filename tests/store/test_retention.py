from orchestrator.domain.checkpoint import Checkpoint, SharedCommit
from orchestrator.domain.outcome import Postponed, Wait
from orchestrator.domain.ticket import State
from orchestrator.store.records.checkpoints import put_shared, reserve_shared
from orchestrator.store.records.retention import Retention
from orchestrator.store.records.transcripts import Transcripts


def start_with_transcript(store, name):
    lease = store.start(name)
    store.ledger(lease).name_session(store.spend(lease, 0.25).run_id, name, resumed=False)
    for subpath in ("", "subagents/one"):
        Transcripts(lease).append("project", name, subpath, [{"uuid": "a"}])
    return lease


def pass_days(store, days):
    store.sql("UPDATE tickets SET updated_at = updated_at - :seconds", seconds=days * 86400)


def test_only_the_transcripts_of_long_finished_tickets_go(store):
    for state in (State.SUCCEEDED, State.FAILED, State.CANCELLED, State.NEEDS_HUMAN):
        store.end(start_with_transcript(store, state.value), state)
    store.queue.release(start_with_transcript(store, "queued"), Postponed(Wait.WORKER, "Later."))
    start_with_transcript(store, "running")
    pass_days(store, 2)
    store.end(start_with_transcript(store, "recent"))
    pass_days(store, 6)

    Retention(store.database, keep_days=7).delete_old_transcripts()

    kept = store.sql("SELECT DISTINCT session_id FROM transcripts ORDER BY 1")
    assert kept == [("needs_human",), ("queued",), ("recent",), ("running",)]
    assert [run.cost_usd for run in store.show("succeeded").runs] == [0.25]


def test_a_shared_commit_goes_once_nothing_is_built_on_it_or_about_to_be(store):
    history = {"a": ("base",), "merge": ("base", "a"), "unused": ("a",), "wanted": ("base",)}
    for commit, parents in history.items():
        put_shared(store.database, SharedCommit(commit, parents, b"pack"))
    lease = store.start()
    lease.save_checkpoint(Checkpoint("own", b"pack", start="merge"))

    def kept():
        Retention(store.database, keep_days=0).delete_unused_commits()
        return {commit for (commit,) in store.sql("SELECT commit_id FROM shared_commits")}

    assert kept() == set(history)
    store.sql("UPDATE shared_commits SET reserved_at = reserved_at - 2 * 86400")
    assert reserve_shared(store.database, ["wanted", "new"]) == ["new"]
    assert kept() == {"a", "merge", "wanted"}
    store.end(lease)
    store.add(replace=True, title="Another")
    assert kept() == {"wanted"}


def test_a_retry_takes_a_ticket_out_of_expiry(store):
    retention, lease = Retention(store.database, keep_days=7), store.start()
    store.end(lease, State.FAILED)
    pass_days(store, 8)
    with retention.held_still("t") as found:
        assert found == (lease.uid, True)
    store.backlog.retry("t")
    with retention.held_still("t") as found:
        assert found == (lease.uid, False)
    with retention.held_still("unknown") as found:
        assert found is None
