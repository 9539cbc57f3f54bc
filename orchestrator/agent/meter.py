"""Counts each response's tokens as it streams in."""

import json
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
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
    """Calls `on_response` whenever a response's token count is revealed or updated."""

    def __init__(self, on_response: Callable[[Response], None] = lambda response: None) -> None:
        self._on_response = on_response
        self.responses: dict[str, Response] = {}
        self._counted: set[str] = set()
        """The ids of responses that a stream or a transcript counts, better than their messages."""
        self._id = self._model = ""
        self._usage: dict[str, Any] = {}
        self._uncounted_characters = 0
        self._open = False
        self.broken: set[str] = set()
        """The ids of streamed responses that got no final count."""
        self._subagents_characters: Counter[str] = Counter()
        self.unsettled: set[str] = set()
        """The ids of subagents' responses for which only the opening token count is known."""
        self._words: list[str] = []
        self.earlier_words = ""
        """The text of the responses that `max_tokens` cut off and that the latest one continues."""
        self.stop_reason: str | None = None
        """Why the latest response stopped, or None if it was not streamed to its end."""

    def report(self, response: Response) -> None:
        self.responses[response.id] = response
        self._on_response(response)

    def read(self, message: Message) -> None:
        if isinstance(message, StreamEvent):
            self._read_event(message.event)
        elif announces_request(message):
            self.break_off()
        for whole in outputs([message]):
            # Subagents are not streamed, nor is anything through a gateway that cannot stream.
            if whole.message_id and whole.message_id not in self._counted:
                if is_subagents := bool(whole.parent_tool_use_id):
                    self.unsettled.add(whole.message_id)
                tokens = _tokens(whole.usage or {})
                self.report(Response(whole.message_id, whole.model, tokens, is_subagents))

    def _read_event(self, event: dict[str, Any]) -> None:
        match event:
            case {"type": "message_start", "message": opening}:
                self.break_off()
                self._words = self._words if self.stop_reason == "max_tokens" else []
                self.earlier_words = "".join(self._words)
                self._id, self._model, self.stop_reason = opening["id"], opening["model"], None
                self._usage = dict(opening.get("usage") or {})
                self._counted.add(self._id)
                self._open = True
                self._report_stream()  # The input is paid for even if the rest never comes.
            case {"type": "content_block_delta", "delta": delta}:
                self._words.append(delta.get("text", ""))
                for name in ("text", "thinking", "partial_json"):
                    self._uncounted_characters += len(delta.get(name, ""))
            case {"type": "message_delta", "delta": {"stop_reason": reason}} if reason:
                self._open, self._uncounted_characters, self.stop_reason = False, 0, reason
                self._usage |= {name: n for name, n in (event.get("usage") or {}).items() if n}
                self._report_stream()
            case {"type": "message_delta"}:
                # The CLI makes this event up, with no real count, when a stream breaks in a block.
                self.break_off()

    def break_off(self) -> None:
        """Reports the unfinished response, if any, with its output estimated from its text."""
        if self._open:
            self.broken.add(self._id)
        if characters := self._uncounted_characters:
            self._uncounted_characters = 0
            estimate = characters // _CHARACTERS_PER_TOKEN
            self._usage["output_tokens"] = self._usage.get("output_tokens", 0) + estimate
            self._report_stream()

    def _report_stream(self) -> None:
        self.report(Response(self._id, self._model, _tokens(self._usage)))

    def read_subagents_entry(self, entry: Any) -> None:
        """Reads an entry of a subagent's transcript, the only place that has its final counts."""
        message = entry.get("message") if entry.get("type") == "assistant" else None
        if not message or message.get("model") == "<synthetic>":
            return
        self._counted.add(message["id"])
        self.unsettled.discard(message["id"])
        tokens = _tokens(message.get("usage") or {})
        # Each entry holds one block of a response. An entry with no stop reason still has the
        # opening token count, so the output is estimated from the text.
        self._subagents_characters[message["id"]] += sum(map(_length, message.get("content") or ()))
        if not message.get("stop_reason"):
            estimate = self._subagents_characters[message["id"]] // _CHARACTERS_PER_TOKEN
            tokens = replace(tokens, output=max(tokens.output, estimate))
        self.report(Response(message["id"], message["model"], tokens, is_subagents=True))


def announces_request(message: Message) -> bool:
    return isinstance(message, SystemMessage) and (
        message.subtype == "api_retry" or message.data.get("status") == "requesting"
    )


def spent_between(before: dict[str, Any], after: dict[str, Any]) -> Iterator[Response]:
    """Yields each model's tokens between two of the CLI's counts, which include compactions."""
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
