"""Turns the SDK's messages into events of bounded size."""

from collections.abc import Iterator
from typing import Any

import claude_agent_sdk as sdk

from orchestrator.agent.summary import blocks
from orchestrator.domain.events import Compacted, Note, Payload, Said, ToolCalled, ToolReturned
from orchestrator.domain.text import clip

_MAX_TEXT = 8000
_MAX_ITEMS = 100
_MAX_DEPTH = 6
_NO_SERVER = (
    "The MCP server {name} is not available ({status}), so the agent works without its tools. "
    "Check its entry under mcp_servers in the settings."
)


class EventMapper:
    _summary_is_next = False

    def read(self, message: sdk.Message) -> Iterator[Payload]:
        match message:
            case sdk.SystemMessage(subtype="compact_boundary"):
                self._summary_is_next = True
            case sdk.SystemMessage(subtype="init"):
                for server in message.data.get("mcp_servers", ()):
                    if server["status"] not in ("connected", "pending"):
                        yield Note(_NO_SERVER.format_map(server))
            case sdk.UserMessage(content):
                parts = [sdk.TextBlock(content)] if isinstance(content, str) else content
                if self._summary_is_next:
                    self._summary_is_next = False
                    summary = "\n".join(p.text for p in parts if isinstance(p, sdk.TextBlock))
                    yield Compacted(clip(summary, _MAX_TEXT))
                for block in parts:
                    if isinstance(block, sdk.ToolResultBlock):
                        output = clip(_result_text(block), _MAX_TEXT)
                        yield ToolReturned(block.tool_use_id, output, bool(block.is_error))
        for written in blocks([message], object):
            if isinstance(written, sdk.TextBlock):
                yield Said(clip(written.text, _MAX_TEXT))
            elif isinstance(written, sdk.ToolUseBlock):
                yield ToolCalled(written.id, written.name, _bound(written.input))


def _result_text(block: sdk.ToolResultBlock) -> str:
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
