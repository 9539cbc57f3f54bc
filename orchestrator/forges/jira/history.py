"""Works out from an issue's changelog who asked for it to be worked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from orchestrator.domain.forge import Person
from orchestrator.forges.jira.api import Api, Json
from orchestrator.forges.jira.query import Clause

# The changelog's names for some fields, where they differ from both JQL and Jira's field list.
_PARENT = ("epic link", "issueparentassociation", "parent", "parent issue", "parentepic")
_LOGGED_AS: dict[str, tuple[str, ...]] = {
    "affectedversion": ("version",),
    "fixversion": ("fix version",),
    "issuelinktype": ("link",),
    "statuscategory": ("status",),
    **dict.fromkeys(_PARENT, _PARENT),
}
# If a query uses one of these fields, anybody can make an issue match it without leaving a
# changelog entry.
_UNTRACEABLE = {
    *("comment", "text", "textfields", "issuefunction"),
    *("filter", "request", "savedfilter", "searchrequest"),
    *("voter", "voters", "votes", "watcher", "watchers"),
}


@dataclass(frozen=True)
class Change:
    by: Person
    at: datetime
    names: frozenset[str]
    """The name and id of the changed field. These, `before` and `after` are in lower case."""
    before: frozenset[str]
    after: frozenset[str]


def changes(histories: Iterable[Json], person: Callable[[Json | None], Person]) -> list[Change]:
    """Returns the field changes in a changelog, newest first.

    They are sorted by time, because the nodes of a Jira cluster do not assign ids in order.
    """

    def values(item: Json, side: str) -> frozenset[str]:
        text = item.get(f"{side}String") or ""
        shown = text.split() if item["field"] == "labels" else [text, *text.split(",")]
        return _lowered(*(item.get(side) or "").strip("[]").split(","), *shown)

    found = [
        Change(
            by=person(history.get("author")),
            at=datetime.fromisoformat(history["created"]),
            names=_lowered(item["field"], item.get("fieldId")),
            before=values(item, "from"),
            after=values(item, "to"),
        )
        for history in histories
        for item in history["items"]
    ]
    return sorted(found, key=lambda change: change.at, reverse=True)


def addition(log: Sequence[Change], label: str) -> Change | None:
    return next((c for c in log if "labels" in c.names and label in c.after - c.before), None)


def entry(
    log: Sequence[Change],
    clauses: Sequence[Clause],
    api: Api,
    is_trusted: Callable[[Person], bool],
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


def is_traceable(clauses: Sequence[Clause]) -> bool:
    return not any(clause.field in _UNTRACEABLE for clause in clauses)


def _may_turn(clause: Clause, change: Change) -> bool:
    # The query has a project's key, and the changelog its name.
    if clause.values is None or clause.field == "project":
        return True
    return bool(clause.values & change.before) != bool(clause.values & change.after)


def _as_logged(clause: Clause, api: Api) -> tuple[Clause, frozenset[str]]:
    """Returns the clause and its field's names, in the forms that a changelog may use.

    If the field holds users, their account ids or keys are added to the clause's values.
    """
    same = [f for f in api.fields if clause.field in _lowered(*f.get("clauseNames", ()))]
    if clause.values and any("user" in f.get("schema", {}).values() for f in same):
        people = (key for name in clause.values for key in api.logged_as(name))
        clause = Clause(clause.field, clause.values | _lowered(*people))
    # A field's `name` is localised and the changelog is not, so its id and JQL names count too.
    names = (name for f in same for name in (f["id"], f["name"], *f["clauseNames"]))
    return clause, _lowered(clause.field, *_LOGGED_AS.get(clause.field, ()), *names)


def _lowered(*texts: str | None) -> frozenset[str]:
    return frozenset(text.strip().lower() for text in texts if text)
