"""Secret values that the worker knows, so that it can keep them out of what it writes."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Self
from urllib.parse import unquote

REDACTED = "[redacted]"
# Shorter values turn up in ordinary text by chance.
_SHORTEST = 8
_SECRET_NAME = re.compile(r"(^|_)(API)?KEY$|TOKEN$|SECRET|PASSW(OR)?D|_CUSTOM_HEADERS$", re.I)
_URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/\s]+)@|[?&]password=([^&\s]+)")
_LOOKS_LIKE_PATH = re.compile(r"~?(/[\w.@-]+){2,}$")


class Secrets:
    def __init__(self, values: Iterable[str] = ()) -> None:
        # The longest first, in case one holds another.
        self.values = sorted({v for v in values if len(v) >= _SHORTEST}, key=len, reverse=True)

    @classmethod
    def found_in(cls, variables: Mapping[str, str], more: Iterable[str | None] = ()) -> Self:
        """Values whose names say that they are secret, passwords in URLs, and `more`."""
        named = [
            value.strip()
            for name, value in variables.items()
            if _SECRET_NAME.search(name) and not _LOOKS_LIKE_PATH.match(value)
        ]
        passwords = [
            spelling
            for value in variables.values()
            for match in _URL_PASSWORD.finditer(value)
            for spelling in (match[1] or match[2], unquote(match[1] or match[2]))
        ]
        return cls([*named, *passwords, *filter(None, more)])

    def redact(self, data: Any) -> Any:
        """Text, or JSON-like data, with every secret replaced."""
        if isinstance(data, str):
            for value in self.values:
                data = data.replace(value, REDACTED)
        elif isinstance(data, dict):
            return {self.redact(key): self.redact(value) for key, value in data.items()}
        elif isinstance(data, list | tuple):
            return [self.redact(item) for item in data]
        return data
