"""Chooses the diff that a ticket's page shows: the stored one, or else one from git."""

import hashlib
from dataclasses import dataclass, field

from orchestrator.core import Orchestrator, handover
from orchestrator.domain.errors import OrchestratorError, on_page
from orchestrator.domain.report import TicketReport
from orchestrator.domain.ticket import Kind
from orchestrator.domain.views import TicketView
from orchestrator.web.diffs import DiffFile, annotated_diff

_MAX_BYTES, _MAX_BYTES_OF_ONE_FILE = 300_000, 2_000_000


@dataclass(frozen=True)
class Changes:
    version: str = ""
    """Changes whenever the diff does, so that a polling page can tell that its copy is stale."""
    files: list[DiffFile] = field(default_factory=list)
    needs_git: bool = False
    """Whether the page must fetch the diff separately, since git may be slow or unreachable."""
    problem: str | None = None


def changes_of(ticket: TicketReport, known: str) -> Changes:
    """Returns the diff for a ticket's page, without calling git.

    The files are left out if the page's version, `known`, is still current.
    """
    if ticket.kind is not Kind.CHANGE:
        return Changes()
    if ticket.kept_commit:
        return Changes(ticket.kept_commit, needs_git=True)
    shown = ascii((ticket.patch, ticket.verdict, ticket.commit))
    version = hashlib.sha256(shown.encode()).hexdigest()[:16]
    if ticket.commit and not ticket.patch:
        return Changes(f"git-{version}", needs_git=True)
    return Changes(version, [] if version == known else _files(ticket.patch, ticket))


def read_changes(app: Orchestrator, ticket: TicketView, path: str) -> Changes:
    """Reads the ticket's latest diff from git: the whole diff, or only the file at `path`."""
    limit, paths = (_MAX_BYTES_OF_ONE_FILE, [path]) if path else (_MAX_BYTES, [])
    try:
        return Changes(files=_files(handover(app, ticket.id).diff(limit, paths), ticket))
    except OrchestratorError as error:
        return Changes(problem=on_page(error))


def _files(patch: str, ticket: TicketView) -> list[DiffFile]:
    return annotated_diff(patch, ticket.verdict.findings if ticket.verdict else [])
