"""Decides which drafts of one enqueue call become new tickets, given what is already queued."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from orchestrator.domain.errors import ConflictError, InputError
from orchestrator.domain.ticket import UNFINISHED, Ticket
from orchestrator.intake.drafts import Draft
from orchestrator.intake.notes import Notes, Remark
from orchestrator.intake.queued import Queued
from orchestrator.intake.references import References, repo_prefix
from orchestrator.intake.resolve import resolve
from orchestrator.intake.sources import read_drafts
from orchestrator.intake.values import read_id
from orchestrator.settings import Settings
from orchestrator.store.reading.queries import Queries


@dataclass(frozen=True)
class Entry:
    ticket: Ticket
    is_kept: bool = False
    """Whether the ticket is already in the queue, and stays unchanged there."""


def read_ticket(
    path: str | os.PathLike[str],
    settings: Settings,
    queries: Queries,
    *,
    repo: str | None = None,
    ticket_id: str | None = None,
) -> Ticket:
    """Reads the only open ticket in a file, and logs what was skipped in the file."""
    if os.path.isdir(path):  # noqa: PTH112, as Path.is_dir raises on a name that is too long
        raise InputError(f"{path} is a folder. Name one ticket, or use `enqueue` and `worker`.")
    notes = Notes()
    drafts = read_drafts([path], ticket_id, notes=notes)
    ticket = only_ticket(drafts, settings, queries, notes, repo)
    notes.log()
    return ticket


def only_ticket(
    drafts: Sequence[Draft],
    settings: Settings,
    queries: Queries,
    notes: Notes,
    repo: str | None = None,
) -> Ticket:
    """Returns the only open ticket among the drafts, and raises unless there is exactly one.

    The ticket is as the draft has it, even if the queue has a different one with the same id.
    """
    if drafts and all(draft.listing.status == "done" for draft in drafts):
        raise InputError(
            f"{drafts[0].source}: its status says that it is done. To have it worked, change that."
        )
    entries = plan_batch(drafts, settings, queries, notes, repo=repo, replace=True)
    if len(entries) != 1:
        raise InputError(
            f"There are {len(entries)} open tickets in this file. "
            "Name a file with one, or use `enqueue` and `worker`."
        )
    return entries[0].ticket


def plan_batch(
    drafts: Sequence[Draft],
    settings: Settings,
    queries: Queries,
    notes: Notes,
    *,
    repo: str | None = None,
    prefix: str | None = None,
    replace: bool = False,
) -> list[Entry]:
    """An entry for each open draft, with its final id and the ids that it waits for."""
    queued, prefix = Queued(queries), f"{prefix.rstrip('-')}-" if prefix else ""
    # Ticket files that are marked done are not resolved, since they may name a repository or branch
    # that is gone.
    live = [d for d in drafts if d.origin == "row" or not _is_done(d) or _is_queued_so(d, queued)]
    resolved = dict(zip(map(id, live), resolve(live, settings, repo), strict=True))
    items = [_Item(draft, resolved.get(id(draft))) for draft in drafts]
    for item in items:
        item.rename(_full_id(item, prefix))
    items = _without_repeats(items, queued, notes)
    if any(item.draft.listing.status for item in items):
        queued.load(item.draft.id for item in items)

    references = References([item.draft for item in items], prefix, queued, notes)
    blockers = references.blockers()
    entries, problems = [], []
    for item in items:
        draft, ticket = item.draft, item.ticket
        if ticket is None or _is_done(draft):
            _note_done(draft, queued, notes)
            if ticket and draft.origin != "row":
                entries.append(Entry(ticket, is_kept=True))
        elif kept := _kept(draft, ticket, queued, notes, is_alone=len(items) == 1, replace=replace):
            entries.append(Entry(kept, is_kept=True))
        else:
            try:
                needs = [*references.needs(draft, ticket.repo), *blockers.pop(draft.id, ())]
            except InputError as error:
                problems.append(str(error))
                continue
            entries.append(
                Entry(ticket.model_copy(update={"depends_on": (*dict.fromkeys(needs),)}))
            )
    if problems:
        raise InputError("\n".join(problems))
    new = {entry.ticket.id for entry in entries if not entry.is_kept}
    for later, earlier in blockers.items():
        notes.add(Remark.TOO_LATE, *(f"{later} on {name}" for name in earlier if name in new))
    return entries


@dataclass
class _Item:
    draft: Draft
    ticket: Ticket | None

    def rename(self, name: str) -> None:
        if name == self.draft.id:
            return
        listing = self.draft.listing
        if self.draft.origin != "row":
            listing = replace(listing, aliases=(*listing.aliases, self.draft.id))
        self.draft = self.draft.model_copy(update={"id": name, "listing": listing})
        self.ticket = self.ticket and self.ticket.model_copy(update={"id": name})


def _is_done(draft: Draft) -> bool:
    return draft.listing.status == "done"


def _is_queued_so(draft: Draft, queued: Queued) -> bool:
    """Whether a draft that is marked done is already in the queue with the same content.

    A database from an earlier release can hold a ticket whose file says that it is done.
    """
    known = None if draft.listing.has_foreign_keys else queued.get(draft.id)
    return known is not None and known.fingerprint == draft.fingerprint


def _full_id(item: _Item, prefix: str) -> str:
    if item.draft.listing.is_local and item.ticket and not prefix:
        prefix = repo_prefix(item.ticket.repo)
    try:
        return read_id(prefix + item.draft.id)
    except InputError as error:
        raise InputError(f"{item.draft.source}: the id of {item.draft.title!r} {error}") from None


def _without_repeats(items: list[_Item], queued: Queued, notes: Notes) -> list[_Item]:
    """Drops duplicate rows, and numbers different items that would get the same id."""
    seen: dict[tuple[str, str], _Item] = {}
    open_ids: dict[str, _Item] = {}
    unique = set()
    # Open items come first, so that an open item is never dropped in favour of a done duplicate.
    for item in sorted(items, key=lambda item: _is_done(item.draft)):
        draft, ticket = item.draft, item.ticket
        if ticket and seen.setdefault((draft.id, ticket.fingerprint), item) is not item:
            notes.add(Remark.LEFT_OUT, f"a repeat of {draft.id}")
            continue
        unique.add(id(item))
        if ticket and draft.listing.may_repeat:
            continue
        if not _is_done(draft) and (first := open_ids.setdefault(draft.id, item)) is not item:
            raise InputError(
                f"{draft.source}: {draft.title!r} has the id {draft.id!r}, and so has "
                f"{first.draft.title!r} in {first.draft.source}. Give one another id, "
                "or enqueue the files apart, with --prefix."
            )
    items = [item for item in items if id(item) in unique]
    _number_namesakes([item for item in items if item.draft.listing.may_repeat], queued)
    return items


def _number_namesakes(items: list[_Item], queued: Queued) -> None:
    """Makes the ids of items with the same name unique, with suffixes such as `.2`.

    An item that is already queued keeps its id, so a new one can be inserted above it in the file.
    """
    repos = {item.ticket.repo for item in items if item.ticket}
    stored: dict[tuple[str, str], str] = {}
    for known in (known for repo in repos for known in queued.in_repo(repo)):
        for name in (known.id, re.sub(r"\.\d+$", "", known.id)):
            stored.setdefault((name, known.fingerprint), known.id)
    names = [stored.get((i.draft.id, i.ticket.fingerprint)) if i.ticket else None for i in items]
    taken = set(names)
    numbers: dict[str, count[int]] = {}
    for item, queued_as in zip(items, names, strict=True):
        base = item.draft.id
        free = (f"{base}.{n}" if n > 1 else base for n in numbers.setdefault(base, count(1)))
        item.rename(queued_as or next(each for each in free if each not in taken))


def _note_done(draft: Draft, queued: Queued, notes: Notes) -> None:
    notes.add(Remark.DONE, draft.title if draft.listing.may_repeat else draft.id)
    if (known := queued.get(draft.id)) and known.state in UNFINISHED:
        notes.add(Remark.DONE_ELSEWHERE, draft.id)


def _kept(
    draft: Draft, ticket: Ticket, queued: Queued, notes: Notes, *, is_alone: bool, replace: bool
) -> Ticket | None:
    """Returns the ticket if the queue's copy stays as it is, or None if it is to be enqueued.

    Items with a status are edited in their own tool, so changed text usually gives only a warning.
    """
    is_row = draft.origin == "row"
    if replace and not is_row:
        return None
    if not (draft.listing.status or draft.depends_on or draft.listing.mentions):
        return None
    if (known := queued.get(draft.id)) is None:
        return None
    if known.repo != ticket.repo:
        if draft.listing.status and not replace:
            raise _taken(
                draft, f"the repository {known.repo}", "these other names with --prefix or --id"
            )
        return None
    if known.fingerprint == ticket.fingerprint:
        return ticket
    if replace or not (is_row or draft.listing.status):
        return None
    if not is_row and (is_alone or known.title != ticket.title):
        raise _taken(draft, "other content", "this one another name with --id or --prefix")
    notes.add(Remark.DIFFERS, draft.id)
    return ticket.model_copy(update={"title": known.title})


def _taken(draft: Draft, difference: str, names: str) -> ConflictError:
    exists = f"{draft.source}: a ticket {draft.id!r} exists, with {difference}."
    return ConflictError(
        f"{exists} Give {names}, or overwrite with --replace.",
        on_page=f"{exists} Give this one another id, or choose to replace that one.",
    )
