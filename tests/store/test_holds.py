"""A ticket says what really holds it, and the overview's notices agree."""

import pytest

from orchestrator.domain.cause import Cause
from orchestrator.domain.errors import UnknownOutcomeError
from orchestrator.domain.failure import Failure
from orchestrator.domain.outcome import Ended, Postponed, Wait
from orchestrator.domain.ticket import State
from orchestrator.reports.holds import hindrance
from orchestrator.store.reading import statistics
from orchestrator.store.records import workers
from orchestrator.store.records.workers import Workers
from support.statements import round_trips

START_ONE = "Start one with `orchestrator worker`."
NO_WORKER = f"Tickets are waiting, and no worker is running. {START_ONE}"


def overview(store):
    return statistics.overview(store.queries, 86400, 10)


def alive(store, name="worker", concurrency=1):
    Workers(store.database).report_alive(name, concurrency)


def expire_leases(store):
    store.sql("UPDATE tickets SET lease_expires = 0 WHERE state = 'running'")


def test_a_ticket_whose_lease_ran_out_says_that_its_worker_has_died(store):
    alive(store)
    store.spend(store.start(), 0.1)
    ticket = store.show()
    assert (ticket.reason, ticket.is_abandoned) == ("Worker worker has it.", False)
    assert (ticket.runs[0].status, overview(store).notices) == ("running", [])

    expire_leases(store)
    for row in (store.show(), *store.queries.tickets(), *overview(store).tickets):
        assert (row.state, row.is_abandoned) == ("running", True)
        assert row.reason == "Its worker has died; start one and it resumes."
    assert store.show().runs[0].status == "crash"
    assert [worker.is_alive for worker in overview(store).workers] == [False]
    assert overview(store).notices == [f"The worker of a running ticket has died. {START_ONE}"]

    alive(store, "other")
    assert "another is about to take over, and it resumes" in store.show().reason
    assert START_ONE not in overview(store).notices[0]


def test_a_worker_that_is_known_dead_needs_no_lease_to_run_out(store, monkeypatch):
    earlier_holder_of_this_pid = workers.this_process() | {"started": -100}
    monkeypatch.setattr(workers, "this_process", lambda: earlier_holder_of_this_pid)
    alive(store)
    store.start()
    assert store.show().is_abandoned


@pytest.mark.parametrize(
    ("change", "said", "then"),
    [
        ("UPDATE tickets SET cancel_requested = true", "it is cancelled", "cancelled"),
        ("UPDATE tickets SET crashes = 2", "it is parked", "needs_human"),
        ("UPDATE control SET paused_reason = 'Lunch.'", "when the queue's pause ends", "queued"),
    ],
)
def test_an_abandoned_ticket_promises_only_what_a_rescue_does(store, change, said, then):
    store.start()
    store.sql(change)
    expire_leases(store)
    assert said in store.show().reason
    store.queue.rescue()
    assert store.show().state == then


def test_a_queued_ticket_knows_whether_workers_are_missing_free_or_busy(store):
    store.add()
    assert store.show().reason == f"Waits for a worker. None is running. {START_ONE}"
    assert overview(store).notices == [NO_WORKER]
    alive(store)
    assert (store.show().reason, overview(store).notices) == ("Waits for a worker.", [])
    store.start("other")
    assert store.show().reason == "Waits for a worker. The only one is busy."
    store.sql("UPDATE workers SET seen_at = seen_at - 600")
    assert overview(store).notices == [NO_WORKER]


def test_the_daily_cap_is_named_for_as_long_as_it_holds(store):
    store.configure(max_daily_usd=1)
    store.spend(lease := store.start(), 1)
    store.queue.release(lease, Postponed(Wait.DAY, "Waits for room under the daily cap."))
    store.add("new")
    (notice,) = overview(store).notices
    assert notice.startswith("The daily cap of $1.00 is spent")
    assert [row.reason for row in store.queries.tickets()] == [notice, notice]

    store.sql("UPDATE spend SET at = at - 86400")
    assert store.show().reason.startswith("Waits for a worker.")
    assert overview(store).notices == [NO_WORKER]


def test_only_the_reason_of_a_paused_ticket_has_the_command(store):
    store.queue.release(store.start(), Postponed(Wait.UNPAUSE, "A limit was reached.", 600))
    ticket, period = store.show(), overview(store)
    assert [ticket.account] == period.notices == ["The queue is paused: A limit was reached."]
    assert period.is_paused
    assert "`orchestrator unpause`" in ticket.reason

    store.sql("UPDATE control SET paused_until = 1")
    assert (overview(store).notices, overview(store).is_paused) == ([NO_WORKER], False)
    assert (overview(store).hindrance, hindrance(store.queue.status())) == (None, None)
    assert store.show().reason.startswith("Waits for a worker.")


