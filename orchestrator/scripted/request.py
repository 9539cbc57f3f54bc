"""One request to the scripted model, and its place in a script."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from orchestrator.scripted.script import Json

# The CLI writes these into a conversation when it resumes after an interruption.
_FILLER_RESPONSE = "No response requested."
_INTERRUPTED = re.compile(r"^\[(Tool call|Request) interrupted|outcome is unknown", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    session_id: str
    body: Json

    @property
    def tools(self) -> list[str]:
        return [tool["name"] for tool in self.body.get("tools", [])]

    @property
    def role(self) -> str:
        return "reviewer" if "StructuredOutput" in self.tools else "implementer"

    @property
    def opening(self) -> str:
        """The text of the first message."""
        return _text(self.body["messages"][0])

    @property
    def latest(self) -> str:
        """Everything that the model was told since its last response."""
        told: list[str] = []
        for message in self.body["messages"]:
            told = [] if message["role"] == "assistant" else [*told, _text(message)]
        return "\n".join(told)

    @property
    def step(self) -> int:
        """How many responses took effect, counted from the request so as to survive a resume."""
        messages = self.body["messages"]
        responses = sum(
            message["role"] == "assistant" and _text(message) != _FILLER_RESPONSE
            for message in messages
        )
        interrupted = sum(
            block["type"] == "tool_result" and bool(_INTERRUPTED.search(_text(block)))
            for message in messages
            for block in _blocks(message)
        )
        return responses - interrupted


def _blocks(holder: Json) -> Iterator[Json]:
    content = holder.get("content", [])
    yield from [{"type": "text", "text": content}] if isinstance(content, str) else content


def _text(holder: Json) -> str:
    return "\n".join(
        block.get("text") or _text(block) or json.dumps(block.get("input", ""))
        for block in _blocks(holder)
    )
