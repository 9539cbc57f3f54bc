"""Reads the rows of a CSV export, whatever its separator and wherever its header is."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, zip_longest

from orchestrator.domain.errors import InputError
from orchestrator.intake import forms
from orchestrator.intake.fields import Fields
from orchestrator.intake.forms import letters
from orchestrator.intake.notes import Notes, Remark, listed
from orchestrator.intake.rows import MAX_EXPORT_BYTES, Row

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'\A\s*"?sep=(.)"?[,;\t ]*$', re.I | re.M)
_ROWS_SEARCHED = 30
_KINDS = (forms.TITLE, forms.TEXT, forms.ID, forms.STATUS, forms.PRIORITY, forms.NEEDS)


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
        raise InputError(_no_header(text))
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
        if not any(letters(name) in (*forms.TITLE, "description") for name in row.names):
            continue
        # "Summary" may also be a title above the header, and "Task" a value below it.
        is_title = row.width == 1 and any(other.width > 1 for other in rows[n:])
        is_value = row.known == 1 and any(1 < other.width >= row.width for other in rows[:n])
        if not is_title and not is_value:
            yield row


def _no_header(text: str) -> str:
    rows = (row for rows in _first_rows(text) for row in rows)
    header = max(rows, key=lambda row: row.width, default=None)
    if header is None:
        return "the file is empty, or its first line is not CSV. Export it again."
    return (
        f"no title column was found. The columns are: "
        f"{listed([name for name in header.names if name], 60)}. "
        "Name one of them Title, in a header row."
    )
