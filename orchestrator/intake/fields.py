"""Finds a title, text, status, priority and dependencies under whatever names a tool gave them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal

from orchestrator.domain.text import storable, without_colours
from orchestrator.intake import forms
from orchestrator.intake.forms import Scale, letters
from orchestrator.intake.hidden import visible_text, visible_title
from orchestrator.intake.notes import Notes, Remark

Status = Literal["open", "done"]
_DATE = re.compile(r"\d+[-/. ]\w+[-/., ]+\d+|[A-Za-z]{3,9} \d{1,2},? \d{4}")
_NUMBER = re.compile(r"[+-]?\d{1,9}(?=([.,]0+)?$)")
_REMARK = re.compile(r"\s+[-\u2013\u2014(]|[,;]")
_CODE_INDENT = re.compile(r"(?:\s*\n)?( {4,}|\t+)(?=\S)")
_MAX_DEPTH = 20


class Fields:
    """An export's row, or other tools' front matter. Names may repeat, and values may be nested."""

    def __init__(self, pairs: Iterable[tuple[str, object]]) -> None:
        self._values: dict[str, list[object]] = {}
        self._names: dict[str, str] = {}
        self._read: set[str] = set()
        for name, value in pairs:
            key = letters(name)
            self._names.setdefault(key, name.strip())
            self._values.setdefault(key, []).append(value)

    def has(self, names: Sequence[str]) -> bool:
        return any(name in self._values for name in names)

    def objects(self, names: Sequence[str]) -> list[dict[str, object]]:
        values = (value for name in names for value in self._values.get(name, ()))
        return [value for value in values if isinstance(value, dict)]

    def first(self, names: Sequence[str]) -> str:
        """Returns the value of the first of `names` that is present, even if the value is empty."""
        present = [name for name in names if name in self._values]
        return next(iter(self.labels(present[:1])), "")

    def labels(self, names: Sequence[str]) -> list[str]:
        return [label for value in self._take(names) if (label := _label(value))]

    def unread(self) -> list[str]:
        return [name for key, name in self._names.items() if key not in self._read]

    def unread_with_value(self) -> list[str]:
        return [name for name in self.unread() if any(self._values[letters(name)])]

    def text(self, shown: Callable[[str], str] = str.strip, depth: int = 0) -> str:
        """Joins the unread fields that describe the work into Markdown.

        Read the title first, since `summary` may be either a title or a description. Each value
        goes through the filter `shown` separately, so that none can hide a part of another.
        """
        parts: list[str] = []
        for key in (key for key in forms.TEXT if key in self._values and key not in self._read):
            values = (_prose(value, shown, depth) for value in self._take([key]))
            if text := "\n\n".join(filter(None, values)):
                is_lead = not parts and key in forms.DESCRIPTION
                parts.append(text if is_lead or depth else f"## {self._names[key]}\n\n{text}")
        return "\n\n".join(parts)

    def status(self, notes: Notes) -> Status | None:
        """A status field takes precedence over a done flag, and a flag over a board's column."""
        statuses, flags = self.labels(forms.STATUS), self.labels(forms.DONE_FLAG)
        nested = self.objects(forms.STATUS)
        statuses += filter(None, (_label(v.get(k)) for v in nested for k in forms.STATUS_GROUP))
        columns = self.labels(forms.BOARD_COLUMN)
        said = [*map(_status, statuses), *map(_flag, flags), *map(_status, columns)]
        if status := next(filter(None, said), None):
            return status
        notes.add(Remark.STATUS, *(statuses or columns)[:1])
        return "open" if statuses or flags or columns else None

    def scale(self) -> Scale | None:
        return next((s for s in forms.SCALES if self._values.keys() >= set(s.marks)), None)

    def links(self, names: Sequence[str], notes: Notes) -> tuple[str, ...]:
        found = (link for value in self._take(names) for link in _links(value, notes))
        return tuple(dict.fromkeys(link for link in found if letters(link) not in forms.NOTHING))

    def _take(self, names: Sequence[str]) -> list[object]:
        present = [name for name in names if name in self._values]
        self._read.update(present)
        return [value for name in present for value in self._values[name]]


def priority_in_words(written: str) -> int | None:
    """Reads a priority in words, such as `high`, `P1 - urgent`, `2 - High` or `priority: low`."""
    words = (letters(word) for word in [written, *re.split(r"[\W_]+", written[:100])])
    return next((forms.PRIORITIES[word] for word in words if word in forms.PRIORITIES), None)


