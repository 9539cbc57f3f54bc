import json
import os

import pytest

from support.world import git


@pytest.mark.slow
def test_the_demo_lands_three_tickets_and_leaves_the_users_queue_alone(world):
    os.environ["CLAUDE_CODE_USE_BEDROCK"] = "1"
    done = world.cli("demo", "--json")

    tickets = json.loads(done.stdout)
    assert [ticket["state"] for ticket in tickets] == ["succeeded"] * 3
    for ticket in tickets:
        assert git(ticket["repo"], "rev-parse", ticket["branch"]) == ticket["commit"]
    for shown in (
        "SCRIPTED",
        "denied",
        "rejected",
        "kill -9",
        "resumes session",
        "conflicts with main",
    ):
        assert shown in done.stderr
    assert [run["stopped_by"] for run in tickets[2]["runs"]] == ["crash", *["success"] * 4]
    assert [ticket["delivery"] for ticket in tickets] == ["merged"] * 3
    landed = git(tickets[0]["repo"], "show", "main:src/tinyshop/inventory.py")
    assert 'asked for {quantity}, we have {left}")  # translate' in landed
    assert f"charged a pretend ${sum(t['cost_usd'] for t in tickets):.2f}" in done.stderr
    assert not (world.folder / "state").exists()
    assert world.model.requests == []
