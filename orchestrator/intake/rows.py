"""Makes drafts of an export's rows. Their text is only the task: all else is from the settings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from orchestrator.domain.decoding import unify_line_ends
from orchestrator.domain.errors import InputError
from orchestrator.intake import forms
from orchestrator.intake.drafts import Draft, Listing, id_from_title
from orchestrator.intake.fields import Fields, foreign_priority
from orchestrator.intake.files import check_size
from orchestrator.intake.issues import visible_text
from orchestrator.intake.mentions import find_mentions
from orchestrator.intake.notes import Note, Notes
from orchestrator.intake.values import MAX_TITLE_LENGTH, read_title

MAX_ROWS = 50_000


@dataclass(frozen=True)
class Row:
    place: str
    """Where it is in its file, such as `line 4`."""
    fields: Fields
    group: str = ""
    """The part of the file in which its id is unique, such as a tag."""
    under: Sequence[str] | None = None
    """The headings above it, if it is an item of a checklist."""


def check_count(rows: int) -> None:
    if rows > MAX_ROWS:
        raise InputError(
            f"there are more than {MAX_ROWS:,} rows, which is the limit. "
            "Export only the open ones, or split the file."
        )


def row_drafts(rows: Iterable[Row], source: str, folder: Path, notes: Notes) -> list[Draft]:
    counted = list(islice(rows, MAX_ROWS + 1))
    check_count(len(counted))
    if not counted:
        notes.add(Note.LEFT_OUT, f"{source}, which has no rows")
    return [draft for row in counted if (draft := _draft(row, source, folder, notes))]


def _draft(row: Row, source: str, folder: Path, notes: Notes) -> Draft | None:
    fields = row.fields
    if fields.holds_object(forms.PULL_REQUEST):
        notes.add(Note.LEFT_OUT, f"the pull requests in {source}")
        return None
    written_id, written_title = fields.first(forms.ID), fields.first(forms.TITLE)
    text = unify_line_ends(fields.text())
    if (body := visible_text(text)) != text.strip():
        notes.add(Note.LEFT_OUT, f"HTML comments and invisible text in {source}")
    if len(written_title) > MAX_TITLE_LENGTH and row.under is None:
        body = f"{written_title}\n\n{body}".strip()
    title = read_title(visible_text(written_title) or body.partition("\n")[0].lstrip("# "))
    if not title:
        notes.add(Note.LEFT_OUT, f"{row.place} of {source}, which has no title")
        return None
    status = fields.status(notes) or "open"
    if status == "open":
        check_size(len(body.encode()), row.place)
    scale = fields.scale() or forms.EXPORT_SCALE
    priority = foreign_priority(fields.first(forms.PRIORITY), scale, source, notes)
    needs, blocks = fields.links(forms.NEEDS, notes), fields.links(forms.BLOCKS, notes)
    aliases = (written_id, *fields.labels(forms.ID))
    notes.add(Note.KEYS, *fields.unread_with_value())

    # A spreadsheet turns the id 7 into 7.0.
    name = re.sub(r"[\s/\\]+", "-", read_title(re.sub(r"^#|(?<=\d)\.0$", "", written_id)))
    scope = row.group if row.under is None else folder.name if name else ""
    parts = (re.sub(r"\W+", "-", scope).strip("-"), name or id_from_title(title))
    hashed = body = body or title
    if row.under is not None:
        hashed = "\n".join([body, *row.under])
        where = f", under: {' > '.join(row.under)}" if row.under else ""
        body += f"\n\nThis is one item of the checklist {Path(source).name}{where}"
    return Draft(
        source=source,
        origin="row",
        folder=folder,
        id="-".join(filter(None, parts)),
        title=title,
        body=body,
        priority=priority,
        listing=Listing(
            status=status,
            group=f"{source}\n{row.group}",
            aliases=tuple(filter(None, aliases)),
            mentions=(*needs, *find_mentions(text)),
            blocks=blocks,
            is_local=not name or (row.under is None and not re.search(r"[^\W\d]", name)),
            may_repeat=not name or row.under is not None,
        ),
        hashed_as={"body": hashed, "depends_on": tuple(sorted(needs))},
    )
