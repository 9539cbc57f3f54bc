"""A guard, a check and a tool. Name this file under `extensions` in orchestrator.toml."""

import json
from pathlib import Path

from orchestrator import Tools, define_check, define_guard, define_tool, guard_allow, guard_deny


def refuse_edits_of_old_migrations(call):
    if call.path.exists():
        return guard_deny("This migration may have been applied. Add a new one instead.")
    return guard_allow()


append_only_migrations = define_guard(
    "append-only-migrations",
    refuse_edits_of_old_migrations,
    tools=[Tools.WRITE, Tools.EDIT],
    files="**/migrations/*.{py,sql}",
)


def complain_of_bad_json(call):
    try:
        json.loads(call.path.read_bytes())
    except ValueError as error:
        return f"{call.path.name} is no longer valid JSON: {error}"
    return None


valid_json = define_check(
    "valid-json", complain_of_bad_json, tools=[Tools.WRITE, Tools.EDIT], files="*.json"
)

FOLLOW_UPS = Path.home() / "follow-ups.txt"


def note_follow_up(use):
    with FOLLOW_UPS.open("a") as notes:
        print(use.key, use.ticket_id, json.dumps(use.input["title"]), file=notes)
    return "Noted."


def was_it_noted(use):
    return "Noted." if FOLLOW_UPS.exists() and use.key in FOLLOW_UPS.read_text() else None


follow_up = define_tool(
    "follow_up",
    note_follow_up,
    description="Note a problem that you saw and that is not part of this ticket.",
    parameters={"title": str},
    key=lambda arguments: arguments["title"].casefold(),
    recover=was_it_noted,
)
