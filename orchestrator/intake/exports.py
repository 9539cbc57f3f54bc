"""Finds the rows of a CSV or JSON export, whatever its separator, header or nesting."""

import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, zip_longest

from orchestrator.domain.errors import InputError
from orchestrator.intake import forms
from orchestrator.intake.fields import Fields, flattened
from orchestrator.intake.forms import letters
from orchestrator.intake.notes import Notes, Remark, listed
from orchestrator.intake.rows import MAX_EXPORT_BYTES, Row

_TITLES = (*forms.TITLE, "description")
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'\A\s*"?sep=(.)"?[,;\t ]*$', re.I | re.M)
_ROWS_SEARCHED = 30
_KINDS = (forms.TITLE, forms.TEXT, forms.ID, forms.STATUS, forms.PRIORITY, forms.NEEDS)
_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*(\[\s*)?\{\s*"|\[\s*\]\s*\Z)')
_NOT_BLANK = re.compile(r"\S")
# Numbers stay as they are written, as in front matter.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_MAX_DEPTH = 5


@dataclass(frozen=True)
class _Header:
    separator: str
    line: int
    names: list[str]

    @property
    def known(self) -> int:
        """How many kinds of known column, such as title or status, the row names."""
        keys = set(map(letters, self.names))
        return len({next((k for k in _KINDS if key in k), None) for key in keys} - {None})

    @property
    def width(self) -> int:
        return sum(map(bool, self.names))


def is_table(text: str) -> bool:
    """Whether text is clearly a table, for input whose suffix does not tell it from a ticket."""
    header = _find_header(text)
    return bool(header and header.known > 1 and (header.line == 1 or _DECLARED.match(text)))


def read_table(text: str, source: str, notes: Notes) -> Iterator[Row]:
    header = _find_header(text)
    if header is None:
        first = (row for rows in _first_rows(text) for row in rows)
        if (widest := max(first, key=lambda row: row.width, default=None)) is None:
            raise InputError("the file is empty, or its first line is not CSV. Export it again.")
        columns = listed([name for name in widest.names if name], 60)
        raise InputError(
            f"no title column was found. The columns are: {columns}. "
            "Name one of them Title, in a header row."
        )
    keys = [*map(letters, header.names)]
    names = [name or f"unnamed column {n}" for n, name in enumerate(header.names, 1)]
    for line, cells in _rows(text, header.separator):
        if line < header.line:
            notes.add(Remark.LEFT_OUT, f"the lines above the header of {source}")
        if line <= header.line or (cells[0] == header.names[0] and [*map(letters, cells)] == keys):
            continue
        if any(cells[len(keys) :]):
            raise InputError(
                f"line {line} has more cells than the header has columns ({len(keys)}). "
                f"Put a cell that holds {header.separator!r} in double quotes."
            )
        yield Row(f"line {line}", Fields(zip_longest(names, cells[: len(keys)], fillvalue="")))


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, a rule or the `sep=` line, each with its first line."""
    csv.field_size_limit(MAX_EXPORT_BYTES)
    text = _DECLARED.sub(lambda declared: "\n" * declared[0].count("\n"), text)
    # Blanks after a closing quote are harmless, but the strict reader refuses them.
    text = re.sub(r'(?m)" +$', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            # The indent of a text's first line can make it code.
            cells = [cell.rstrip() if "\n" in cell.strip() else cell.strip() for cell in cells]
            if "".join(cells).strip("-=:"):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"line {line} is not valid CSV ({error}). Close its quote, and double any quote "
            "inside a quoted cell, or export the file again."
        ) from None


def _first_rows(text: str) -> Iterator[list[_Header]]:
    """Yields the table's first rows, parsed once with each possible separator."""
    declared = _DECLARED.match(text)
    for separator in declared[1] if declared and declared[1] not in '" ' else _SEPARATORS:
        rows = []
        with suppress(InputError):
            for line, cells in islice(_rows(text[:1_000_000], separator), _ROWS_SEARCHED):
                rows.append(_Header(separator, line, cells))
        yield rows


def _find_header(text: str) -> _Header | None:
    found = (next(_headers(rows), None) for rows in _first_rows(text))
    return max(filter(None, found), key=lambda header: (header.known, header.width), default=None)


def _headers(rows: list[_Header]) -> Iterator[_Header]:
    for n, row in enumerate(rows):
        if not any(letters(name) in _TITLES for name in row.names):
            continue
        # "Summary" may also be a title above the header, and "Task" a value below it.
        is_title = row.width == 1 and any(other.width > 1 for other in rows[n:])
        is_value = row.known == 1 and any(1 < other.width >= row.width for other in rows[:n])
        if not is_title and not is_value:
            yield row


def is_json(text: str) -> bool:
    """Whether the text looks like a JSON export, and not a ticket with JSON followed by prose."""
    text = text.strip()
    return _JSON_START.match(text) is not None and (text[-1] in "]}" or "\n\n" not in text)


def read_json(text: str, source: str, notes: Notes) -> Iterator[Row]:
    number = 0
    for document in _documents(text):
        groups = _groups(document, "", 0)
        lookups = _lookups(document) if isinstance(document, dict) else {}
        for group, rows in groups or [("", [document])]:
            for row in rows:
                number += 1
                if not isinstance(row, dict):
                    raise InputError(
                        f'item {number} is not an object. Write each task as {{"title": ...}}.'
                    )
                fields = Fields(_looked_up(row, lookups))
                if number == 1 and not fields.has(_TITLES):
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
    """JSON Lines, or an API's pages, give several documents in one text."""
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


def _lookups(document: dict[str, object]) -> dict[str, dict[str, object]]:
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
