"""Reads enough of JQL and of an issue's changelog to tell who brought the issue into a query."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from orchestrator.domain.forge import Person
from orchestrator.forges.jira.api import Api, Json

_TOKEN = re.compile(
    r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[!<>]?[=~]|[<>(),&|!]|[^\s"'(),=~<>!&|]+""", re.DOTALL
)
_JOINTS = ("and", "or", "&", "|")
_THE_ISSUE = ("id", "issue", "issuekey", "key", "workitem")
# The changelog's names for some fields, where they differ from both JQL and Jira's field list.
_PARENT = ("epic link", "issueparentassociation", "parent", "parent issue", "parentepic")
_LOGGED_AS: dict[str, tuple[str, ...]] = {
    "affectedversion": ("version",),
    "fixversion": ("fix version",),
    "issuelinktype": ("link",),
    "statuscategory": ("status",),
    **dict.fromkeys(_PARENT, _PARENT),
}
# With these fields, anybody can make an issue match a query without leaving a changelog entry.
UNTRACEABLE = {
    *("comment", "text", "textfields", "issuefunction"),
    *("filter", "request", "savedfilter", "searchrequest"),
    *("voter", "voters", "votes", "watcher", "watchers"),
}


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


@dataclass(frozen=True)
class Change:
    by: Person
    at: datetime
    names: frozenset[str]
    """The name and id of the changed field. These, `before` and `after` are in lower case."""
    before: frozenset[str]
    after: frozenset[str]


def changes(api: Api, issue_id: str) -> list[Change]:
    """Sorts the changelog by time, newest first, as a Jira cluster does not assign ids in order."""

    def values(item: Json, side: str) -> frozenset[str]:
        text = item.get(f"{side}String") or ""
        shown = text.split() if item["field"] == "labels" else [text, *text.split(",")]
        return _lowered(*(item.get(side) or "").strip("[]").split(","), *shown)

    found = [
        Change(
            by=api.person(history.get("author")),
            at=datetime.fromisoformat(history["created"]),
            names=_lowered(item["field"], item.get("fieldId")),
            before=values(item, "from"),
            after=values(item, "to"),
        )
        for history in api.histories(issue_id)
        for item in history["items"]
    ]
    return sorted(found, key=lambda change: change.at, reverse=True)


def entry(
    log: list[Change], clauses: list[Clause], api: Api, is_trusted: Callable[[Person], bool]
) -> Change | None:
    """Returns the last change to a field that the query names, preferring an untrusted one.

    A trusted person's change is skipped if it made no difference to the query. For example, adding
    the label `bug` does not approve an issue that a stranger had brought into the query.
    """
    named = [_as_logged(clause, api) for clause in clauses]
    for change in log:
        touched = [clause for clause, names in named if names & change.names]
        if touched and (not is_trusted(change.by) or any(_may_turn(c, change) for c in touched)):
            return change
    return None


def _may_turn(clause: Clause, change: Change) -> bool:
    # The query has a project's key, and the changelog its name.
    if clause.values is None or clause.field == "project":
        return True
    return bool(clause.values & change.before) != bool(clause.values & change.after)


def _as_logged(clause: Clause, api: Api) -> tuple[Clause, frozenset[str]]:
    """Returns the clause and its field's names, with users and names as a changelog has them."""
    same = [f for f in api.fields if clause.field in _lowered(*f.get("clauseNames", ()))]
    if clause.values and any("user" in f.get("schema", {}).values() for f in same):
        people = (key for name in clause.values for key in api.logged_as(name))
        clause = Clause(clause.field, clause.values | _lowered(*people))
    # A field's `name` is localised and the changelog is not, so its id and JQL names count too.
    names = (name for f in same for name in (f["id"], f["name"], *f["clauseNames"]))
    return clause, _lowered(clause.field, *_LOGGED_AS.get(clause.field, ()), *names)


def _lowered(*texts: str | None) -> frozenset[str]:
    return frozenset(text.strip().lower() for text in texts if text)
