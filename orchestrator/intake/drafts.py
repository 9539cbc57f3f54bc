"""A ticket as its author wrote it, before settings and the repository fill in the rest."""

import hashlib
import json
import os
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from orchestrator.domain.caps import Effort
from orchestrator.domain.decoding import unify_line_ends, without_paste_debris
from orchestrator.domain.errors import InputError
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import Kind
from orchestrator.intake.body import Body
from orchestrator.intake.files import check_size, find_ticket_files, read_ticket_text
from orchestrator.intake.front_matter import split_front_matter
from orchestrator.intake.values import READERS, Value, read_commands

_INVISIBLE = "\ufeff\u200b\u2060"


class Draft(BaseModel):
    """What a ticket says. None means that it does not say."""

    model_config = ConfigDict(frozen=True)

    source: str
    """What messages call the ticket, usually its path."""
    folder: Path | None = None
    """The absolute folder of the file, which a relative `repo` starts from."""
    id: str
    title: str
    body: str
    kind: Kind = Kind.CHANGE
    repo: str | None = None
    base: str | None = None
    acceptance: tuple[str, ...] | None = None
    setup: tuple[str, ...] | None = None
    writable: tuple[str, ...] = ()
    max_turns: int | None = None
    max_usd: float | None = None
    max_ticket_usd: float | None = None
    priority: int = 0
    depends_on: tuple[str, ...] = ()
    model: str | None = None
    effort: Effort | None = None
    also_checked: tuple[str, ...] = ()
    """Commands named in the prose. They run beside the repository's check, not in its place."""
    hashed_acceptance: tuple[str, ...] | None = None
    """The key's value, else the body's first code. Stored fingerprints were made with that."""

    @property
    def fingerprint(self) -> str:
        """A hash of the content, the same however and wherever the ticket was saved."""
        # Leaving defaults out keeps stored fingerprints valid when a key is added.
        left_out = {"source", "folder", "id", "repo", "also_checked", "hashed_acceptance"}
        hashed = self.model_copy(update={"acceptance": self.hashed_acceptance})
        content = hashed.model_dump(exclude=left_out, exclude_defaults=True)
        content["body"] = [line.rstrip() for line in without_paste_debris(self.body).split("\n")]
        canonical = json.dumps(content, sort_keys=True, ensure_ascii=False)
        return hashlib.sha256(unicodedata.normalize("NFC", canonical).encode()).hexdigest()


def parse_draft(
    text: str,
    *,
    source: str,
    default_id: str,
    id_override: str | None = None,
    folder: Path | None = None,
) -> Draft:
    """Raises InputError, with a line for each problem."""
    check_size(len(text.encode(errors="replace")), source)
    try:
        written, body = _split(text)
    except InputError as error:
        raise InputError(f"{source}: {error}") from None

    markdown = Body(body)
    written["id"] = written.get("id", default_id) if id_override is None else id_override
    written.setdefault("title", markdown.title())
    has_key = "acceptance" in written
    if not has_key and (block := markdown.acceptance_block()):
        written["acceptance"] = block

    fields: dict[str, Any] = {}
    problems = []
    for key, value in written.items():
        try:
            fields[key] = READERS[key](value)
        except InputError as error:
            problems.append(f"{source}: {key} {error}")
    if fields.get("title") == "":
        problems.append(f"{source}: the ticket is empty. Describe the work to be done.")
    if problems:
        raise InputError("\n".join(problems))

    # A block of comments names no command, whereas `acceptance: []` asks for none.
    for key in ("acceptance", "setup"):
        if isinstance(written.get(key), str) and not fields[key]:
            del fields[key]
    if "acceptance" not in fields:
        spans = markdown.acceptance_spans()
        fields["also_checked"] = tuple(command for span in spans for command in _commands(span))
    hashed = fields.get("acceptance") if has_key else _commands(markdown.first_code()) or None
    fields["hashed_acceptance"] = hashed
    return Draft(source=source, folder=folder, body=body or fields["title"], **fields)


def read_drafts(paths: Sequence[Path], id_override: str | None = None) -> list[Draft]:
    """The tickets in these files and folders. One InputError lists the problems of them all."""
    problems = []
    files: dict[str, Path] = {}
    for path in paths:
        try:
            for file in find_ticket_files(path):
                files.setdefault(os.path.realpath(file), file)
        except InputError as error:
            problems.append(str(error))
    if id_override is not None and len(files) != 1 and not problems:
        raise InputError(
            f"--id names exactly one ticket, but {len(files)} were given. "
            "Name one file, or leave out --id."
        )

    drafts: dict[str, Draft] = {}
    for file in files.values():
        try:
            draft = _read_draft(file, id_override)
        except InputError as error:
            problems.append(str(error))
            continue
        first = drafts.setdefault(draft.id, draft)
        if first is not draft:
            problems.append(
                f"{file}: the id {draft.id!r} is also that of {first.source}. "
                "Rename one file, or give it another `id`."
            )
    if problems:
        raise InputError("\n".join(problems))
    return list(drafts.values())


def _commands(code: str) -> tuple[str, ...]:
    """Empty if the shell could not read it."""
    try:
        return read_commands(code)
    except InputError:
        return ()


def _read_draft(file: Path, id_override: str | None) -> Draft:
    return parse_draft(
        read_ticket_text(file),
        source=str(file),
        default_id=file.stem,
        id_override=id_override,
        folder=file.parent.resolve(),
    )


def _split(text: str) -> tuple[dict[str, Value], str]:
    # Text that came over HTTP has not been through decode_text.
    if storable(text) != text:
        raise InputError("the ticket holds binary data. Send plain UTF-8 text.")
    written, body = split_front_matter(unify_line_ends(text.lstrip(_INVISIBLE)))
    # The first line keeps its indent, which has a meaning in Markdown.
    return written, re.sub(r"\A\s*\n", "", body).rstrip()
