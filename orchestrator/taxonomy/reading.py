"""Reads trace files, in this project's format or as Claude Code's transcripts."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from orchestrator.domain.decoding import decode_text
from orchestrator.domain.errors import InputError
from orchestrator.domain.trace import TraceLine
from orchestrator.taxonomy.transcripts import as_text, from_transcript

MAX_TRACE_BYTES = 256 * 1024 * 1024
_SUFFIXES = (".jsonl", ".ndjson")
_ROLES = ("user", "assistant", "tool", "result")
_REMEDY = "A trace has one JSON object a line; see docs/failures.md."


class NoConversationError(InputError):
    """The trace holds no messages, as when nothing was asked in a Claude Code session."""


def find_traces(paths: Sequence[Path]) -> Iterator[Path]:
    """Yields each file as given, and the traces under each folder in order of name."""
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := sorted(filter(_is_trace, path.rglob("*"))):
            yield from found
        else:
            raise InputError(f"{path} holds no .jsonl file. Name a trace, or a folder of them.")


def read_trace(path: Path) -> list[TraceLine]:
    entries = list(_entries(path))
    is_transcript = any("type" in entry and "role" not in entry for _, entry in entries[:1])
    try:
        if is_transcript:
            lines = from_transcript(entries)
        else:
            lines = [_line(n, entry) for n, entry in entries if entry.get("role") != "system"]
    except ValueError as error:
        raise InputError(f"{path}, {error}. {_REMEDY}") from None
    if not lines:
        raise NoConversationError(f"{path} holds no conversation. {_REMEDY}")
    return lines


def _is_trace(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and not path.name.startswith(".") and path.is_file()


def _entries(path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    try:
        too_large = path.stat().st_size > MAX_TRACE_BYTES
        with path.open("rb") as file:
            # A pipe reports no size, so the read itself is limited. A file's read is not, since
            # `read(n)` allocates all n bytes.
            data = b"" if too_large else file.read(-1 if path.is_file() else MAX_TRACE_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Name a trace, or a folder of them.") from None
    if too_large or len(data) > MAX_TRACE_BYTES:
        raise InputError(f"{path} is over the limit of 256 MiB. Split it by run.")
    content = decode_text(data, str(path))
    if array := _as_array(content):
        yield from enumerate(array, 1)
        return
    # `splitlines` is avoided because it also splits at characters that JSON allows in a string.
    for number, text in enumerate(content.split("\n"), 1):
        if not (text := text.strip("\ufeff\xa0 \t")) or text.startswith("```"):
            continue
        try:
            entry = json.loads(text, strict=False)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "it is too deep or too large")
            raise InputError(
                f"{path}, line {number}: not valid JSON ({cause}). {_REMEDY}"
            ) from None
        if not isinstance(entry, dict):
            raise InputError(f"{path}, line {number}: not a JSON object. {_REMEDY}")
        yield number, entry


def _as_array(content: str) -> list[dict[str, Any]]:
    """Returns the entries if the content is one JSON array, as from `trace --json`, or else []."""
    with suppress(ValueError, RecursionError):
        array = json.loads(content, strict=False) if content.lstrip().startswith("[") else []
        if all(isinstance(entry, dict) for entry in array):
            return array
    return []


def _line(number: int, entry: dict[str, Any]) -> TraceLine:
    role = as_text(entry.get("role")).strip().lower()
    if role not in _ROLES:
        raise ValueError(f"line {number}: `role` must be one of {', '.join(_ROLES)}")
    arguments = entry.get("input") or {}
    return TraceLine(
        n=_typed(entry, "n", int) or number,
        role=role,
        text=as_text(entry.get("text")),
        tool=as_text(entry.get("tool")),
        input=arguments if isinstance(arguments, dict) else {"command": as_text(arguments)},
        output=as_text(entry.get("output")),
        subtype=as_text(entry.get("subtype")),
        cost_usd=_typed(entry, "cost_usd", int, float),
        num_turns=_typed(entry, "num_turns", int),
        id=as_text(entry.get("id")),
        is_error=_typed(entry, "is_error", bool),
        source=as_text(entry.get("source")),
        denied=_typed(entry, "denied", bool),
    )


def _typed(entry: dict[str, Any], key: str, *types: type) -> Any:
    """Returns an optional field's value. A value of another type gives None, not an error."""
    return entry[key] if type(entry.get(key)) in types else None
