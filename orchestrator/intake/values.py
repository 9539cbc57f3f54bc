"""Reads the value of each ticket key. Errors start mid-sentence, to follow the key's name."""

import math
import posixpath
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from orchestrator.domain.caps import Effort
from orchestrator.domain.errors import InputError
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import MAX_ID_LENGTH, Kind, names_claude_folder
from orchestrator.intake.fields import priority_in_words
from orchestrator.intake.notes import prefixed
from orchestrator.intake.shell_block import split_commands, strip_prompt, typeset_word

Value = str | list[str]
MAX_TICKET_BYTES = 256 * 1024
MAX_TITLE_LENGTH = 200
_MAX_INTEGER = 2**31 - 1

# Control characters, plus the line separators and direction overrides that also garble a terminal.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CURRENCY = re.compile(r"us ?\$|\$|usd|dollars?", re.I)
_DECIMAL = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.I)
# A comma inside braces belongs to a glob such as src/{cart,pricing}.py.
_LIST_ITEM = re.compile(r"(?:\{[^{}\n]*\}|[^,\n])+")


def check_size(size: int, source: str) -> None:
    if size > MAX_TICKET_BYTES:
        raise InputError(
            f"{source}: the ticket is too large; the limit is {MAX_TICKET_BYTES // 1024} KiB. "
            "Put long logs or data in the repository and name them in the ticket."
        )


def read_text(value: Value) -> str:
    if isinstance(value, list):
        raise InputError("takes one value, not a list. Remove the brackets or quote the value.")
    text = value.strip()
    if _CONTROL.search(text):
        raise InputError(f"{_shown(text)} has a line break or control character. Remove it.")
    return text


def read_title(value: Value) -> str:
    if isinstance(value, list):
        raise InputError("takes one line, not a list. Put it in quotes.")
    title = " ".join(_CONTROL.sub(" ", unicodedata.normalize("NFC", value)).split())
    if len(title) > MAX_TITLE_LENGTH:
        return title[: MAX_TITLE_LENGTH - 1].rstrip() + "…"
    return title


def read_name(value: Value) -> str:
    """Reads a branch, commit or model name, which is later passed to another program."""
    name = read_text(value)
    if name.startswith("-"):
        raise InputError(f"{_shown(name)} would be taken for an option. Remove the leading -.")
    return name


def _read_choice(value: Value, choices: Sequence[str]) -> str:
    if (word := read_text(value).lower()) not in choices:
        raise InputError(f"cannot be {_shown(word)}. Write one of {', '.join(choices)}.")
    return word


def read_id(value: Value) -> str:
    text = unicodedata.normalize("NFC", read_text(value))
    if not text:
        raise InputError("is empty. Give it a name.")
    if len(text) > MAX_ID_LENGTH:
        raise InputError(f"is longer than {MAX_ID_LENGTH} characters. Shorten it.")
    if text in (".", "..") or "/" in text or "\\" in text:
        raise InputError(
            f"{_shown(text)} looks like a path. Use a name without / or \\, other than . and .."
        )
    return text


def read_commands(value: Value) -> tuple[str, ...]:
    """Reads commands. A string is split like a fenced block, and each list item is one command."""
    if isinstance(value, str):
        return checked_commands(split_commands(value))
    return checked_commands(tuple(map(strip_prompt, _items(value))))


def checked_commands(commands: tuple[str, ...]) -> tuple[str, ...]:
    for command in commands:
        if word := typeset_word(command):
            raise InputError(
                f"has a curly quote or a long dash in {_shown(word)}, which the shell reads as a "
                "letter. Type a plain one, or put the word in plain quotes."
            )
        if command.startswith("-"):
            # Unquoted, the shell test `[ -f x ]` is a YAML list that holds `-f x`.
            raise InputError(f"{_shown(command)} is not a command. Quote the whole command.")
    return commands


def read_writable(value: Value) -> tuple[str, ...]:
    """Reads paths relative to the repository's root. An empty result allows every path."""
    paths = tuple(dict.fromkeys(_read_relative_path(item) for item in _items(value)))
    return () if "." in paths and not any(map(names_claude_folder, paths)) else paths


def read_usd(value: Value) -> float:
    text = read_text(value)
    number = _CURRENCY.sub("", _plain_digits(text)).strip()
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", number):
        readings = f"{number.replace(',', '')} or {number.replace(',', '.')}"
        raise InputError(f"{_shown(text)} is ambiguous. Write {readings}.")
    if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d+", number):
        number = number.replace(",", "")
    number = number.replace(",", ".")
    if not _DECIMAL.fullmatch(number) or not 0 < float(number) < math.inf:
        raise InputError(
            f"must be a finite amount of US dollars above 0, not {_shown(text)}. "
            "Write one such as 0.75."
        )
    return float(number)


def read_priority(value: Value) -> int:
    if (in_words := priority_in_words(read_text(value))) is not None:
        return in_words
    try:
        return _read_integer(value, lowest=-_MAX_INTEGER - 1)
    except InputError as error:
        raise InputError(f"{error} Words such as high and low are read too.") from None


def _read_integer(value: Value, lowest: int) -> int:
    text = read_text(value)
    match = re.fullmatch(r"([+-]?\d{1,20})(\.00?)?", _plain_digits(text))
    if not match or not lowest <= int(match[1]) <= _MAX_INTEGER:
        raise InputError(
            f"must be a whole number from {lowest} to {_MAX_INTEGER}, not {_shown(text)}. "
            "Write one such as 10."
        )
    return int(match[1])


def _read_relative_path(item: str) -> str:
    path = posixpath.normpath(read_text(item).replace("\\", "/"))
    if re.match(r"/|~(/|$)|[A-Za-z]:(/|$)", path):
        raise InputError(f"{_shown(item)} is absolute. Write it from the repository's root.")
    if path.split("/")[0] == "..":
        raise InputError(f"{_shown(item)} leaves the repository. Name a path inside it.")
    return path


def _items(value: Value) -> list[str]:
    items = _LIST_ITEM.findall(value) if isinstance(value, str) else value
    return [item.strip() for item in items if item.strip()]


def _plain_digits(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-")


def _shown(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:60] + "…")


READERS: dict[str, Callable[[Value], object]] = {
    "id": read_id,
    "title": read_title,
    "kind": partial(_read_choice, choices=tuple(Kind)),
    "repo": read_text,
    "base": read_name,
    "acceptance": read_commands,
    "setup": read_commands,
    "writable": read_writable,
    "max_turns": partial(_read_integer, lowest=1),
    "max_usd": read_usd,
    "max_ticket_usd": read_usd,
    "priority": read_priority,
    "depends_on": lambda value: tuple(dict.fromkeys(map(read_id, _items(value)))),
    "model": read_name,
    "effort": partial(_read_choice, choices=get_args(Effort)),
}


def read_amendments(**given: str | float | Sequence[str] | None) -> dict[str, object]:
    """Validates new values for a ticket's keys by the rules for ticket files, skipping any None."""
    amendments = {}
    for key, value in given.items():
        with prefixed(f"{key} "):
            if isinstance(value, str | float | int):
                amendments[key] = READERS[key](storable(str(value)))
            elif value is not None:
                commands = (each for text in value for each in read_commands(storable(text)))
                amendments[key] = tuple(commands)
    return amendments
