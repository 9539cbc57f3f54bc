"""The end of a conversation, for the moment before the CLI's transcript has it.

The CLI hands over its transcript every 100 ms, and its messages at once. So the worker stores
copies of the messages before the next request, and a resume adds those that the transcript lacks.
"""

import json
import uuid
from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Any

from claude_agent_sdk import (
    AssistantMessage,
    Message,
    TextBlock,
    ThinkingBlock,
    ToolResultBlock,
    ToolUseBlock,
    UserMessage,
)

Json = dict[str, Any]

_BLOCK_TYPES: dict[type, str] = {
    TextBlock: "text",
    ThinkingBlock: "thinking",
    ToolUseBlock: "tool_use",
}
# Their turns add more to the conversation than their messages show.
_UNCOPIED_TOOLS = ("Agent", "Skill")
# The tail is written whole each turn, and on a full disk the transcript never catches up.
_MAX_COPIES = 60
_LINKS = {"uuid", "parentUuid", "timestamp"}
_INHERITED = ("sessionId", "cwd", "version", "gitBranch", "userType", "entrypoint")


class Tail:
    """Copies of the main agent's messages, each with one block, in the Messages API's form."""

    def __init__(self) -> None:
        self._after = ""
        self._copies: list[Json] = []
        self._told: list[str] = []
        self._is_whole = True
        self._overdue = 0
        """How many copies the transcript must have, since something uncopied came before them."""
        self._is_request_due = False
        self.has_words = False
        """Whether the agent has said anything in this turn."""

    def see(self, message: Message) -> None:
        if not isinstance(message, AssistantMessage | UserMessage) or message.parent_tool_use_id:
            return
        copies = list(_copies_of(message))
        self._copies += copies
        self._is_whole &= 0 < len(copies) == len(message.content)
        for block in message.content if isinstance(message, AssistantMessage) else ():
            self.has_words |= isinstance(block, TextBlock)
            self._is_whole &= not (
                isinstance(block, ToolUseBlock) and block.name in _UNCOPIED_TOOLS
            )

    def see_request(self) -> None:
        """Unless it follows a turn's end, it follows the prompt or a response that broke off."""
        if not self._is_request_due:
            self._overdue = len(self._copies) + 1
        self._is_request_due = False

    def see_compaction(self) -> None:
        self._is_whole = False

    def tell(self, text: str) -> None:
        """Adds the worker's feedback, which follows the turn's results."""
        self._told.append(text)

    def is_enough(self, stored: Collection[str]) -> bool:
        """Whether the copies make up for all that a transcript with these marks lacks."""
        self._drop(stored)
        can_stand_in = self._is_whole and self._overdue <= 0 and len(self._copies) <= _MAX_COPIES
        return can_stand_in or not self._copies

    def end_turn(self) -> Json | None:
        """What to store, if anything. `is_enough` must hold."""
        self._copies += [{"role": "user", "content": text} for text in self._told]
        self._told, self.has_words = [], False
        self._is_whole = self._is_request_due = True
        return (
            {"type": "tail", "after": self._after, "copies": self._copies} if self._copies else None
        )

    def _drop(self, stored: Collection[str]) -> None:
        """The transcript comes in order, so it has all before the last copy that it has."""
        for position in reversed(range(len(self._copies))):
            if found := [mark for mark in marks_of(self._copies[position]) if mark in stored]:
                self._after, self._copies = found[0], self._copies[position + 1 :]
                self._overdue -= position + 1
                return


def marks_of(message: Any) -> list[str]:
    """What a message's blocks are known by, in a copy and in the transcript alike."""
    content = message.get("content") if isinstance(message, dict) else None
    marks = []
    for block in content if isinstance(content, list) else ():
        if call_id := block.get("tool_use_id") or block.get("id"):
            marks.append(f"{block['type']} {call_id}")
        elif message.get("id"):
            words = json.dumps([message["id"], block.get("text"), block.get("signature")])
            marks.append(f"{block['type']} {uuid.uuid5(uuid.NAMESPACE_OID, words)}")
    return marks


def missing_entries(transcript: Sequence[Any], tail: Any) -> list[Json]:
    """Entries for the copies in a stored tail that the transcript lacks."""
    if not (isinstance(tail, dict) and tail.get("type") == "tail"):
        return []
    chain = [entry for entry in transcript if isinstance(entry, dict) and entry.keys() >= _LINKS]
    places = {mark: n for n, entry in enumerate(chain) for mark in marks_of(entry.get("message"))}
    place, copies = places.get(tail["after"]), tail["copies"]
    for position, copy in enumerate(tail["copies"]):
        for mark in places.keys() & marks_of(copy):
            place, copies = places[mark], tail["copies"][position + 1 :]
    if place is None or any(map(_is_response, since := chain[place + 1 :])):
        return []  # it is damaged, or has gone past the tail
    while copies and any(_tells(entry, copies[0]["content"]) for entry in since):
        copies = copies[1:]
    entries = [chain[-1]]
    for copy in copies:
        entries.append(_entry(copy, parent=entries[-1]))
    return entries[1:]


def _copies_of(message: AssistantMessage | UserMessage) -> Iterator[Json]:
    for block in message.content:
        if isinstance(block, ToolResultBlock):
            fields = {name: value for name, value in asdict(block).items() if value is not None}
            yield {"role": "user", "content": [{"type": "tool_result", **fields}]}
        elif isinstance(message, AssistantMessage) and type(block) in _BLOCK_TYPES:
            yield {
                "role": "assistant",
                "type": "message",
                "id": message.message_id,
                "model": message.model,
                "usage": message.usage,
                "content": [{"type": _BLOCK_TYPES[type(block)], **vars(block)}],
            }


def _is_response(entry: Json) -> bool:
    return entry.get("type") == "assistant" and entry["message"].get("model") != "<synthetic>"


def _tells(entry: Json, content: object) -> bool:
    """Feedback has no mark. The CLI stores it inside an entry of its own making."""
    return isinstance(content, str) and json.dumps(content)[1:-1] in json.dumps(entry)


def _entry(message: Json, parent: Json) -> Json:
    # The CLI resumes from the newest entry, and this machine's clock may be behind.
    moment = datetime.fromisoformat(parent["timestamp"]) + timedelta(milliseconds=1)
    return {name: parent[name] for name in _INHERITED if name in parent} | {
        "type": message["role"],
        "message": message,
        "uuid": str(uuid.uuid4()),
        "parentUuid": parent["uuid"],
        "isSidechain": False,
        "timestamp": moment.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
    }
