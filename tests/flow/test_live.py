"""Runs on the hosted API, with your Claude login or key. `make test-live` turns it on."""

import pytest

import orchestrator
from support.world import World


@pytest.mark.live
@pytest.mark.timeout(900)
def test_claude_itself_delivers_a_ticket(tmp_path):
    world = World(tmp_path, model=None)
    body = "# Mend the answer\nsrc/answer.txt must hold 42."
    ticket = orchestrator.run_ticket(world.ticket_file(body=body, max_usd=1, max_ticket_usd=2))
    assert ticket.state == "succeeded", ticket.reason
    assert world.delivered("src/answer.txt") == "42"
    assert ticket.cost_usd > 0
