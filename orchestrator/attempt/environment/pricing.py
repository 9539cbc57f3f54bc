"""Prices a model by the settings, else the price list, else the CLI, else a high fallback."""

import os
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple
from functools import cache
from pathlib import Path

from orchestrator.agent.cli_prices import CliPrice, ask_cli
from orchestrator.attempt.environment.cli import against, find_cli
from orchestrator.domain.errors import MachineError
from orchestrator.domain.prices import FALLBACK, SAMPLES, Price, PriceSource, Rates, listed_rates
from orchestrator.domain.text import one_line
from orchestrator.scripted import Script, ScriptedModel, Step
from orchestrator.settings import Settings
from orchestrator.workspace.process_scope import write_launcher

_ASKING = threading.Lock()


class Pricing:
    def __init__(self, settings: Settings, variables: dict[str, str]) -> None:
        """`variables` are the environment variables that the CLI gets on top of the worker's."""
        self._own = {name: Rates.usual(**dict(table)) for name, table in settings.prices.items()}
        self._aliases = tuple(
            f"{name}={value}"
            for name, value in {**variables, **os.environ}.items()
            if name.startswith("ANTHROPIC_DEFAULT_") and name.endswith("_MODEL")
        )
        self._settings = settings
        self._known: dict[str, Price] = {}

    def of(self, model: str) -> Price:
        if model not in self._known:
            self._known[model] = self._find(model)
        return self._known[model]

    def by_cli_prices(self, model: str, usd: float) -> float | None:
        """The lowest cap in the CLI's prices that allows `usd`, or None, as for a zero rate."""
        price = self.of(model)
        if price.source in (PriceSource.LIST, PriceSource.CLI):
            return usd
        pairs = list(zip(astuple(self._ask(model).rates), astuple(price.rates), strict=True))
        if not all(ours for _, ours in pairs):
            return None
        return usd * max(float(theirs / ours) for theirs, ours in pairs) or None

    def _find(self, model: str) -> Price:
        if model in self._own:
            return Price(model, PriceSource.SETTINGS, self._own[model])
        if rates := listed_rates(model):
            return Price(model, PriceSource.LIST, rates)
        cli = self._ask(model)
        if cli.model != model and (cli.model in self._own or listed_rates(cli.model)):
            return self.of(cli.model)
        if cli.is_known:
            return Price(cli.model, PriceSource.CLI, cli.rates)
        return Price(model, PriceSource.FALLBACK, FALLBACK)

    def _ask(self, model: str) -> CliPrice:
        cli = find_cli(self._settings)
        # The CLI is asked in a new thread, since the caller may be inside a run's event loop.
        with _ASKING, ThreadPoolExecutor(1) as thread:
            try:
                return thread.submit(_cli_price, cli, model, self._aliases).result()
            except Exception as error:
                cause = one_line(str(error) or type(error).__name__)
                raise MachineError(f"the CLI did not tell the price of {model} ({cause})") from None


@cache
def _cli_price(cli: Path, model: str, aliases: tuple[str, ...]) -> CliPrice:
    steps = [Step(say="Yes.", **{f"{k}_tokens": n for k, n in vars(s).items()}) for s in SAMPLES]
    with tempfile.TemporaryDirectory() as name, ScriptedModel([Script(steps=tuple(steps))]) as api:
        command = against(api, cli, Path(name), aliases)
        return ask_cli(model, write_launcher(Path(name, "claude"), command))