def test_a_backoff_and_the_apis_hold_say_when_they_end(store):
    alive(store)
    store.queue.release(store.start(), Postponed(Wait.API, "It answered 529."))
    store.add("other")
    store.sql("UPDATE control SET hold_until = 4102444800")
    assert store.show().reason.startswith("It answered 529.")
    assert store.show().reason.endswith("The next try is at 2100-01-01 00:00:00 UTC.")
    assert [store.show("other").reason] == overview(store).notices
    assert "API, no ticket starts until 2100-01-01" in store.show("other").reason

    store.sql("UPDATE control SET hold_until = 0")
    store.sql("UPDATE tickets SET not_before = 1 WHERE id = 't'")
    assert store.show().reason.endswith(" Waits for a worker.")
    assert overview(store).notices == []


def test_nobody_is_told_to_start_a_worker_that_would_have_nothing_to_do(store):
    store.end(store.start("failed"), State.FAILED)
    store.add("blocked", depends_on=("failed",))
    store.queue.release(store.start(), Postponed(Wait.PEOPLE, "Waits for reviews."))
    assert store.show("blocked").reason.startswith("Its dependency failed failed.")
    assert (store.show().reason, overview(store).notices) == ("Waits for reviews.", [])

    store.sql("UPDATE tickets SET not_before = NULL")
    assert store.show().reason.startswith("Waits for a worker.")


def test_an_approved_ticket_needs_a_worker_whatever_the_day_has_left(store):
    store.configure(max_daily_usd=1)
    store.spend(lease := store.start(), 1)
    store.end(lease)
    assert NO_WORKER not in overview(store).notices
    store.sql("UPDATE tickets SET delivered = 'abc', delivery = 'landing'")
    assert NO_WORKER in overview(store).notices
    assert store.show().reason.endswith(START_ONE)


def test_a_longer_list_takes_no_more_statements(store):
    store.configure(max_daily_usd=100)

    def statements_after_adding(numbers):
        for n in numbers:
            store.end(store.start(f"approved{n}"))
            store.start(f"running{n}")
            store.add(f"queued{n}")
        store.sql(
            "UPDATE tickets SET delivered = 'abc', delivery = 'landing' WHERE state = 'succeeded'"
        )
        with round_trips() as sent:
            assert len(store.queries.tickets()) == 3 * numbers.stop
        return len(sent)

    assert statements_after_adding(range(1)) == statements_after_adding(range(1, 8))


def test_a_period_counts_only_what_ended_in_it_and_names_it_by_its_cause(store):
    unclassified = Failure(category="unclassified", evidence="It fits no category.")
    loop = Failure(category="loop", evidence="It went round.")
    for name, ending in {
        "spent": Ended(State.FAILED, "Spent.", Cause.TICKET_BUDGET, unclassified),
        "looped": Ended(State.NEEDS_HUMAN, "Stopped.", Cause.RUN_TURNS, loop),
        "setup": Ended(State.FAILED, "No setup.", Cause.SETUP_FAILED),
        "asks": Ended(State.NEEDS_HUMAN, "Which?", Cause.QUESTION),
        "good": Ended(State.SUCCEEDED, "Done."),
    }.items():
        store.queue.release(store.start(name), ending)
    period = overview(store)
    assert period.success_rate == 0.2
    assert period.failure_categories == {"unclassified": 1, "loop": 1}
    assert period.failure_labels == {"ticket's budget spent": 1, "loop": 1, "setup failed": 1}
    assert [store.show(name).evidence for name in ("spent", "looped")] == [None, "It went round."]

    store.sql("UPDATE tickets SET updated_at = updated_at - 3 * 86400")
    period = overview(store)
    assert (period.success_rate, period.failure_categories, period.failure_labels) == (None, {}, {})
    assert period.counts["needs_human"] == 2


def test_the_account_of_a_side_effect_in_doubt_has_no_command(store):
    doubt = Ended(State.NEEDS_HUMAN, str(UnknownOutcomeError("pay:1")), Cause.UNKNOWN_EFFECT)
    store.queue.release(store.start(), doubt)
    assert store.show().account == "It is not known whether the side effect pay:1 happened."
    assert "ops resolve pay:1" in store.show().reason


def test_a_pause_that_is_shown_as_over_holds_no_claim_and_can_begin_again(store):
    store.queue.release(store.start(), Postponed(Wait.UNPAUSE, "A limit was reached.", 600))
    store.sql("UPDATE control SET paused_until = 1")
    assert (store.queue.status().pause, store.queue.has_work()) == (None, True)
    store.queue.release(store.claim(), Postponed(Wait.UNPAUSE, "Another limit.", 600))
    assert (store.queue.status().pause.why, store.claim()) == ("Another limit.", None)
