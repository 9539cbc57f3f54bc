"""Turns Claude Code's own transcript into a trace. Line numbers stay those of its file."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from orchestrator.domain.trace import TraceLine

Entry = dict[str, Any]
# Text that starts with one of these tags belongs to the CLI, and is not a user's message to the
# model.
_LOCAL_TEXT = ("<command-name>", "<command-message>", "<local-command-", "<system-reminder>")


def from_transcript(entries: Sequence[tuple[int, Entry]]) -> list[TraceLine]:
    # A subagent's messages are another conversation, unless the file is that subagent's own.
    has_main = any(e.get("type") == "user" and not e.get("isSidechain") for _, e in entries)
    lines: list[TraceLine] = []
    tools: dict[str, str] = {}
    ending = ""
    for number, entry in entries:
        if entry.get("isMeta") or (has_main and entry.get("isSidechain")):
            continue
        try:
            lines += _lines(number, entry, tools)
            ending = _ending(entry, ending)
        except (KeyError, TypeError, AttributeError) as error:
            raise ValueError(f"line {number}: not a transcript's entry ({error!r})") from None
    if lines and ending:
        lines.append(TraceLine(entries[-1][0], "result", subtype=ending))
    return lines


def as_text(value: object) -> str:
    """Converts a string, a list of content blocks or any other JSON value to text."""
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list):
        return "\n".join(as_text(b.get("text") if isinstance(b, dict) else b) for b in value)
    return json.dumps(value, ensure_ascii=False)


def _lines(n: int, entry: Entry, tools: dict[str, str]) -> Iterator[TraceLine]:
    role = entry.get("type")
    if role not in ("user", "assistant") or entry["message"].get("model") == "<synthetic>":
        return
    content = entry["message"]["content"]
    if isinstance(content, str):
        content = [{"type": "text", "text": content}]
    for block in content:
        if block["type"] == "text" and not block["text"].startswith(_LOCAL_TEXT):
            source = "compaction" if entry.get("isCompactSummary") else ""
            yield TraceLine(n, role, block["text"], source=source)
        elif block["type"] == "tool_use":
            call_id = as_text(block["id"])
            tools[call_id] = as_text(block["name"])
            yield TraceLine(n, role, tool=tools[call_id], input={**block["input"]}, id=call_id)
        elif block["type"] == "tool_result":
            call_id, output = as_text(block["tool_use_id"]), as_text(block.get("content"))
            failed = bool(block.get("is_error"))
            yield TraceLine(
                n, "tool", tool=tools.get(call_id, ""), output=output, id=call_id, is_error=failed
            )


def _ending(entry: Entry, so_far: str) -> str:
    """Returns how the run ended if `entry` is its last, or `so_far` if the entry does not tell.

    A transcript usually has no result line, so the ending is inferred from its last entries.
    """
    match entry.get("type"):
        case "result":
            return as_text(entry.get("subtype"))
        case "assistant" if entry.get("isApiErrorMessage"):
            return "error_during_execution"
        case "assistant":
            content = entry["message"]["content"]
            calls = isinstance(content, list) and any(b["type"] == "tool_use" for b in content)
            return "" if calls else "success"
        case "attachment" if entry["attachment"].get("type") == "max_turns_reached":
            return "error_max_turns"
    return so_far
