import random

import pytest

from orchestrator.domain.errors import InputError
from orchestrator.domain.events import StateChanged
from orchestrator.domain.ticket import State
from orchestrator.store.queueing.transitions import lock_ticket
from support.deliveries import delivery_of
from support.statements import round_trips


def test_a_ticket_waits_for_all_of_its_dependencies(store):
    dependent = store.ticket(depends_on=("a", "b", "a"), priority=9)
    store.backlog.add([dependent, store.ticket("a"), store.ticket("b")])
    a, b = store.claim(), store.claim()
    assert (store.claim(), store.show().reason) == (None, "Waits for a, b.")
    store.end(a)
    assert (store.claim(), store.show().reason) == (None, "Waits for b.")
    store.end(b)
    assert store.claim_all() == ["t"]


def test_a_dependent_gets_the_commits_delivered_to_its_own_repository(store):
    for name, repo in (("a", "/repos/shop"), ("b", "/repos/other")):
        lease = store.start(name, repo=repo)
        lease.save_delivery(delivery_of(f"commit-{name}"))
        store.end(lease)
    (needed,) = store.start(depends_on=("a", "b")).changes_needed_by("t")
    assert (needed[0].ticket_id, needed[0].commit) == ("a", "commit-a")


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (State.FAILED, "failed"),
        (State.CANCELLED, "was cancelled"),
        (State.NEEDS_HUMAN, "needs a person"),
    ],
)
def test_dependents_say_that_a_dependency_is_stuck_and_run_after_its_retry(store, state, words):
    lease = store.start("a")
    store.add("b", depends_on=("a",))
    store.add("c", depends_on=("b",))
    store.end(lease, state)
    assert store.show("b").reason.startswith(f"Its dependency a {words}.")
    assert store.show("c").reason.startswith(f"Its dependency a (through b) {words}.")
    assert not store.queue.has_work()

    store.backlog.retry("a")
    store.end(store.claim())
    assert store.claim_all() == ["b"]


def test_replacing_a_succeeded_dependency_blocks_its_dependents_again(store):
    store.end(store.start("a"))
    store.add(depends_on=("a",))
    store.add("a", replace=True)
    assert store.claim("t") is None
    store.end(store.claim("a"))
    assert store.claim_all() == ["t"]


def test_replacing_a_dependent_drops_its_old_dependencies(store):
    a = store.start("a")
    store.add(depends_on=("a",))
    store.add(replace=True)
    store.end(a)
    assert store.claim_all() == ["t"]


def test_cycles_and_unknown_ids_are_refused_with_the_whole_batch(store):
    for needs, message in (
        ({"a": "a"}, "cycle: a -> a"),
        ({"a": "b", "b": "c", "c": "a"}, "cycle: a -> b -> c -> a"),
        ({"a": "nope"}, "a depends on 'nope', and no ticket has that id"),
    ):
        batch = [store.ticket(name, depends_on=(need,)) for name, need in needs.items()]
        with pytest.raises(InputError, match=message):
            store.backlog.add([store.ticket("fine"), *batch])
        assert store.queries.tickets() == []


def test_a_cycle_through_replace_is_refused(store):
    store.add("a")
    store.add("b", depends_on=("a",))
    store.add("c", depends_on=("b",))
    before = store.contents()
    with pytest.raises(InputError, match="cycle: a -> c -> b -> a"):
        store.add("a", depends_on=("c",), replace=True)
    assert store.contents() == before


def test_dependencies_that_succeed_together_unblock_their_dependents(store, together):
    leases = [store.start(name) for name in "abcd"]
    for name in "xy":
        store.add(name, depends_on=tuple("abcd"))
    together(store.end, leases)
    assert store.claim_all() == ["x", "y"]


def walked_reason(name, needs, states):
    """The rule in its plainest form: level by level, and in each the oldest first."""
    level = direct = sorted(n for n in needs[name] if states[n] != State.SUCCEEDED)
    while level:
        if stuck := [n for n in level if states[n] == State.FAILED]:
            route = "" if level is direct else f" (through {', '.join(direct)})"
            return f"Its dependency {stuck[0]}{route} failed."
        level = sorted({n for each in level for n in needs[each] if states[n] != State.SUCCEEDED})
    return f"Waits for {', '.join(direct)}." if direct else "Waits for a worker."


@pytest.mark.parametrize("seed", range(3))
def test_every_page_names_the_nearest_stuck_dependency(store, seed):
    chance, names = random.Random(seed), [f"t{n:02}" for n in range(60)]
    needs = {
        name: chance.sample(names[max(0, n - 8) : n], min(n, chance.randint(1, 3)))
        for n, name in enumerate(names)
    }
    states = dict.fromkeys(names, State.QUEUED)
    store.backlog.add([store.ticket(name, depends_on=needs[name]) for name in names])
    for name in chance.sample(names, 18):
        states[name] = chance.choice([State.FAILED, State.SUCCEEDED, State.SUCCEEDED])
        with store.database.write() as connection:
            change = StateChanged(states[name], "The end.")
            store.queue.transitions.move(connection, lock_ticket(connection, name), change)
    for page in (
        store.queries.tickets(limit=60),
        store.queries.tickets(limit=9),
        map(store.show, names),
    ):
        for row in page:
            if row.state is State.QUEUED:
                assert row.reason.startswith(walked_reason(row.id, needs, states))


def test_a_list_takes_no_more_statements_for_a_longer_chain(store):
    def statements_after_adding(numbers):
        store.backlog.add([store.ticket(f"t{n}", depends_on=(f"t{n - 1}",)) for n in numbers])
        with round_trips() as sent:
            newest = store.queries.tickets(limit=len(numbers) // 2)[0]
        assert newest.reason.startswith(f"Its dependency t0 (through t{numbers[-2]}) failed.")
        return len(sent)

    store.end(store.start("t0"), State.FAILED)
    assert statements_after_adding(range(1, 5)) == statements_after_adding(range(5, 200))
