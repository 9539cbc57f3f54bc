"""Runs on the hosted API, with your Claude login or key. `make test-live` turns it on."""

import os

import pytest

import orchestrator
from support.world import World


# Any `-m` replaces the default that leaves this test out, so the marker alone would not stop it.
@pytest.mark.skipif(not os.environ.get("LIVE_TESTS"), reason="only `make test-live` spends money")
@pytest.mark.live
@pytest.mark.timeout(900)
def test_claude_itself_delivers_a_ticket(tmp_path):
    world = World(tmp_path, model=None)
    body = "# Mend the answer\nsrc/answer.txt must hold 42."
    ticket = orchestrator.run_ticket(world.ticket_file(body=body, max_usd=1, max_ticket_usd=2))
    assert ticket.state == "succeeded", ticket.reason
    assert world.delivered("src/answer.txt") == "42"
    assert ticket.cost_usd > 0
