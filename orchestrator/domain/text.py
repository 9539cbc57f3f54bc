"""Keeps other people's text bounded and harmless."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# Control characters but tab and newline, lone surrogates, and overrides of text direction.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_REFERENCE = (
    r"(?i:[#!]|\bG[HL]-|/(?:issues|pulls?|merge_requests|work_items)/)(?=\d)"
    r"|\[(?=(?:issue|work_item):)"
)
# Zero-width joiners are part of the spelling of emoji and of some scripts, so they are removed only
# where they touch ASCII or an end of the text.
_INVISIBLE = re.compile(
    "[\u00ad\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    "|(?<![^\x00-\x7f])[\u200c\u200d]|[\u200c\u200d](?![^\x00-\x7f])"
)


def storable(text: str) -> str:
    """Replaces NULs, which PostgreSQL refuses, and lone surrogates, which UTF-8 cannot encode."""
    return _UNSTORABLE.sub("\ufffd", text)


def as_stored(name: str) -> str:
    """Returns an id or a title in Unicode NFC. Tab completion on macOS gives another form."""
    return unicodedata.normalize("NFC", storable(name))


def storable_data(value: Any) -> Any:
    """Applies `storable` throughout JSON data. JSON columns keep unprintable lone surrogates."""
    if isinstance(value, dict):
        return {key: storable_data(item) for key, item in value.items()}
    if isinstance(value, list):
        return [storable_data(item) for item in value]
    return storable(value) if isinstance(value, str) else value


def printable(text: str) -> str:
    """Replaces the characters with which text could control a terminal."""
    return _UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n"))


def without_colours(text: str) -> str:
    return re.sub(r"\x1b\[[0-9;]*[mK]", "", text)


def visible(text: str) -> str:
    """Removes invisible characters, which would keep a search from finding a word."""
    return _INVISIBLE.sub("", text)


def defused(text: str, mention: str = r"@(?=\w)") -> str:
    """Breaks up mentions and issue references, so that a forge does not act on quoted text.

    It inserts invisible characters, so do not use it for a commit message.
    """
    return re.sub(f"{mention}|{_REFERENCE}", "\\g<0>\u2060", text)


def paragraphs(*texts: str | None) -> str:
    """Joins the texts with blank lines, leaving out empty and repeated ones."""
    return "\n\n".join(dict.fromkeys(filter(None, texts)))


def clip(text: str, limit: int) -> str:
    """The start and the end of a long text, with its size noted in between."""
    if len(text) <= limit:
        return storable(text)
    head = limit // 3
    note = f"\n[... cut short: {len(text):,} characters in all ...]\n"
    return storable(text[:head] + note + text[head - limit :])


def one_line(text: str, limit: int = 160) -> str:
    line = " ".join(text[: limit * 8].split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def fenced(text: str) -> str:
    """A Markdown code block that its content cannot close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text.rstrip()}\n{fence}"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A suggestion to append to an error, or nothing."""
    nearest = difflib.get_close_matches(name, list(known), n=1, cutoff=0.6)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
