"""What only Temporal has: its history, its own cancellation, and its being down."""

import asyncio
import os
import re
from base64 import b64decode
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer, UnsandboxedWorkflowRunner

from orchestrator.domain.errors import InputError
from orchestrator.worker.temporal.workflow import TicketWorkflow
from support import wait_until
from support.cable import Cable
from support.gates import CommandGate, ModelGate, kill
from support.postgres import Postgres, find_programs
from support.steps import DONE, FIX, LOOK, bash
from support.temporal import Temporal
from support.world import git


def workflow_id(world):
    with world.service() as service, service.database.read() as connection:
        return "ticket-" + connection.exec_driver_sql("SELECT uid FROM tickets").scalar_one()


def test_sqlite_is_refused_with_the_reason(world):
    world.set(temporal_address="127.0.0.1:1")
    with pytest.raises(InputError, match="a SQLite file is on one"):
        world.work()


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).with_name("histories").glob("*.json")), ids=lambda p: p.stem
)
def test_a_recorded_workflow_replays(path):
    replayer = Replayer(workflows=[TicketWorkflow], workflow_runner=UnsandboxedWorkflowRunner())
    result = asyncio.run(replayer.replay_workflow(WorkflowHistory.from_json("t", path.read_text())))
    assert result.replay_failure is None


@pytest.mark.slow
def test_cancelling_the_workflow_cancels_the_ticket_and_its_history_holds_only_ids(
    on_temporal, temporal
):
    world, gate = on_temporal, CommandGate(on_temporal.folder)
    world.add(steps=[bash(gate.command)])
    worker = world.start_worker("--until-idle")
    gate.wait(worker)
    name = workflow_id(world)
    temporal.ask(lambda client: client.get_workflow_handle(name).cancel())
    assert (worker.wait(), world.show().state) == (0, "cancelled")

    history = temporal.ask(
        lambda client: client.get_workflow_handle(name).fetch_history()
    ).to_json()
    payloads = {b64decode(data) for data in re.findall(r'"data": "([^"]*)"', history)}
    assert payloads == {b'"t"', b"5.0"}
    assert "answer" not in history


@pytest.mark.slow
def test_switching_dispatchers_in_mid_ticket_loses_nothing(on_temporal):
    world = on_temporal
    world.add(steps=[FIX, LOOK, DONE])
    for step, address in ((1, os.environ["ORCHESTRATOR_TEMPORAL_ADDRESS"]), (2, "")):
        gate = ModelGate(world.model, step=step)
        worker = world.start_worker(temporal_address=address)
        gate.wait(worker)
        kill(worker)
        gate.open()
    assert world.start_worker("--until-idle").wait() == 0
    assert (world.show().state, world.show().cost_usd) == ("succeeded", 0.20)


@pytest.mark.slow
@pytest.mark.timeout(400)
def test_three_machines_finish_a_batch_once_each_through_every_fault(world, postgres):
    names = [f"t{number}" for number in range(9)]
    steps = [FIX, bash("sleep 1"), LOOK, DONE]

    def holder(worker):
        with world.service() as service:
            return any(
                f"-{worker.pid}-" in row.reason for row in service.queries.tickets("running")
            )

    def succeeded():
        with world.service() as service:
            return len(service.queries.tickets("succeeded"))

    with Postgres(find_programs()) as database, Temporal() as temporal:
        url = database.new_database()
        world.set(
            database_url=url, temporal_address=temporal.address, lease_seconds=6, concurrency=1
        )
        temporal.stop()
        for name in names:
            world.add(name, steps)
        with Cable(urlsplit(url).port) as cable:
            through_cable = url.replace(f":{urlsplit(url).port}/", f":{cable.port}/")
            doomed = world.start_worker(home=world.folder / "doomed")
            cut_off = world.start_worker(home=world.folder / "cut off", database_url=through_cable)
            steady = world.start_worker(home=world.folder / "steady")
            wait_until(lambda: "Temporal at" in steady.log.read_text())
            assert world.model.requests == []
            temporal.start()

            wait_until(lambda: holder(doomed), "a ticket for the first worker")
            kill(doomed)
            wait_until(lambda: holder(cut_off), "a ticket for the second worker")
            cable.unplug()
            wait_until(lambda: "Lost the lease" in cut_off.log.read_text())
            cable.plug_in()
            claims = cut_off.log.read_text().count(" has it.")

            wait_until(lambda: holder(steady) or holder(cut_off))
            database.stop()
            database.start()
            wait_until(lambda: holder(steady) or holder(cut_off))
            temporal.stop()
            temporal.start()
            assert succeeded() < len(names)
            wait_until(lambda: succeeded() == len(names), "the batch", seconds=240)

            assert cut_off.log.read_text().count(" has it.") > claims
            for worker in (cut_off, steady):
                worker.terminate()
                assert worker.wait() == 0
                assert "Traceback" not in worker.log.read_text()
        for name in names:
            assert (
                git(world.repo, "reflog", "--format=%H", f"orchestrator/{name}")
                == world.show(name).commit
            )
