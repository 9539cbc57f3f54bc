"""Converts rows that earlier formats wrote in forms of their own.

A session had a tail: copies of its latest messages, for the moment before the CLI's transcript had
them. Those that the transcript still lacks become entries, so that no turn is paid for again.
"""

import json
import uuid
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_Json = dict[str, Any]
_TRANSCRIPTS = sa.table(
    "transcripts",
    *map(sa.column, ("id", "session_id", "project_key", "subpath", "entry_uuid")),
    sa.column("entry", sa.JSON),
)
_TICKETS = sa.table("tickets", sa.column("seq"), sa.column("spec", sa.JSON))
_OPS = sa.table("ops", sa.column("key", sa.Text), sa.column("result", sa.Text))
_LINKS = {"uuid", "parentUuid", "timestamp"}
_INHERITED = ("sessionId", "cwd", "version", "gitBranch", "userType", "entrypoint")


def upgrade() -> None:
    connection = op.get_bind()
    _fold_in_tails(connection)
    _name_issues_by_id(connection)
    _name_comments_by_text(connection)


def _name_issues_by_id(connection: sa.Connection) -> None:
    may_have_number = sa.cast(_TICKETS.c.spec, sa.Text).contains('"number"')
    for seq, spec in connection.execute(sa.select(_TICKETS).where(may_have_number)).all():
        if "number" in (issue := spec.get("issue") or {}):
            issue["id"] = str(issue.pop("number"))
            connection.execute(_TICKETS.update().filter_by(seq=seq).values(spec=spec))


def _name_comments_by_text(connection: sa.Connection) -> None:
    is_comment = _OPS.c.key.startswith("comment:") & _OPS.c.result.contains('"digest"')
    for key, stored in connection.execute(sa.select(_OPS).where(is_comment)).all():
        match json.loads(stored):
            case {"id": int(number), "digest": _} as result:
                changed = json.dumps(result | {"id": str(number)})
                connection.execute(_OPS.update().filter_by(key=key).values(result=changed))


def _fold_in_tails(connection: sa.Connection) -> None:
    columns = _TRANSCRIPTS.c
    tails = sa.select(columns.id, columns.session_id, columns.project_key).filter_by(subpath="tail")
    for tail_id, session_id, project in connection.execute(tails).all():
        place = {"session_id": session_id, "project_key": project, "subpath": ""}
        entries = sa.select(columns.entry).order_by(columns.id)
        try:
            tail = connection.scalar(entries.filter_by(id=tail_id))
            missing = _missing_entries(connection.scalars(entries.filter_by(**place)).all(), tail)
        except ValueError:
            continue  # a damaged transcript cannot be resumed anyway
        for entry in missing:
            row = place | {"entry_uuid": entry["uuid"], "entry": entry}
            connection.execute(_TRANSCRIPTS.insert().values(row))
    connection.execute(_TRANSCRIPTS.delete().filter_by(subpath="tail"))


def _missing_entries(transcript: Sequence[Any], tail: Any) -> list[_Json]:
    if not (isinstance(tail, dict) and tail.get("type") == "tail"):
        return []
    chain = [entry for entry in transcript if isinstance(entry, dict) and entry.keys() >= _LINKS]
    places = {mark: n for n, entry in enumerate(chain) for mark in _marks(entry.get("message"))}
    place, copies = places.get(tail["after"]), tail["copies"]
    for position, copy in enumerate(tail["copies"]):
        for mark in places.keys() & _marks(copy):
            place, copies = places[mark], tail["copies"][position + 1 :]
    if place is None or any(map(_is_response, since := chain[place + 1 :])):
        return []  # the transcript is damaged, or has gone past the tail
    while copies and any(_holds_feedback(entry, copies[0]["content"]) for entry in since):
        copies = copies[1:]
    entries = [chain[-1]]
    for copy in copies:
        entries.append(_entry(copy, parent=entries[-1]))
    return entries[1:]


def _marks(message: Any) -> list[str]:
    """What a message's blocks are known by, in a tail and in the transcript alike."""
    content = message.get("content") if isinstance(message, dict) else None
    marks = []
    for block in content if isinstance(content, list) else ():
        if call_id := block.get("tool_use_id") or block.get("id"):
            marks.append(f"{block['type']} {call_id}")
        elif message.get("id"):
            words = json.dumps([message["id"], block.get("text"), block.get("signature")])
            marks.append(f"{block['type']} {uuid.uuid5(uuid.NAMESPACE_OID, words)}")
    return marks


def _is_response(entry: _Json) -> bool:
    return entry.get("type") == "assistant" and entry["message"].get("model") != "<synthetic>"


def _holds_feedback(entry: _Json, content: object) -> bool:
    """The worker's feedback has no mark. The CLI stores it inside an entry of its own making."""
    return isinstance(content, str) and json.dumps(content)[1:-1] in json.dumps(entry)


def _entry(message: _Json, parent: _Json) -> _Json:
    # The CLI resumes from the newest entry, and this machine's clock may be behind.
    moment = datetime.fromisoformat(parent["timestamp"]) + timedelta(milliseconds=1)
    return {name: parent[name] for name in _INHERITED if name in parent} | {
        "type": message["role"],
        "message": message,
        "uuid": str(uuid.uuid4()),
        "parentUuid": parent["uuid"],
        "isSidechain": False,
        "timestamp": moment.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
    }
