"""Prices a subagent's responses that broke off. The CLI passes on nothing of their streams."""

import asyncio
import re
import uuid
from collections.abc import Iterator
from dataclasses import astuple, replace
from typing import Any

from claude_agent_sdk import AssistantMessage, Message, SystemMessage, TextBlock

from orchestrator.agent.client import SUBAGENT_RETRY
from orchestrator.agent.meter import spent_between
from orchestrator.agent.run_state import RunState
from orchestrator.domain.prices import Response, Tokens

UNCOUNTED = "uncounted-"
"""The prefix of the id of a response that is charged with `UNSEEN_OUTPUT_TOKENS`."""
UNSEEN_OUTPUT_TOKENS = 32_000
"""The output charged for a response with no known count. It is high, so that caps still hold."""
# The CLI's error has this wording when the API refused the request, which costs nothing.
_REFUSED = re.compile(r"API Error: (Repeated )?\d{3}\b|\(\d{3}\)")
_BREAKS = ("unknown", "server_error", "overloaded")


class SubagentBreaks:
    def __init__(self, state: RunState) -> None:
        self._state = state
        self.usage_at_start: dict[str, Any] = {}
        """The CLI's own count before the run's first request."""
        self.counting: list[asyncio.Task[None]] = []
        self._unseen: dict[str, Tokens] = {}
        self._failures = 0

    def see(self, message: Message) -> None:
        """If a subagent's request has failed, charges it while the CLI pauses before a retry."""
        if isinstance(message, AssistantMessage):
            has_failed = bool(message.parent_tool_use_id and message.error in _BREAKS)
            words = " ".join(b.text for b in message.content if isinstance(b, TextBlock))
            self._failures += has_failed and not _REFUSED.search(words)
        else:
            has_failed = isinstance(message, SystemMessage) and message.subtype == SUBAGENT_RETRY
        if has_failed:
            self.counting.append(asyncio.create_task(self._charge(message)))

    async def count_again(self) -> None:
        """Corrects the double count of a response that was under way when another broke off."""
        if self.counting:
            await asyncio.gather(*self.counting)
            await self._charge()

    async def _charge(self, notice: Message | None = None) -> None:
        try:
            usage = await self._state.client.usage_so_far()
        except Exception:  # the SDK raises no narrower kind when the CLI has gone
            usage = {}
        with self._state.fatal():
            for response in self._responses(usage):
                self._state.hooks.responded(response)
            if isinstance(notice, SystemMessage):
                self._state.end_unless_worth_it(notice)

    def _responses(self, usage: dict[str, Any]) -> Iterator[Response]:
        """Yields a charge for the broken responses, given the CLI's own count in `usage`.

        That count includes streams that lost their connection, but not those that ended in an error
        event. Each of the latter is charged the latest request's input and `UNSEEN_OUTPUT_TOKENS`.
        """
        metered, has_grown = list(self._state.meter.responses.values()), False
        for counted in spent_between(self.usage_at_start, usage):
            # A gateway may answer under another name than the one that the CLI counts under.
            others = usage.keys() - {counted.model}
            seen = [astuple(r.tokens) for r in metered if r.model not in others]
            kinds = zip(astuple(counted.tokens), *seen, strict=True)
            unseen = Tokens(*(max(0, total - sum(parts)) for total, *parts in kinds))
            if unseen != (before := self._unseen.get(counted.model, Tokens())):
                has_grown |= unseen.output > before.output
                self._unseen[counted.model] = unseen
                yield Response(f"unseen-{counted.model}", counted.model, unseen, is_subagents=True)
        failures, self._failures = self._failures - has_grown, 0
        for latest in metered[-1:] * failures:
            tokens = replace(latest.tokens, output=UNSEEN_OUTPUT_TOKENS)
            yield Response(f"{UNCOUNTED}{uuid.uuid4()}", latest.model, tokens, is_subagents=True)
