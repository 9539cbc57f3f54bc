"""Reads the YAML of a ticket's front matter as keys with text values.

YAML's own typing is never applied: it would turn the id `007` into 7 and the branch `no` into
false. Reading parser events also stops at the first alias or nested level, before it costs time.
"""

import json
import re
from collections.abc import Iterator

import yaml

from orchestrator.domain.errors import InputError
from orchestrator.domain.text import did_you_mean, storable
from orchestrator.intake.values import READERS, Value

KEYS = tuple(READERS)
_KEY_BY_LETTERS = {key.replace("_", ""): key for key in KEYS}
# Words that mean a key without being spelled like it.
_LIKELY_MEANT = {
    "branch": "base",
    "budget": "max_usd",
    "name": "title",
    "repository": "repo",
    "test": "acceptance",
    "tests": "acceptance",
}
_NULLS = ("", "~", "null", "Null", "NULL")
_QUOTE_IT = "Put the value in quotes."
_PLAIN_TITLE = re.compile(r"""^(title:[ \t]+)([^\s"'|>].*)$(?!\n[ \t]+\S)""", re.I | re.M)
_IN_CURLY_QUOTES = re.compile(
    r"[\u201c\u201e][^\u201c\u201d]*[\u201c\u201d]|\u2018[^\u2018]*\u2019"
)


def known_key(name: str) -> str | None:
    return _KEY_BY_LETTERS.get(re.sub(r"[\s_-]", "", name).lower())


def read_keys(block: str) -> dict[str, Value]:
    """The keys that were given a value."""
    block = _PLAIN_TITLE.sub(_quote_title, block)
    try:
        return _read_mapping(block)
    except (yaml.YAMLError, InputError):
        pass
    try:
        return _read_mapping(_mend_spacing(block))
    except yaml.YAMLError as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        where = f"line {mark.line + 1}: " if mark else ""
        problem = getattr(error, "problem", None) or "it has a control character"
        raise InputError(
            f"{where}the front matter is not valid YAML ({problem}). Write `key: value` lines, "
            "quote a value that has `: ` or starts with a symbol, and end with a line of ---."
        ) from None


def _quote_title(match: re.Match[str]) -> str:
    """`title: [Cart] Bug: see #12` means what it says, though not to YAML."""
    title = re.split(r"(?:^|\s)#\s", match[2])[0].strip()
    return match[0] if title in _NULLS else match[1] + json.dumps(title, ensure_ascii=False)


def _mend_spacing(block: str) -> str:
    """Tabs and `key:value` are clear to a person, but errors in YAML."""
    block = re.sub(r"(?m)^[ \t]+", lambda m: m[0].expandtabs(4), block)
    block = re.sub(r"(?m)^(\w[\w -]{0,40}:| *-(?=\t))[ \t]*", r"\1 ", block)
    return "\n".join(line.rstrip() for line in block.split("\n"))


def _events(block: str) -> Iterator[yaml.Event]:
    try:
        for event in yaml.parse(block, Loader=yaml.BaseLoader):
            # YAML would drop the ! of `! grep x`, and so reverse the check.
            if getattr(event, "anchor", None) or getattr(event, "tag", None):
                raise _error(
                    event, f"YAML aliases, anchors and tags (*, &, !) are not read. {_QUOTE_IT}"
                )
            if isinstance(event, yaml.ScalarEvent) and storable(event.value) != event.value:
                raise _error(event, "a value has an escape that is not a character. Remove it.")
            if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
                yield event
    except (ValueError, OverflowError):
        raise yaml.MarkedYAMLError(problem="it has an escape that is not a character") from None


def _read_mapping(block: str) -> dict[str, Value]:
    events = _events(block)
    first = next(events, None)
    if first is None:
        return {}
    if not isinstance(first, yaml.MappingStartEvent):
        raise _error(first, "this is not valid YAML front matter. Write `key: value` lines.")
    values: dict[str, Value | None] = {}
    while not isinstance(event := next(events), yaml.MappingEndEvent):
        key = _read_key(event)
        if key in values:
            raise _error(event, f"the key {key} is given twice. Keep one.")
        values[key] = _read_value(key, events)
    if (extra := next(events, None)) is not None:
        raise _error(extra, "the front matter goes on after its keys. End it with a line of ---.")
    return {key: value for key, value in values.items() if value is not None}


def _read_key(event: yaml.Event) -> str:
    if not isinstance(event, yaml.ScalarEvent):
        raise _error(event, "a key must be a plain word. Write `key: value` lines.")
    if key := known_key(event.value):
        return key
    name = event.value[:60]
    meant = _LIKELY_MEANT.get(name.lower(), name.lower())
    remedy = f"{did_you_mean(meant, KEYS)} The keys are {', '.join(KEYS)}."
    raise _error(event, f"unknown key {name!r}.{remedy}")


def _read_value(key: str, events: Iterator[yaml.Event]) -> Value | None:
    event = next(events)
    if isinstance(event, yaml.ScalarEvent):
        is_null = not event.value.strip() or (event.style is None and event.value in _NULLS)
        return None if is_null else _text(event)
    if isinstance(event, yaml.SequenceStartEvent):
        items = []
        while isinstance(event := next(events), yaml.ScalarEvent):
            items.append(_text(event))
        if isinstance(event, yaml.SequenceEndEvent):
            return items
    raise _error(
        event,
        f"{key} is nested, but takes only text or a flat list. "
        "Flatten it, and quote any text that has `: ` or brackets.",
    )


def _text(scalar: yaml.ScalarEvent) -> str:
    """Quotes around a whole value are still quotes after an editor has curled them."""
    curled = scalar.style is None and _IN_CURLY_QUOTES.fullmatch(scalar.value)
    return curled[0][1:-1] if curled else scalar.value


def _error(event: yaml.Event, message: str) -> InputError:
    line = event.start_mark.line + 1 if event.start_mark else 1
    return InputError(f"line {line}: {message}")
