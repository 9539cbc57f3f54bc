import pytest

from orchestrator.domain.errors import InputError
from orchestrator.domain.ticket import State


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
        lease.save_delivery(f"commit-{name}")
        store.end(lease)
    (needed,) = store.start(depends_on=("a", "b")).changes_needed_by("t")
    assert (needed.ticket_id, needed.commit) == ("a", "commit-a")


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
