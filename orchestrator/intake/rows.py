"""Makes drafts from an export's rows.

A row only describes the task. Commands, caps and other options come from the settings.
"""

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
from orchestrator.intake.hidden import visible_text, visible_title
from orchestrator.intake.mentions import find_mentions
from orchestrator.intake.notes import Notes, Remark
from orchestrator.intake.values import MAX_TITLE_LENGTH, check_size, read_title

MAX_EXPORT_BYTES = 64 * 1024 * 1024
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
    found = list(islice(rows, MAX_ROWS + 1))
    check_count(len(found))
    if not found:
        notes.add(Remark.LEFT_OUT, f"{source}, which has no rows")
    return [draft for row in found if (draft := _draft(row, source, folder, notes))]


def _draft(row: Row, source: str, folder: Path, notes: Notes) -> Draft | None:
    fields = row.fields
    if fields.holds_object(forms.PULL_REQUEST):
        notes.add(Remark.LEFT_OUT, f"the pull requests in {source}")
        return None
    # A spreadsheet turns the id 7 into 7.0.
    written_id = re.sub(r"^#|(?<=\d)\.0$", "", fields.first(forms.ID))
    title, text = _title_and_text(row, source, notes)
    status = fields.status(notes)
    is_total = forms.letters(title) in forms.TOTALS and not (
        written_id or fields.labels(forms.STATUS)
    )
    if is_total or not title:
        notes.add(Remark.LEFT_OUT, f"{row.place} of {source}, which has no title")
        return None
    if status != "done":
        check_size(len(text.encode()), row.place)
    scale = fields.scale() or forms.EXPORT_SCALE
    priority = foreign_priority(fields.first(forms.PRIORITY), scale, source, notes)
    needs, is_item = fields.links(forms.NEEDS, notes), row.under is not None
    listing = Listing(
        status=status or "open",
        group=f"{source}\n{row.group}",
        aliases=tuple(filter(None, (written_id, *fields.labels(forms.ID)))),
        mentions=(*needs, *find_mentions(text)),
        blocks=fields.links(forms.BLOCKS, notes),
        is_local=not written_id or not (is_item or re.search(r"[^\W\d]", written_id)),
        may_repeat=not written_id or is_item,
    )
    notes.add(Remark.KEYS, *fields.unread_with_value())

    # The id gets its folder or group as a prefix, since each of spec-kit's folders has a T001.
    scope = re.sub(r"\W+", "-", folder.name if is_item and written_id else row.group).strip("-")
    name = re.sub(r"[\s/\\]+", "-", read_title(written_id)) or id_from_title(title)
    body, under = text or title, row.under or ()
    where = f", under: {' > '.join(under)}" if under else "."
    context = f"\n\nThis is one item of the checklist {Path(source).name}{where}"
    return Draft(
        source=source,
        origin="row",
        folder=folder,
        id=f"{scope}-{name}" if scope else name,
        title=title,
        body=body + context if is_item else body,
        priority=priority,
        listing=listing,
        hashed_as={"body": "\n".join([body.lstrip(), *under]), "depends_on": tuple(sorted(needs))},
    )


def _title_and_text(row: Row, source: str, notes: Notes) -> tuple[str, str]:
    # A checklist is read as one page, so hidden text has already been removed from its items.
    is_item = row.under is not None
    service = "jira" if row.fields.has(forms.JIRA_MARKS) else ""

    def shown(written: str) -> str:
        text = written.strip() if is_item else visible_text(written, service)
        if text.strip() != unify_line_ends(written).strip():
            notes.add(Remark.HIDDEN, source)
        return text

    title = row.fields.first(forms.TITLE)
    title, text = title if is_item else visible_title(title), row.fields.text(shown)
    if len(title) > MAX_TITLE_LENGTH and not is_item:
        text = f"{title}\n\n{text}".strip()
    if text and not title:
        notes.add(Remark.UNTITLED, f"{row.place} of {source}")
    return read_title(title or text.partition("\n")[0].lstrip("# ")), text