def foreign_priority(written: str, scale: Scale | None, source: str, notes: Notes) -> int:
    """Our higher numbers go first, so a number on another tool's `scale` is reversed."""
    if number := _NUMBER.match(written):
        notes.add(Remark.LOW_FIRST if scale else Remark.HIGH_FIRST, source)
        if scale is None:
            return int(number[0])
        return 0 if int(number[0]) == scale.unset else scale.normal - int(number[0])
    priority = priority_in_words(written)
    if priority is None and letters(written) not in forms.NOTHING:
        notes.add(Remark.KEYS, f"priority: {written}")
    return priority or 0


def _status(written: str) -> Status | None:
    for word in (letters(written), letters(_REMARK.split(written[:200])[0]).strip("0123456789")):
        if word in forms.OPEN:
            return "open"
        if word in forms.DONE or word == "x" or (not word and written[0] in forms.TICKS):
            return "done"
    return None


def _flag(written: str) -> Status | None:
    is_yes = letters(written) in forms.YES or written[0] in forms.TICKS
    return "done" if is_yes or _DATE.search(written[:60]) else None


def _label(value: object) -> str:
    """A label may also be inside an object, such as {"name": "High"}."""
    if isinstance(value, dict):
        value = next((value[key] for key in forms.LABEL if key in value), None)
    elif isinstance(value, list) and len(value) == 1:
        value = value[0]
    if not isinstance(value, str | int):
        return ""
    return storable(without_colours(str(value)).strip("\0")).strip()


def _prose(value: object, shown: Callable[[str], str], depth: int) -> str:
    """A value as Markdown: text, a list of subtasks, or a tree of rich text."""
    if depth > _MAX_DEPTH:
        return "[nested too deeply]"
    if isinstance(value, list):
        items = filter(None, (_prose(item, shown, depth + 1) for item in value))
        return "\n".join("- " + item.replace("\n", "\n  ") for item in items)
    if not isinstance(value, dict):
        # An indent can make a text's first line code. That of a single line is only padding.
        indent = isinstance(value, str) and "\n" in value.strip() and _CODE_INDENT.match(value)
        return shown((indent[1] if indent else "") + _label(value))
    if value.get("type") == "doc":
        return visible_text("".join(_rich_text(value)), "jira")
    fields = Fields(flattened(value))
    title = visible_title(fields.first(forms.TITLE))
    if fields.status(Notes()) == "done":
        title += " (done)"
    return "\n".join(filter(None, (title, fields.text(shown, depth + 1))))


def _rich_text(document: object) -> Iterator[str]:
    """The words of Jira's document format, with a line for each block."""
    pending = [document]
    while pending:
        if isinstance(node := pending.pop(), str):
            yield node
        elif isinstance(node, dict) and isinstance(content := node.get("content"), list):
            pending += ["\n", *reversed(content)]
        elif isinstance(node, dict):
            attributes = node["attrs"] if isinstance(node.get("attrs"), dict) else {}
            yield str(node.get("text") or attributes.get("text") or attributes.get("url") or "\n")


def flattened(row: dict[str, object]) -> Iterator[tuple[str, object]]:
    for name, value in row.items():
        if isinstance(value, dict) and letters(name) in forms.WRAPPERS:
            yield from value.items()
        else:
            yield name, value


def _links(value: object, notes: Notes) -> Iterator[str]:
    if isinstance(value, dict):
        value = next((value[key] for key in forms.LISTS if key in value), value)
    for link in value if isinstance(value, list) else [value]:
        if not isinstance(link, dict):
            yield _label(link)
            continue
        fields = Fields(link.items())
        kind = fields.first(forms.LINK_TYPE)
        if kind and letters(kind) not in forms.BLOCKING_LINKS:
            notes.add(Remark.KEYS, f"links of the type {kind}")
        # An outward link is skipped, since the other item has the same link as an inward one.
        elif not fields.has([forms.REVERSE_LINK]):
            target = next(iter(fields._take(forms.LINK_TARGET)), None)
            if isinstance(target, dict):
                target = Fields(target.items()).first(forms.ID)
            yield _label(target) or f"a link with the keys {' '.join(link)}"
