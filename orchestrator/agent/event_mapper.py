"""Turns the SDK's messages into events of bounded size."""

from collections.abc import Iterator
from typing import Any

from claude_agent_sdk import (
    Message,
    SystemMessage,
    TextBlock,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)

from orchestrator.agent.summary import outputs
from orchestrator.domain.events import Compacted, Note, Payload, Said, ToolCalled, ToolReturned
from orchestrator.domain.text import clip

_MAX_TEXT = 8000
_MAX_ITEMS = 100
_MAX_DEPTH = 6


class EventMapper:
    def __init__(self) -> None:
        self._summary_is_next = False

    def read(self, message: Message) -> Iterator[Payload]:
        if isinstance(message, SystemMessage) and message.subtype == "compact_boundary":
            self._summary_is_next = True
        elif isinstance(message, UserMessage) and self._summary_is_next:
            self._summary_is_next = False
            yield Compacted(clip(_user_text(message), _MAX_TEXT))
        elif isinstance(message, SystemMessage) and message.subtype == "init":
            for server in message.data.get("mcp_servers", ()):
                if server["status"] not in ("connected", "pending"):
                    text = f"The MCP server {server['name']} is not available ({server['status']})."
                    yield Note(f"{text} Check it in mcp_servers.")
        yield from _events_of(message)


def _user_text(message: UserMessage) -> str:
    if isinstance(message.content, str):
        return message.content
    return "\n".join(block.text for block in message.content if isinstance(block, TextBlock))


def _events_of(message: Message) -> Iterator[Payload]:
    for block in (block for output in outputs([message]) for block in output.content):
        if isinstance(block, TextBlock):
            yield Said(clip(block.text, _MAX_TEXT))
        elif isinstance(block, ToolUseBlock):
            yield ToolCalled(block.id, block.name, _bound(block.input))
    if isinstance(message, UserMessage) and isinstance(message.content, list):
        for block in message.content:
            if isinstance(block, ToolResultBlock):
                output = clip(_result_text(block), _MAX_TEXT)
                yield ToolReturned(block.tool_use_id, output, bool(block.is_error))


def _result_text(block: ToolResultBlock) -> str:
    if isinstance(block.content, list):
        return "\n".join(part.get("text") or f"[{part.get('type')}]" for part in block.content)
    return block.content or ""


def _bound(value: Any, depth: int = 0) -> Any:
    if depth > _MAX_DEPTH:
        return "…"
    if isinstance(value, dict):
        return {key[:200]: _bound(v, depth + 1) for key, v in list(value.items())[:_MAX_ITEMS]}
    if isinstance(value, list):
        return [_bound(item, depth + 1) for item in value[:_MAX_ITEMS]]
    return clip(value, _MAX_TEXT) if isinstance(value, str) else value
