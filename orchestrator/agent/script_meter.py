"""Counts broken streams for users' own SDK scripts. The SDK's total and cap can miss them."""

from claude_agent_sdk import Message, SystemMessage

from orchestrator.agent.meter import Meter, announces_request
from orchestrator.agent.summary import METERED
from orchestrator.domain.caps import has_reached
from orchestrator.domain.prices import FALLBACK, Response, listed_usd


class ScriptMeter:
    def __init__(self, max_usd: float | None) -> None:
        self._meter, self._max_usd = Meter(), max_usd
        self._responses: dict[str, Response] = {}

    def read(self, message: Message) -> bool:
        """Whether the CLI is about to send a request, though broken streams have spent its cap."""
        self._responses |= {each.id: each for each in self._meter.read(message)}
        if not (announces_request(message) and self._max_usd):
            return False
        account = self.account()
        return account is not None and has_reached(sum(account.data.values()), self._max_usd)

    def account(self) -> SystemMessage | None:
        """Returns a message with the metered cost for `summarise`, or None if no stream broke.

        Call it only between requests, since it treats a response under way as broken.
        """
        self._responses |= {each.id: each for each in self._meter.broken_off()}
        if not self._meter.broken:
            return None
        listed = unlisted = 0.0
        for each in self._responses.values():
            if (usd := listed_usd(each.model, each.tokens)) is not None:
                listed += usd
            elif each.id in self._meter.broken:
                unlisted += FALLBACK.usd(each.tokens)
        return SystemMessage(METERED, {"listed_usd": listed, "unlisted_broken_usd": unlisted})
