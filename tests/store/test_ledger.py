import pytest

from orchestrator.domain.caps import Limit, Role, Stop
from orchestrator.domain.prices import Response, Tokens
from orchestrator.domain.ticket import State
from orchestrator.reports.holds import hindrance


def open_run(store, lease, max_usd=1, role=Role.IMPLEMENTER):
    return store.ledger(lease).open_run(role, "model", max_usd)


def response(response_id, output=5):
    return Response(response_id, "model", Tokens(10, output, 20, 30))


@pytest.mark.parametrize(
    ("run", "ticket", "day", "limit"),
    [(1, 2, 3, Limit.RUN), (2, 1, 3, Limit.TICKET), (3, 2, 1, Limit.DAY)],
)
def test_a_run_is_granted_the_least_of_three_caps(store, run, ticket, day, limit):
    store.configure(max_daily_usd=day)
    lease = store.start(max_ticket_usd=ticket)
    grant = store.spend(lease, 1, max_usd=run)
    assert (grant.usd, grant.limit) == (1, limit)
    store.ledger(lease).close_run(grant.run_id, Stop.BUDGET, 1, 1)
    assert open_run(store, lease, run) is limit
    assert len(store.show().runs) == 1


def test_a_crash_does_not_renew_the_run_cap_but_a_retry_does(store):
    store.spend(store.start(), 0.75)
    store.crash()
    lease = store.claim()
    assert open_run(store, lease).usd == 0.25
    store.end(lease, State.FAILED)
    store.backlog.retry("t")
    assert open_run(store, store.claim()).usd == 1


def test_a_review_has_its_own_run_cap_and_shares_the_tickets(store):
    lease = store.start(max_ticket_usd=1.5)
    store.ledger(lease).close_run(store.spend(lease, 0.75).run_id, Stop.SUCCESS, 1, 0.75)
    grant = open_run(store, lease, role=Role.REVIEWER)
    assert (grant.usd, grant.limit) == (0.75, Limit.TICKET)


def test_float_noise_is_not_money_to_grant(store):
    lease = store.start(max_ticket_usd=0.8)
    run_id = store.spend(lease, 0.7).run_id
    store.ledger(lease).charge(run_id, response("second"), 0.1)
    store.crash()
    assert open_run(store, store.claim()) is Limit.TICKET


def test_concurrent_reservations_never_exceed_the_day(store, together):
    store.configure(max_daily_usd=2.5)
    leases = [store.start(f"t{n}") for n in range(8)]
    answers = together(lambda lease: open_run(store, lease), leases)
    assert sorted(answer.usd for answer in answers if answer is not Limit.DAY) == [0.5, 1, 1]


@pytest.mark.slow
def test_at_the_daily_cap_tickets_wait_until_a_run_frees_its_grant(store):
    store.configure(max_daily_usd=1)
    lease = store.start("first")
    grant = store.spend(lease, 0.25)
    assert (store.start(), store.queue.has_work("t")) == (None, True)
    assert "daily cap of $1.00" in hindrance(store.queue.status())
    store.ledger(lease).close_run(grant.run_id, Stop.SUCCESS, 1, 0.25)
    assert open_run(store, store.claim()).usd == 0.75


def test_an_overshoot_counts_against_the_day(store):
    store.configure(max_daily_usd=2)
    store.spend(store.start("first"), 1.25)
    assert open_run(store, store.start()).usd == 0.75


def test_yesterdays_spend_does_not_count(store):
    store.configure(max_daily_usd=1)
    store.spend(store.start(), 1)
    store.crash()
    assert store.start("next") is None
    store.sql("UPDATE spend SET at = at - 86400")
    assert open_run(store, store.claim("next")).usd == 1


def test_more_of_one_response_corrects_its_charge(store):
    lease = store.start()
    ledger, run_id = store.ledger(lease), open_run(store, lease).run_id
    assert ledger.charge(run_id, response("a", output=1), 0.125) == 0.125
    assert ledger.charge(run_id, response("a", output=90), 0.25) == 0.25
    assert ledger.charge(run_id, response("b"), 0.5) == 0.75
    assert (store.show().cost_usd, store.show().runs[0].turns) == (0.75, 2)
    tokens = "input_tokens, output_tokens, cache_read_tokens, cache_write_tokens"
    assert store.sql(f"SELECT {tokens} FROM spend WHERE response_id = 'a'") == [(10, 90, 20, 30)]


@pytest.mark.parametrize(("sdk_usd", "cost_usd"), [(0.75, 0.75), (0.25, 0.5), (0, 0.5)])
def test_the_sdks_total_can_add_to_the_ledger_but_not_take_from_it(store, sdk_usd, cost_usd):
    lease = store.start()
    store.ledger(lease).close_run(store.spend(lease, 0.5).run_id, Stop.SUCCESS, 0, sdk_usd)
    (run,) = store.show().runs
    assert (run.cost_usd, run.turns, store.show().cost_usd) == (cost_usd, 1, cost_usd)
    assert store.sql("SELECT sum(cost_usd) FROM spend") == [(cost_usd,)]


def test_crashed_runs_and_reviews_add_up_to_the_ticket(store):
    store.spend(store.start("other"), 0.5)
    store.spend(store.start(), 0.1)
    store.crash()
    lease = store.claim("t")
    ledger, run_id = store.ledger(lease), store.spend(lease, 0.2).run_id
    ledger.name_session(run_id, "session", resumed=True)
    ledger.close_run(run_id, Stop.SUCCESS, 4, 0.2)
    ledger.charge(open_run(store, lease, role=Role.REVIEWER).run_id, response("a"), 0.05)
    store.end(lease, State.FAILED)
    shown = store.show()
    assert [
        (r.role, r.session_id, r.resumed, r.stopped_by, r.turns, r.cost_usd) for r in shown.runs
    ] == [
        ("implementer", None, False, "crash", 1, 0.1),
        ("implementer", "session", True, "success", 4, 0.2),
        ("reviewer", None, False, "error", 1, 0.05),
    ]
    assert shown.cost_usd == 0.35
