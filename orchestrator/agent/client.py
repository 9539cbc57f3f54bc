"""The SDK's client, with three things that its public names do not offer.

No other module uses the client's private names. A custom `Transport` would be public, but the SDK
gives it neither the CLI's options nor a stored session.
"""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from claude_agent_sdk import ClaudeSDKClient, Message, SystemMessage
from claude_agent_sdk._internal.message_parser import parse_message

SUBAGENT_RETRY = "subagent_retry"


class Client(ClaudeSDKClient):
    async def receive_messages(self) -> AsyncIterator[Message]:
        """Also yields the notice that a subagent's request is retried, which the SDK drops."""
        assert self._query
        async for data in self._query.receive_messages():
            if retry := data.get(SUBAGENT_RETRY):
                yield SystemMessage(SUBAGENT_RETRY, {"error": retry.get("error_category"), **retry})
            elif message := parse_message(data):
                yield message

    async def usage_so_far(self) -> dict[str, Any]:
        """Asks the running CLI for its own token counts, by model."""
        assert self._query
        answer = await self._query._send_control_request({"subtype": "get_usage"})
        return dict(answer["session"]["model_usage"])

    def terminate(self) -> None:
        """Ends the CLI now. `interrupt` needs its input open, and `disconnect` waits 5 seconds."""
        transport: Any = self._transport
        with suppress(ProcessLookupError):
            transport._process.terminate()
