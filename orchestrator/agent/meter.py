"""Counts each response's tokens as it streams in."""

import json
import uuid
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from claude_agent_sdk import Message, StreamEvent, SystemMessage

from orchestrator.agent.summary import outputs
from orchestrator.domain.prices import Response, Tokens

_CHARACTERS_PER_TOKEN = 4
_COUNTS = (
    *("inputTokens", "outputTokens", "cacheReadInputTokens"),
    *("cacheCreationInputTokens", "cacheCreationEphemeral1hInputTokens"),
)


class Meter:
    def __init__(self) -> None:
        self._streamed: set[str] = set()
        self._id = self._model = ""
        self._usage: dict[str, Any] = {}
        self._uncounted_characters = 0
        self._open = False
        self.broken: set[str] = set()
        """The ids of streamed responses that got no final count."""
        self._subagents_characters: Counter[str] = Counter()
        self._settled: set[str] = set()
        self.unsettled: set[str] = set()
        """The ids of subagents' responses for which only the opening token count is known."""
        self._words: list[str] = []
        self.earlier_words = ""
        """The text of the responses that `max_tokens` cut off and that the latest one continues."""
        self.stop_reason: str | None = None
        """Why the latest response stopped, or None if it was not streamed to its end."""

    def read(self, message: Message) -> Iterator[Response]:
        """Yields each response whose token count this message reveals or updates.

        The opening count is reported too: the input is paid for even if the rest never comes.
        """
        event: Any = message.event if isinstance(message, StreamEvent) else {"type": None}
        if event["type"] == "message_start":
            yield from self.broken_off()
            opening = event["message"]
            self._words = self._words if self.stop_reason == "max_tokens" else []
            self.earlier_words = "".join(self._words)
            self._id, self._model, self.stop_reason = opening["id"], opening["model"], None
            self._usage = dict(opening.get("usage") or {})
            self._streamed.add(self._id)
            self._open = True
            yield self._response()
        elif event["type"] == "content_block_delta":
            texts = (event["delta"].get(name, "") for name in ("text", "thinking", "partial_json"))
            self._words.append(event["delta"].get("text", ""))
            self._uncounted_characters += sum(map(len, texts))
        elif event["type"] == "message_delta" and not event["delta"].get("stop_reason"):
            # The CLI makes this event up when a stream breaks inside a block, so the event has no
            # real token count.
            yield from self.broken_off()
        elif event["type"] == "message_delta":
            self._open = False
            self._usage |= {name: n for name, n in (event.get("usage") or {}).items() if n}
            self._uncounted_characters, self.stop_reason = 0, event["delta"].get("stop_reason")
            yield self._response()
        for whole in outputs([message]):
            # Subagents are not streamed, nor is anything through a gateway that cannot stream.
            if whole.message_id and whole.message_id not in self._streamed | self._settled:
                if is_subagents := bool(whole.parent_tool_use_id):
                    self.unsettled.add(whole.message_id)
                tokens = _tokens(whole.usage or {})
                yield Response(whole.message_id, whole.model, tokens, is_subagents)

    def broken_off(self) -> Iterator[Response]:
        """Yields the unfinished response, if any, with its output estimated from its text."""
        if self._open:
            self.broken.add(self._id)
        if characters := self._uncounted_characters:
            self._uncounted_characters = 0
            estimate = characters // _CHARACTERS_PER_TOKEN
            self._usage["output_tokens"] = self._usage.get("output_tokens", 0) + estimate
            yield self._response()

    def _response(self) -> Response:
        return Response(self._id, self._model, _tokens(self._usage))

    def read_subagents_entry(self, entry: Any) -> Response | None:
        """Returns the response in an entry of a subagent's transcript, if the entry holds one.

        A subagent's responses are not streamed, so only its transcript has their final count.
        """
        message = entry.get("message") if entry.get("type") == "assistant" else None
        if not message or message.get("model") == "<synthetic>":
            return None
        self._settled.add(message["id"])
        self.unsettled.discard(message["id"])
        tokens = _tokens(message.get("usage") or {})
        # Each entry holds one block of a response. An entry with no stop reason still has the
        # opening token count, so the output is estimated from the text.
        self._subagents_characters[message["id"]] += sum(map(_length, message.get("content") or ()))
        if not message.get("stop_reason"):
            estimate = self._subagents_characters[message["id"]] // _CHARACTERS_PER_TOKEN
            tokens = replace(tokens, output=max(tokens.output, estimate))
        return Response(message["id"], message["model"], tokens, is_subagents=True)


def announces_request(message: Message) -> bool:
    return isinstance(message, SystemMessage) and (
        message.subtype == "api_retry" or message.data.get("status") == "requesting"
    )


def spent_between(before: dict[str, Any], after: dict[str, Any]) -> Iterator[Response]:
    """Yields, for each model, the tokens used between two of the CLI's own usage counts.

    This measures requests that the CLI does not stream, such as a compaction.
    """
    for model, usage in after.items():
        plain, output, read, written, for_an_hour = (
            usage.get(name, 0) - before.get(model, {}).get(name, 0) for name in _COUNTS
        )
        if (tokens := Tokens(plain, output, read, written - for_an_hour, for_an_hour)) != Tokens():
            yield Response(f"compaction-{uuid.uuid4()}", model, tokens)


def _length(block: dict[str, Any]) -> int:
    return len(block.get("text") or block.get("thinking") or json.dumps(block.get("input", "")))


def _tokens(usage: dict[str, Any]) -> Tokens:
    for_an_hour = (usage.get("cache_creation") or {}).get("ephemeral_1h_input_tokens") or 0
    return Tokens(
        input=usage.get("input_tokens") or 0,
        output=usage.get("output_tokens") or 0,
        cache_read=usage.get("cache_read_input_tokens") or 0,
        cache_write=max(0, (usage.get("cache_creation_input_tokens") or 0) - for_an_hour),
        hour_cache_write=for_an_hour,
    )
