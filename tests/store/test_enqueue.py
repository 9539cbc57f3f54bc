import math

import psycopg
import pytest

from orchestrator import TicketSessions
from orchestrator.domain.checkpoint import Checkpoint
from orchestrator.domain.errors import ConflictError, InputError, NotFoundError
from orchestrator.domain.jobs import Change
from orchestrator.domain.progress import Progress
from orchestrator.domain.retry import Retry
from orchestrator.domain.ticket import IssueSource, State
from orchestrator.store.queueing.transitions import Transitions
from orchestrator.store.records.events import read_events
from orchestrator.store.sql.database import Database
from orchestrator.store.steering.backlog import Backlog
from orchestrator.store.steering.links import read_link, update_link
from support import wait_until
from support.statements import round_trips
from support.tickets import make_ticket


def leave_work(store, usd=0.25):
    lease = store.start()
    store.spend(lease, usd)
    lease.save_progress(Progress(Change(base="base", rounds=2)))
    lease.save_checkpoint(Checkpoint("old", b"old"))
    lease.save_checkpoint(Checkpoint("commit", b"\0\xff", ("big.bin",)))
    TicketSessions(lease).save("t", "session")
    store.end(lease, State.FAILED)
    return lease


def test_a_ticket_comes_back_as_it_went_in(store):
    ticket = store.ticket(acceptance=("make test",), writable=("src",), priority=-2)
    assert store.backlog.add([ticket]) == ["queued"]
    assert (store.show().state, store.show().acceptance) == (State.QUEUED, ["make test"])
    assert store.claim().ticket == ticket


@pytest.mark.slow
def test_a_batch_of_any_size_takes_the_same_statements(store):
    def statements(numbers):
        batch = [
            store.ticket(
                f"t{n}",
                depends_on=("first", f"t{n - 1}"),
                forge="acme/shop",
                issue=IssueSource(id=str(n), by_label=True, labelling_id=2**40),
            )
            for n in numbers
        ]
        with round_trips() as sent:
            assert store.backlog.add(batch) == ["queued"] * len(batch)
        return "; ".join(sent)

    store.backlog.add([store.ticket("first"), store.ticket("t0")])
    # With a parameter for each value, these would pass both databases' limits.
    assert statements(range(1, 3)) == statements(range(3, 10_003))
    assert store.show("t10002").reason == "Waits for first, t10001."
    assert read_link(store.database, "t10002").labelling_id == 2**40


def test_a_batch_is_not_checked_by_plans_made_for_a_short_queue(postgres):
    """Those read a whole table for each row, so the time would grow with the batch's square."""
    url, size = postgres.new_database(), 300
    with Database(url) as database:
        backlog = Backlog(database, Transitions())
        backlog.add([make_ticket("first")])
        with database.write() as connection:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum does, at any moment
        for n in range(10):
            backlog.add([make_ticket(f"early-{n}", depends_on=("first",))])
        backlog.add(
            [make_ticket(f"t{n}", depends_on=(f"t{n - 1}" if n else "first",)) for n in range(size)]
        )

    def scanned():
        # A session's counts arrive some time after it has ended.
        with psycopg.connect(url) as connection:
            counts = "SELECT seq_tup_read FROM pg_stat_user_tables WHERE relname = 'tickets'"
            return connection.execute(f"{counts} AND n_tup_ins > {size}").fetchone()

    assert wait_until(scanned, "the counts")[0] < 10 * size


def test_a_batch_is_queued_and_announced_in_its_order(store):
    store.add("m")
    heard = []
    store.database.subscribers.append(heard.append)
    results = store.backlog.add([store.ticket(name) for name in "zmazk"])
    assert results == ["queued", "unchanged", "queued", "unchanged", "queued"]
    assert heard == [event for name in "zak" for event in read_events(store.database, name)]
    assert store.claim_all() == list("mzak")


def test_the_same_ticket_again_changes_nothing(store):
    store.start()
    before = store.contents()
    assert store.add() == "unchanged"
    assert store.contents() == before


def test_a_conflict_names_the_remedies_and_queues_none_of_the_batch(store):
    store.add()
    before, heard = store.contents(), []
    store.database.subscribers.append(heard.append)
    with pytest.raises(ConflictError, match=r"other content.*--id.*--replace"):
        store.backlog.add([store.ticket("new"), store.ticket(body="Other.")])
    with pytest.raises(ConflictError, match=r"the repository /repos/shop.*--id.*--replace"):
        store.backlog.add([store.ticket().model_copy(update={"repo": "/repos/other"})])
    assert (store.contents(), heard) == (before, [])


