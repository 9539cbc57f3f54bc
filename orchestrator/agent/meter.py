"""Counts each response's tokens as it streams in."""

from typing import Any

from claude_agent_sdk import Message, StreamEvent

from orchestrator.agent.summary import outputs
from orchestrator.domain.prices import Response, Tokens


class Meter:
    def __init__(self) -> None:
        self._streamed: set[str] = set()
        self._id = self._model = ""
        self._usage: dict[str, Any] = {}
        self._settled: set[str] = set()
        self.unsettled: set[str] = set()
        """Subagents' responses of which only the opening count is known."""

    def read(self, message: Message) -> Response | None:
        """The response, if this message changes what is known of its cost.

        The opening count is reported too: the input is paid for even if the rest never comes.
        """
        if isinstance(message, StreamEvent) and message.event["type"] == "message_start":
            opening = message.event["message"]
            self._id, self._model = opening["id"], opening["model"]
            self._usage = dict(opening.get("usage") or {})
            self._streamed.add(self._id)
        elif isinstance(message, StreamEvent) and message.event["type"] == "message_delta":
            final = message.event.get("usage") or {}
            self._usage |= {name: count for name, count in final.items() if count}
        else:
            # When a stream breaks, the CLI asks again without streaming.
            for whole in outputs([message]):
                if whole.message_id and whole.message_id not in self._streamed | self._settled:
                    if whole.parent_tool_use_id:
                        self.unsettled.add(whole.message_id)
                    return Response(whole.message_id, whole.model, _tokens(whole.usage or {}))
            return None
        return Response(self._id, self._model, _tokens(self._usage))

    def read_subagents_entry(self, entry: Any) -> Response | None:
        """A subagent's responses are not streamed. Only its transcript has their final count."""
        message = entry.get("message") if entry.get("type") == "assistant" else None
        if not message or message.get("model") == "<synthetic>":
            return None
        self._settled.add(message["id"])
        self.unsettled.discard(message["id"])
        return Response(message["id"], message["model"], _tokens(message.get("usage") or {}))


def _tokens(usage: dict[str, Any]) -> Tokens:
    return Tokens(
        input=usage.get("input_tokens") or 0,
        output=usage.get("output_tokens") or 0,
        cache_read=usage.get("cache_read_input_tokens") or 0,
        cache_write=usage.get("cache_creation_input_tokens") or 0,
    )
