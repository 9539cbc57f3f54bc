"""The ledger has what was served, at the right price, and a cap holds before every request."""

import json

import pytest

from orchestrator.scripted import Step
from support.gates import ModelGate
from support.steps import DONE, FIX, LOOK

pytestmark = pytest.mark.slow
OWN_PRICES = '[prices."{}"]\ninput = {}\noutput = {}\n'


@pytest.mark.parametrize(
    ("name", "settings", "source", "step_usd"),
    [
        ("claude-opus-5-5", "", "list", 0.05),
        ("sonnet", "", "cli", 0.025),
        ("house-model-7", "", "fallback", 0.1875),
        ("house-model-7", OWN_PRICES.format("house-model-7", 1, 2), "settings", 0.008),
        ("sonnet", OWN_PRICES.format("claude-sonnet-5-6", 10, 100), "settings", 0.2),
    ],
)
def test_a_model_is_priced_by_the_first_source_that_knows(world, name, settings, source, step_usd):
    world.configure(settings)
    world.set(model=name, reviewer_model=name)
    ticket = world.run([LOOK] * 9, max_usd=step_usd * 3.5)
    assert [(run.stopped_by, run.cost_usd) for run in ticket.runs] == [("budget", 4 * step_usd)]
    sources = json.loads(world.cli("report", "--json").stdout)["price_sources"]
    assert list(sources.values()) == [source]
    assert bool(world.events("note")) is (source == "fallback")
    (prices,) = [line for line in world.cli("doctor").stdout.split("\n") if "prices " in line[:20]]
    assert ("warning" in prices) is (source == "fallback")


@pytest.mark.parametrize(("name", "usd"), [("claude-opus-5-5", 0.8), ("sonnet", 0.4)])
def test_the_one_hour_cache_has_its_own_price(world, name, usd):
    world.add(steps=[LOOK], model=name)
    cached = {"input_tokens": 0, "output_tokens": 1, "hour_cache_write_tokens": 100_000}
    world.script(steps=[LOOK.model_copy(update=cached)])
    assert stopped_at(world, step=1).cost_usd == pytest.approx(usd, abs=0.001)


def stopped_at(world, step):
    """Cancelled there, so that the SDK's own total never arrives."""
    gate = ModelGate(world.model, step=step)
    worker = world.start_worker("--until-idle")
    gate.wait(worker)
    world.cli("cancel", "t")
    worker.wait()
    gate.open()
    return world.show()


@pytest.mark.parametrize("ending", ["error", "max_tokens"])
@pytest.mark.parametrize("retries", ["0", "2"])
def test_responses_that_never_end_well_pass_a_cap_by_one(world, monkeypatch, ending, retries):
    monkeypatch.setenv("CLAUDE_CODE_MAX_RETRIES", retries)
    world.configure(OWN_PRICES.format("claude-opus-5-5", 8, 40))
    world.model.intercept = lambda _: Step(say="four" * 10_000, output_tokens=10_000, ending=ending)
    ticket = world.run(max_usd=0.5)
    assert (ticket.state, len(world.model.requests)) == ("failed", 2)
    assert ticket.cost_usd == pytest.approx(2 * world.model.charged_usd, rel=0.01)


def test_a_compaction_is_recorded_when_it_happens(world):
    full, summary = {"input_tokens": 990_000}, Step(say="<summary>So far.</summary>")
    answers = [LOOK, LOOK.model_copy(update=full), summary.model_copy(update=full)]
    world.add(max_usd=100, max_ticket_usd=100)
    gate = ModelGate(world.model)
    hold = world.model.intercept
    world.model.intercept = lambda request: answers.pop(0) if answers else hold(request)
    worker = world.start_worker("--until-idle")
    gate.wait(worker)
    world.cli("cancel", "t")
    worker.wait()
    gate.open()
    assert world.events("compacted")
    assert world.show().cost_usd == pytest.approx(world.model.charged_usd) == 8.03


def test_work_whose_last_words_cross_the_cap_goes_on_to_its_check(world):
    ticket = world.run([FIX, DONE], max_usd=0.08)
    assert ticket.state == "succeeded", ticket.reason
    assert [run.cost_usd for run in ticket.runs] == [0.10, 0.05]
    assert ticket.summary == DONE.say