def test_one_id_twice_in_a_batch_never_loses_a_ticket(store):
    with pytest.raises(ConflictError, match="Two different tickets"):
        store.backlog.add([store.ticket(), store.ticket(body="Other.")], replace=True)
    twin = store.ticket(depends_on=("a",))
    store.backlog.add([store.ticket("a"), twin, twin], replace=True)
    assert store.show().reason == "Waits for a."


def test_a_dry_run_tells_what_would_happen_and_does_none_of_it(store):
    leave_work(store)
    before, heard = store.contents(), []
    store.database.subscribers.append(heard.append)
    batch = [store.ticket(body="Other."), store.ticket("new", depends_on=("t",))]
    assert store.backlog.add(batch, replace=True, dry_run=True) == ["replaced", "queued"]
    assert (store.contents(), heard) == (before, [])


def test_concurrent_enqueues_of_one_ticket_queue_it_once(store, together):
    assert sorted(together(store.add, ["t"] * 4)) == ["queued"] + ["unchanged"] * 3


def test_replace_forgets_the_work_and_keeps_the_books(store):
    old = leave_work(store)
    assert store.add(body="Other.", max_ticket_usd=2, replace=True) == "replaced"
    new = store.claim()
    assert (new.ticket.body, new.progress) == ("Other.", Progress(Change(), leg=1))
    assert new.uid != old.uid
    assert (new.load_checkpoint(), TicketSessions(new).get("t")) == (None, None)
    assert (store.show().cost_usd, store.show().max_ticket_usd) == (0.25, 2.25)


def test_replacements_keep_their_comments_and_open_pull_requests(store):
    def tickets(**issues):
        return [
            store.ticket(
                name,
                forge="acme/shop",
                issue=IssueSource(id=str(n), by_label=False, labelling_id=None),
            )
            for name, n in issues.items()
        ]

    store.backlog.add(tickets(open=1, closed=2, moved=3))
    for name, state in {"open": "open", "closed": "closed", "moved": "open"}.items():
        update_link(
            store.database, name, comment_id="7", pull_number=8, pull_state=state, follow_ups=2
        )
    store.backlog.add(tickets(open=1, closed=2, moved=4), replace=True)
    links = [read_link(store.database, name) for name in ("open", "closed", "moved")]
    assert [(x.issue, x.comment_id, x.pull_number, x.follow_ups) for x in links] == [
        ("1", "7", 8, 0),
        ("2", "7", None, 0),
        ("4", None, None, 0),
    ]


def test_a_running_ticket_is_neither_replaced_nor_retried(store):
    store.start()
    with pytest.raises(ConflictError, match="is running"):
        store.add(replace=True)
    with pytest.raises(ConflictError, match="is running"):
        store.backlog.retry("t")


def test_a_succeeded_ticket_is_neither_cancelled_nor_retried(store):
    store.end(store.start())
    for action in (store.backlog.cancel, store.backlog.retry):
        with pytest.raises(ConflictError, match="has succeeded"):
            action("t")


def test_retry_keeps_the_work_unless_it_is_fresh(store):
    leave_work(store)
    store.backlog.retry("t", Retry(message="Use Decimal."))
    lease = store.claim()
    assert (lease.progress.job.base, lease.progress.job.rounds) == ("base", 0)
    assert lease.progress.job.guidance.endswith("Use Decimal.")
    assert lease.load_checkpoint() == Checkpoint("commit", b"\0\xff", ("big.bin",))
    assert TicketSessions(lease).get("t").session_id == "session"

    store.end(lease, State.FAILED)
    store.backlog.retry("t", Retry(fresh=True))
    lease = store.claim()
    assert (lease.progress.job.base, lease.load_checkpoint()) == (None, None)
    assert TicketSessions(lease).get("t") is None


def test_a_ticket_at_its_cap_is_retried_only_with_a_finite_amount_more(store):
    leave_work(store, usd=5)
    with pytest.raises(ConflictError, match=r"spent \$5.00.*--add-usd"):
        store.backlog.retry("t")
    for amount in (-1, math.inf, math.nan):
        with pytest.raises(InputError, match="finite"):
            store.backlog.retry("t", Retry.model_construct(add_usd=amount))
    store.backlog.retry("t", Retry(add_usd=0.5))
    assert (store.show().state, store.show().max_ticket_usd) == (State.QUEUED, 5.5)


def test_an_unknown_id_is_not_found(store):
    for action in (store.show, store.backlog.cancel, store.backlog.retry):
        with pytest.raises(NotFoundError, match="no ticket 'nope'"):
            action("nope")
