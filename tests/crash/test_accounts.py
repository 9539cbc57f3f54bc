"""An API error is the account's, the API's or one ticket's, and only that one pays for it."""

import json
import os
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from sqlalchemy import text

from orchestrator.scripted import Refusal
from support import wait_until
from support.steps import DONE, FIX, LOOK

pytestmark = pytest.mark.slow
UNHEARD_OF = Refusal(400, "Workspace w_8812 is frozen.", "invalid_request_error")


def states(world, names):
    return [world.show(name).state for name in names]


def refuse(world, names, refusal):
    def intercept(request):
        return refusal if re.search(rf"Ticket [{names}]:", request.opening) else None

    world.model.intercept = intercept


def test_a_spend_limit_keeps_the_conversation_and_ends_at_its_time(world):
    until = datetime.now(UTC) + timedelta(days=2)
    said = f"You have reached your specified API usage limits. You will regain access on {until:%F}"
    limit = Refusal(400, f"{said} at 00:00 UTC.", "invalid_request_error")
    world.model.intercept = lambda request: limit if request.step == 1 else None
    assert f"by itself at {until:%F} 00:00" in world.run([FIX, LOOK, DONE]).reason
    world.cli("unpause")
    assert world.retry().state == "queued"

    world.model.intercept = lambda request: None
    with world.service() as service, service.database.write() as connection:
        connection.execute(text("UPDATE control SET paused_until = paused_until - 2 * 86400"))
    world.work()
    ticket = world.show()
    assert (ticket.state, ticket.cost_usd) == ("succeeded", 0.2)
    assert len({run.session_id for run in ticket.runs[:3]}) == 1


@pytest.mark.parametrize(
    ("names", "refusal"), [("abcde", UNHEARD_OF), ("ab", UNHEARD_OF), ("a", Refusal(403))]
)
def test_a_refusal_of_every_ticket_pauses_whatever_it_says(world, database_url, names, refusal):
    world.set(concurrency=1)
    refuse(world, names, refusal)
    for name in names:
        world.add(name)
    world.work()
    assert states(world, names) == ["queued"] * len(names)
    assert "The queue is paused" in world.show("a").reason


@pytest.mark.parametrize(
    ("refusal", "state"),
    [(Refusal(500), "needs_human"), (Refusal(403), "needs_human"), (UNHEARD_OF, "failed")],
)
def test_tickets_that_are_always_refused_hold_up_no_other(world, refusal, state):
    world.set(concurrency=1, retry_base_seconds=0.3)
    refuse(world, "ab", refusal)
    for name in "abcd":
        world.add(name)
    world.work()
    assert states(world, "abcd") == [state, state, "succeeded", "succeeded"]
    assert "while it answered other tickets" in world.show("a").reason


def test_a_refused_reviewer_is_not_said_to_have_given_no_verdict(world):
    world.set(retry_base_seconds=0.01)
    world.model.intercept = lambda request: UNHEARD_OF if request.role == "reviewer" else None
    assert "refused this ticket 3 times in a row" in world.run().reason
    world.model.intercept = lambda request: None
    assert world.retry().state == "succeeded"


def test_an_outage_of_everything_parks_no_ticket(world):
    world.set(concurrency=1, retry_base_seconds=0.01)
    world.model.intercept = lambda _: Refusal(500) if len(world.model.requests) < 10 else None
    world.add("a")
    world.add("b")
    world.work()
    assert states(world, "ab") == ["succeeded"] * 2


OLD_CLI = "Claude Code 2.1.2 does not support this model; version 2.1.9 or newer is required."


@pytest.mark.parametrize(
    ("gone", "words"),
    [
        (Refusal(404, "model: claude-haiku-4-5", "not_found_error"), "4-5 is not available"),
        (Refusal(400, OLD_CLI, "invalid_request_error"), "or set cli_path"),
    ],
    ids=["unknown", "old CLI"],
)
def test_an_unavailable_model_holds_only_its_tickets(world, gone, words):
    world.model.intercept = lambda request: gone if "haiku" in request.body["model"] else None
    world.set(retry_base_seconds=1)
    world.add("a", model="claude-haiku-4-5")
    world.add("b")
    world.work()
    assert states(world, "ab") == ["queued", "succeeded"]
    assert words in world.show("a").reason

    world.model.intercept = lambda request: None
    world.start_worker()
    wait_until(lambda: world.show("a").state == "succeeded")


def test_a_response_that_is_not_streamed_is_in_the_ledger(world):
    missing = Refusal(404, "No streams here", "not_found_error")
    world.model.intercept = lambda request: missing if request.body.get("stream") else None
    ticket = world.run()
    assert (ticket.state, ticket.cost_usd) == ("succeeded", 0.15)


def test_a_long_retry_after_is_obeyed_and_frees_the_worker(world):
    limit = Refusal(429, "Slow down", "rate_limit_error", {"retry-after": "3600"})
    world.model.intercept = lambda request: limit
    world.add()
    world.start_worker()
    waits = wait_until(lambda: re.search(r"again after (\d+) s", world.show().reason))
    assert 3600 <= int(waits[1]) <= 4500
    assert len(world.model.requests) == 1


def test_a_login_in_the_users_claude_settings_serves_the_worker_and_doctor(world):
    variables = {name: os.environ.pop(name) for name in ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY")}

    def credentials():
        found = json.loads(world.cli("doctor", "--json").stdout)
        return next(each["status"] for each in found if each["name"] == "credentials")

    assert credentials() == "warning"
    (Path.home() / "key.sh").write_text(f"echo {variables.pop('ANTHROPIC_API_KEY')}")
    settings = {"apiKeyHelper": "sh ./key.sh", "env": variables}
    (folder := Path(os.environ["CLAUDE_CONFIG_DIR"])).mkdir(exist_ok=True)
    (folder / "settings.json").write_text(json.dumps(settings))
    assert credentials() == "ok"
    assert world.run([FIX, LOOK, DONE], max_turns=1).state == "failed"
    world.script(steps=[FIX, DONE])
    assert world.retry().state == "succeeded"
