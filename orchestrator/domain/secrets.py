"""Secret values that the worker knows, so that it can keep them out of what it writes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Self
from urllib.parse import unquote

REDACTED = "[redacted]"
# Shorter values turn up in ordinary text by chance.
_SHORTEST = 8
_SECRET_NAME = re.compile(r"(^|_)(API)?KEY$|TOKEN$|SECRET|PASSW(OR)?D|_CUSTOM_HEADERS$", re.I)
_NO_SECRET_NAME = re.compile(
    r"(CACHE|PUBLIC|PUBLISHABLE|SORT|PARTITION|PRIMARY)_KEY$|_(NAME|FILE|PATH|DIR|ARN)$", re.I
)
_URL_LOGIN = re.compile(r"://([^/:@\s]*):([^/\s]+)@|[?&]password=([^&\s]+)")
_LOOKS_LIKE_PATH = re.compile(r"~?(/[\w.@-]+){2,}$")
# Words that development setups use as passwords. Any file may hold them, so they are not secret.
_PLACEHOLDERS = (
    "password|passwd|pass|secret|changeme|changeit|example|test|testing|dev|development|local"
    "|localhost|default|dummy|placeholder|admin|root|user|guest|database|db|app|my|key|token"
    "|production|staging|enabled|disabled|required|undefined|postgres|postgresql|mysql|1234?5?6?7?8?"
)
# The fields of stored records that hold a name or an id, which code reads back.
_NOT_PROSE = {
    *("id", "session_id", "tool", "rule", "role", "model", "state", "cause", "phase", "severity"),
    *("stopped_by", "kind", "purpose", "delivery", "also_fails"),
    *("base", "start", "origin", "commit", "head", "final", "declined_head", "told_of_base"),
    *("base_blob", "own_blob", "branch"),
}

# These fields hold nested records, whose own ids must not be redacted either.
_RECORDS = ("job", "candidate", "previous", "approval", "conflicts", "evidence")


class Secrets:
    def __init__(self, names: Mapping[str, str] = {}) -> None:
        # The longest values are replaced first, in case one secret contains another.
        values = sorted((v for v in names if len(v) >= _SHORTEST), key=len, reverse=True)
        self.names = {value: names[value] for value in values}
        """Maps each secret value to the name of the variable or setting that holds it."""

    @classmethod
    def found_in(
        cls, variables: Mapping[str, str], settings: Mapping[str, str | None] = {}
    ) -> Self:
        """Collects the values of secret-sounding variables, passwords in URLs, and `settings`."""
        found = {secret: name for name in variables for secret in _secrets(name, variables[name])}
        return cls(found | {value: name for name, value in settings.items() if value})

    def add(self, more: "Secrets") -> None:
        self.names = Secrets(more.names | self.names).names

    def redact(self, data: Any) -> Any:
        """Text, or JSON-like data, with every secret replaced."""
        if isinstance(data, str):
            for value in self.names:
                data = data.replace(value, REDACTED)
        elif isinstance(data, dict):
            return {self.redact(key): self.redact(value) for key, value in data.items()}
        elif isinstance(data, list | tuple):
            return [self.redact(item) for item in data]
        return data

    def redact_prose(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """Redacts a record's text, and leaves its ids and field names as they are."""
        return {k: self._redact_field(k, value) for k, value in record.items()}

    def _redact_field(self, name: str, value: Any) -> Any:
        if name in _RECORDS and value is not None:
            many = isinstance(value, list)
            return list(map(self.redact_prose, value)) if many else self.redact_prose(value)
        return value if name in _NOT_PROSE else self.redact(value)


def _secrets(name: str, value: str) -> Iterator[str]:
    is_named_so = _SECRET_NAME.search(name) and not _NO_SECRET_NAME.search(name)
    if is_named_so and not (_LOOKS_LIKE_PATH.match(value) or _is_placeholder(value.strip(), name)):
        yield value.strip()
    for login in _URL_LOGIN.finditer(value):
        password = login[2] or login[3]
        if not _is_placeholder(password, login[1] or name):
            yield from (password, unquote(password))


def _is_placeholder(value: str, name: str) -> bool:
    """Whether the value is only a few stock words, or words from `name`."""
    words = "|".join([_PLACEHOLDERS, *re.findall(r"[A-Za-z0-9]+", name)])
    return re.fullmatch(rf"(({words})[-_]?){{1,3}}", value, re.I) is not None
