"""What a user's script can do with the queue."""

import psutil
import pytest

from orchestrator import Once, Orchestrator, OrchestratorError, State, TicketSessions


def test_a_script_enqueues_looks_and_steers_without_working_the_ticket(world):
    file = world.ticket_file()
    with Orchestrator() as queue:
        assert [each.id for each in queue.enqueue(file, repo=world.repo, dry_run=True)] == ["t"]
        assert queue.tickets() == []
        queue.enqueue(file, repo=world.repo)
        assert queue.cancel("t").state is State.CANCELLED
        assert [row.id for row in queue.tickets("cancelled")] == ["t"]
        cap = queue.show("t").max_ticket_usd
        ticket = queue.retry("t", add_usd=2)
    assert (ticket.state, ticket.max_ticket_usd, ticket.runs) == (State.QUEUED, cap + 2, [])


@pytest.mark.parametrize(
    ("method", "argument"), [("show", "x"), ("retry", "x"), ("tickets", "x"), ("resolve", "x")]
)
def test_a_mistake_is_an_error_that_names_it(world, method, argument):
    with Orchestrator() as queue, pytest.raises(OrchestratorError, match="'x'"):
        getattr(queue, method)(argument)


def test_with_closes_the_database(tmp_path, world):
    world.set(database_url=tmp_path / "own.db")

    def is_open():
        return any("own.db" in file.path for file in psutil.Process().open_files())

    with Orchestrator() as queue:
        queue.tickets()
        assert is_open()
    assert not is_open()


def test_sessions_and_once_work_in_with(tmp_path):
    for status in ("first", "second"):
        with Once(tmp_path / "own.db") as once, TicketSessions(tmp_path / "own.db") as sessions:
            sessions.save("t", "its-id", once.run("key", status.upper))
            assert sessions.get("t").status == "FIRST"
