"""Loads what a worker needs, for `forked.py`."""

import orchestrator.cli
import orchestrator.worker.loop  # noqa: F401
from orchestrator.domain.prices import Tokens, price_usd

price_usd("claude-opus-5-5", Tokens(input=1))
