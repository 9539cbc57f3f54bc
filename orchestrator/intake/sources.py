"""Reads the given files, folders and stdin as drafts, detecting the format of each."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from orchestrator.domain.decoding import decode_text
from orchestrator.domain.errors import InputError
from orchestrator.intake import files, forms
from orchestrator.intake.checklists import read_checklist
from orchestrator.intake.drafts import Draft, parse_draft
from orchestrator.intake.json_rows import is_json, read_json
from orchestrator.intake.notes import Notes, Remark
from orchestrator.intake.rows import Row, row_drafts
from orchestrator.intake.tables import is_table, read_table
from orchestrator.intake.values import read_id

STDIN = "-"
_Reader = Callable[[str, str, Notes], Iterator[Row]]


def read_drafts(
    paths: Sequence[str | os.PathLike[str]],
    id_override: str | None = None,
    *,
    split: bool = False,
    notes: Notes | None = None,
) -> list[Draft]:
    """Reads every draft at `paths`, done or not. One InputError lists all files' problems."""
    notes = notes or Notes()
    problems = []
    found: dict[str, Path | None] = {}
    exports: list[Path] = []
    for path in paths:
        if path == STDIN:
            found[STDIN] = None
            continue
        try:
            for file in files.find_ticket_files(Path(path)):
                found.setdefault(os.path.realpath(file), file)
            exports += files.exports_in(Path(path))
        except InputError as error:
            problems.append(str(error))
    for export in exports:
        if os.path.realpath(export) not in found:
            notes.add(Remark.LEFT_OUT, f"{export}, which is read only when named")
    if id_override is not None and not problems:
        _refuse_one_id(len(found))

    drafts: list[Draft] = []
    by_id: dict[str, Draft] = {}
    for named in found.values():
        try:
            read = _read(named, id_override, split, notes)
        except InputError as error:
            problems.append(str(error))
            continue
        for draft in read:
            if named and _is_overview(named, draft) and named not in map(Path, paths):
                notes.add(Remark.LEFT_OUT, f"{named}, which sums up the tasks beside it")
                continue
            drafts.append(draft)
            if draft.origin == "row" or draft.listing.status == "done":
                continue
            if (first := by_id.setdefault(draft.id, draft)) is not draft:
                problems.append(
                    f"{draft.source}: the id {draft.id!r} is also that of {first.source}. "
                    "Rename one file, give it another `id`, or enqueue it apart with --prefix."
                )
    if problems:
        raise InputError("\n".join(problems))
    return drafts


def read_neighbours(folder: Path) -> list[Draft]:
    """Reads the tickets in a folder, and those moved out of it as done. Skips unreadable files."""
    drafts = []
    for name in (".", *forms.DONE_FOLDERS):
        found = []
        with suppress(InputError):
            found = files.find_ticket_files(folder / name)
        for file in found:
            with suppress(InputError):
                for draft in _read(file, None, False, Notes()):
                    listing = (
                        draft.listing if name == "." else replace(draft.listing, status="done")
                    )
                    drafts.append(draft.model_copy(update={"listing": listing}))
    return drafts


def _read(file: Path | None, id_override: str | None, split: bool, notes: Notes) -> list[Draft]:
    source, suffix = (str(file), file.suffix.lower()) if file else ("stdin", "")
    is_ticket = suffix in files.MARKDOWN_SUFFIXES and not split
    limit = files.MAX_TICKET_BYTES if is_ticket else files.MAX_EXPORT_BYTES
    data = files.read_file(file, limit) if file else files.read_stdin(limit)
    if is_ticket:
        files.check_size(len(data), source)
    elif len(data) > limit:
        raise InputError(
            f"{source}: this is too large; the limit is {limit // 2**20} MiB for an export, and "
            f"{files.MAX_TICKET_BYTES // 1024} KiB for a ticket. Export fewer rows or columns."
        )
    if data.startswith(b"PK\x03\x04"):
        raise InputError(f"{source}: this is a binary workbook or archive. Save it as CSV or text.")
    text = decode_text(data, source)
    folder = file.parent.resolve() if file else Path.cwd()
    if is_ticket or (reader := _reader(text, suffix, split)) is None:
        draft = parse_draft(
            text,
            source=source,
            default_id=file.stem if file else None,
            id_override=id_override,
            folder=folder,
            origin="file" if file else "text",
            notes=notes,
        )
        return [draft]
    try:
        if not text.strip():
            raise InputError("the file is empty. Export it again.")
        drafts = row_drafts(reader(_unfenced(text), source, notes), source, folder, notes)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None
    return drafts if id_override is None else _renamed(drafts, id_override)


def _reader(text: str, suffix: str, split: bool) -> _Reader | None:
    if suffix in files.TABLE_SUFFIXES:
        return read_table
    if suffix in files.JSON_SUFFIXES or is_json(text):
        return read_json
    if split:
        return read_checklist
    return read_table if is_table(text) else None


def _unfenced(text: str) -> str:
    """Removes the code fence around an export that was copied from a chat."""
    opening = re.match(r"\s*```\w*(?=\n)", text)
    is_fenced = text.rstrip().endswith("\n```")
    return text.rstrip()[opening.end() : -3] if opening and is_fenced else text


def _is_overview(file: Path, draft: Draft) -> bool:
    return file.name in forms.OVERVIEW_FILES and draft.listing.has_foreign_keys


def _renamed(rows: list[Draft], name: str) -> list[Draft]:
    open_rows = [n for n, row in enumerate(rows) if row.listing.status != "done"]
    _refuse_one_id(len(open_rows))
    row = rows[open_rows[0]]
    try:
        changes = {"id": read_id(name), "listing": replace(row.listing, is_local=False)}
    except InputError as error:
        raise InputError(f"--id {error}") from None
    rows[open_rows[0]] = row.model_copy(update=changes)
    return rows


def _refuse_one_id(count: int) -> None:
    if count != 1:
        raise InputError(
            f"--id names exactly one ticket, but {count} were given. "
            "Name one file, or leave out --id."
        )
