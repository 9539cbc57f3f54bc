"""Turns a plan into ticket files, which are enqueued like any others, whether edited or not."""

from pathlib import Path

import yaml

from orchestrator.domain.errors import InputError
from orchestrator.domain.plan import Plan, PlannedTicket
from orchestrator.domain.ticket import Ticket, slug
from orchestrator.intake.drafts import parse_draft
from orchestrator.intake.resolve import resolve
from orchestrator.settings import Settings

_INHERITED = ("base", "writable", "priority")


def planned_tickets(goal: Ticket, plan: Plan, settings: Settings) -> list[Ticket]:
    """Builds a plan's tickets. Linked files are not attached, since a model wrote the links."""
    texts = _texts(goal, plan)
    drafts = [parse_draft(text, source=name, default_id=name) for name, text in texts.items()]
    return resolve(drafts, settings)


def write_plan(goal: Ticket, plan: Plan, folder: Path) -> list[Path]:
    files = {folder / f"{name}.md": text for name, text in _texts(goal, plan).items()}
    try:
        for file, text in files.items():
            if file.is_symlink() or (file.exists() and file.read_bytes() != text.encode()):
                raise InputError(f"{file} exists, with other content. Name another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for file, text in files.items():
            file.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(
            f"{folder} cannot be written: {error.strerror}. Name another folder."
        ) from None
    return list(files)


def _texts(goal: Ticket, plan: Plan) -> dict[str, str]:
    return {planned_id(goal.id, planned.id): _text(goal, planned) for planned in plan.tickets}


def _text(goal: Ticket, planned: PlannedTicket) -> str:
    keys = {
        "id": planned_id(goal.id, planned.id),
        "title": planned.title,
        "repo": goal.repo_name or goal.repo,
        **{key: value for key, value in goal.model_dump(mode="json").items() if key in _INHERITED},
        "depends_on": [planned_id(goal.id, needed) for needed in planned.depends_on]
        or [*goal.depends_on],
    }
    keys = {key: value for key, value in keys.items() if value}
    # These two keys are written even when empty. Otherwise, commands would be taken from the
    # settings and the body.
    keys["setup"] = list(goal.setup)
    keys["acceptance"] = list(dict.fromkeys([*planned.acceptance, *goal.acceptance]))
    front = yaml.safe_dump(keys, sort_keys=False, allow_unicode=True, width=float("inf"))
    return f"---\n{front}---\n\n{planned.body.strip()}\n"


def planned_id(goal_id: str, name: str) -> str:
    return f"{slug(goal_id)}-{name}"
