"""Finds the rows of a JSON export: a list, an object around one, or an object on each line."""

import json
import re
from collections.abc import Iterator

from orchestrator.domain.errors import InputError
from orchestrator.intake import forms
from orchestrator.intake.fields import Fields, flattened
from orchestrator.intake.forms import letters
from orchestrator.intake.notes import Notes, Remark, listed
from orchestrator.intake.rows import Row

_START = re.compile(r'\s*(\{\s*"|\[\s*(\[\s*)?\{\s*"|\[\s*\]\s*\Z)')
_NOT_BLANK = re.compile(r"\S")
# Numbers stay as they are written, as in front matter.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_MAX_DEPTH = 5


def is_json(text: str) -> bool:
    """Whether the text looks like a JSON export, and not a ticket with JSON followed by prose."""
    text = text.strip()
    return _START.match(text) is not None and (text[-1] in "]}" or "\n\n" not in text)


def read_json(text: str, source: str, notes: Notes) -> Iterator[Row]:
    number = 0
    for document in _documents(text):
        groups = _groups(document, "", 0)
        lookups = _lookups(document)
        for group, rows in groups or [("", [document])]:
            for row in rows:
                number += 1
                if not isinstance(row, dict):
                    raise InputError(
                        f'item {number} is not an object. Write each task as {{"title": ...}}.'
                    )
                fields = Fields(_looked_up(row, lookups))
                if number == 1 and not fields.has([*forms.TITLE, "description"]):
                    raise InputError(
                        f"no title key was found. The keys are: "
                        f"{listed(fields.unread(), 60) or 'none'}. Export the `title` as well."
                    )
                yield Row(f"item {number}", fields, "" if group == forms.DEFAULT_GROUP else group)
        if isinstance(document, dict) and groups:
            taken = [rows[:1] for _, rows in groups]
            for key, value in document.items():
                is_read = key in forms.LOOKUPS.values()
                if _has_rows(value) and value[:1] not in taken and not is_read:
                    notes.add(Remark.LEFT_OUT, f"the list {key} of {source}")


def _documents(text: str) -> Iterator[object]:
    """Yields each JSON document in the text. JSON Lines, or an API's pages, give several."""
    position = 0
    while start := _NOT_BLANK.search(text, position):
        try:
            document, position = _DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise InputError(
                f"line {error.lineno}, column {error.colno} is not valid JSON ({error.msg}). "
                "Mend it, or export the file again."
            ) from None
        except RecursionError:
            raise InputError("the JSON is nested too deeply. Export a list of tasks.") from None
        yield document


def _groups(value: object, group: str, depth: int) -> list[tuple[str, list[object]]]:
    """Each list of rows in the value, with the key that groups it. A single row has none."""
    if isinstance(value, list):
        pages = (item if isinstance(item, list) else [item] for item in value)
        return [(group, [row for page in pages for row in page])]
    if not isinstance(value, dict) or depth > _MAX_DEPTH:
        return []
    by_letters = {letters(key): inner for key, inner in value.items()}
    is_row = Fields(flattened(value)).has(forms.TITLE)
    for inner in (by_letters[key] for key in forms.LISTS if key in by_letters):
        if (_has_rows(inner) or not is_row) and (found := _groups(inner, group, depth + 1)):
            return found
    if is_row:
        return []
    return [
        found
        for key, inner in value.items()
        if isinstance(inner, dict) or _has_rows(inner)
        for found in _groups(inner, key if isinstance(inner, dict) else group, depth + 1)
    ]


def _has_rows(value: object) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, dict) and Fields(flattened(first)).has(forms.TITLE)


def _lookups(document: object) -> dict[str, dict[str, object]]:
    if not isinstance(document, dict):
        return {}
    return {
        key: {str(entry.get("id")): entry for entry in entries if isinstance(entry, dict)}
        for key, name in forms.LOOKUPS.items()
        if isinstance(entries := document.get(name), list)
    }


def _looked_up(
    row: dict[str, object], lookups: dict[str, dict[str, object]]
) -> Iterator[tuple[str, object]]:
    for key, value in flattened(row):
        if key not in lookups:
            yield key, value
        elif isinstance(value, list):
            yield key.removeprefix("id"), [lookups[key].get(str(item)) for item in value]
        elif isinstance(entry := lookups[key].get(str(value)), dict):
            yield key.removeprefix("id"), entry
            yield "closed", entry.get("closed")  # a card goes to the archive with its list
