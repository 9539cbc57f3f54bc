"""Reads as much of JQL as it takes to tell which change brought an issue into a query."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

_TOKEN = re.compile(
    r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[!<>]?[=~]|[<>(),&|!]|[^\s"'(),=~<>!&|]+""", re.DOTALL
)
_JOINTS = ("and", "or", "&", "|")
_THE_ISSUE = ("id", "issue", "issuekey", "key", "workitem")


@dataclass(frozen=True)
class Clause:
    field: str
    values: frozenset[str] | None
    """The values that the field is compared with, in lower case. None if they are not listed."""


def condition(jql: str) -> str:
    """The query without its ORDER BY."""
    for token in _TOKEN.finditer(jql):
        if token[0].lower() == "order":
            return jql[: token.start()].strip()
    return jql.strip()


def clauses(jql: str) -> Iterator[Clause]:
    tokens = iter(_TOKEN.findall(condition(jql).lower()))
    for token in tokens:
        if token not in (*_JOINTS, "not", "!", "(", ")"):
            field, rest = _unquoted(token), list(_rest_of_clause(tokens))
            calls = any(right == "(" and left != "in" for left, right in pairwise(rest))
            # A clause such as `issue in linkedIssues(SHOP-1)` tests no field of the issue itself.
            yield Clause("issuefunction" if calls and field in _THE_ISSUE else field, _values(rest))


def _rest_of_clause(tokens: Iterator[str]) -> Iterator[str]:
    depth = 0
    for token in tokens:
        depth += (token == "(") - (token == ")")
        if depth < 0 or (depth == 0 and token in _JOINTS):
            return
        yield token


def _values(tokens: list[str]) -> frozenset[str] | None:
    match tokens:
        case ["=" | "!=", *values] | ["in", "(", *values, ")"] | ["not", "in", "(", *values, ")"]:
            if not {"(", "empty", "null"} & {*values}:
                return frozenset(_unquoted(value) for value in values if value != ",")
    return None


def _unquoted(token: str) -> str:
    return re.sub(r"\\(.)", r"\1", token[1:-1]) if token[0] in "\"'" else token
