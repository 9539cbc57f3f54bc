"""Reads GitLab's notes, which are people's comments and the only record of edits and reviews."""

import re
from collections import defaultdict
from typing import Any

from orchestrator.domain.forge import COMMAND, Comment, Person, Review, mark_in

# Quick actions are matched inside code fences too, since some GitLab versions end a code block
# early.
_QUICK_ACTION = re.compile(r"^[ \t]*(?=/\w+(?:\s|$))", re.MULTILINE)
# System notes that count as edits. If an edit ticks a checkbox, GitLab notes only the tick,
# whatever else changed. A moved or cloned issue has the original's label events, but may lack its
# notes.
_EDIT = re.compile(
    r"(?:<p>)?(?:changed (?:the description|title)|marked the (?:checklist item|task)"
    r"|(?:moved|cloned) from) ?"
)
_ASKS, _APPROVES = "requested changes", "approved this merge request"
_VERDICTS = (_ASKS, _APPROVES, "left review comments")


def inert(text: str) -> str:
    """Returns the text changed so that GitLab runs no line as a quick action, such as `/merge`.

    Carriage returns are removed first, as GitLab itself does.
    """
    return _QUICK_ACTION.sub("\\g<0>\u2060", text.replace("\r", ""))


def person(user: Any) -> Person:
    return Person(user["username"], str(user["id"])) if user else Person("")


def is_edit(note: Any) -> bool:
    return bool(note["system"] and _EDIT.match(note["body"]))


def comments(notes: list[Any]) -> list[Comment]:
    """Returns the notes that are comments: not system notes, not internal, and not resolved.

    The agent's words about an internal note would be public. Our own notes count even if resolved.
    """
    found = []
    for note in notes:
        number, body = note["id"], note["body"]
        is_left_out = any(note.get(key) for key in ("system", "internal", "confidential"))
        if not is_left_out and (mark_in(body) or not note.get("resolved")):
            by = person(note["author"])
            found.append(Comment(str(number), number, by, body, mark_in(body), _place(note)))
    return found


def reviews(notes: list[Any]) -> list[Review]:
    """Builds reviews from the system notes that record a verdict.

    A review has no text of its own, so its body is its author's general comments since their
    previous review. An `/orchestrator` command is a request apart from any review.
    """
    general = {c.order for c in comments(notes) if not (c.place or c.mark or COMMAND.match(c.body))}
    found = []
    said: dict[Person, list[str]] = defaultdict(list)
    for note in notes:
        by, words = person(note["author"]), note["body"]
        if note["system"] and words in _VERDICTS:
            body = "\n\n".join(said.pop(by, ()))
            found.append(Review(note["id"], by, words == _ASKS, words == _APPROVES, body))
        elif note["id"] in general:
            said[by].append(words)
    return found


def _place(note: Any) -> str | None:
    if not (position := note.get("position")):
        return None
    line = position.get("new_line") or position.get("old_line")
    path = position["new_path"] or position["old_path"]
    return f"{path}:{line}" if line else str(path)
