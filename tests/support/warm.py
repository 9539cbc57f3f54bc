"""Loads what a worker needs, for `forked.py`."""

from orchestrator.domain.prices import Tokens, listed_usd

listed_usd("claude-opus-5-5", Tokens(input=1))
