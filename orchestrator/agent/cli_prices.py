"""Finds out what the CLI charges for a model, by letting it add up made-up responses."""

import asyncio
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient, ResultMessage

from orchestrator.domain.prices import SAMPLES, Rates

_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class CliPrice:
    model: str
    """The model's name, with any alias resolved."""
    rates: Rates
    is_known: bool
    """False if the CLI does not know the model and only guesses its rates."""


def ask_cli(model: str, cli: Path) -> CliPrice:
    """`cli` must talk to a stand-in for the API that answers with the `SAMPLES`, in order."""
    results = asyncio.run(asyncio.wait_for(_converse(model, cli), _TIMEOUT_SECONDS))
    totals = [0, *(result.total_cost_usd or 0 for result in results)]
    usages: dict[str, Any] = results[-1].model_usage or {}
    ((name, usage),) = usages.items()
    rates = Rates.of_samples([after - before for before, after in pairwise(totals)])
    return CliPrice(name, rates, is_known=usage.get("costBasis") != "unknown")


async def _converse(model: str, cli: Path) -> list[ResultMessage]:
    options = ClaudeAgentOptions(
        cli_path=cli,
        cwd=cli.parent,
        model=model,
        tools=[],
        setting_sources=[],
        stderr=lambda _: None,
    )
    results = []
    async with ClaudeSDKClient(options) as client:
        for _ in SAMPLES:
            await client.query("Go on.")
            results += [m async for m in client.receive_response() if isinstance(m, ResultMessage)]
    return results
