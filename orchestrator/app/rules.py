"""Builds the rules of a worker from its settings."""

import logging
from collections.abc import Mapping
from pathlib import Path

from orchestrator.app.extensions import load_extensions
from orchestrator.domain.errors import InputError
from orchestrator.domain.forge import Forge
from orchestrator.domain.secrets import Secrets
from orchestrator.domain.ticket import Ticket
from orchestrator.reports.forge_texts import pull_body
from orchestrator.run.rules import Rules
from orchestrator.settings import Settings
from orchestrator.store.queries import Queries
from orchestrator.workspace.folders import workers_folder
from orchestrator.workspace.sandbox import why_no_sandbox

log = logging.getLogger(__name__)


def build_rules(
    settings: Settings, secrets: Secrets, forges: Mapping[str, Forge], queries: Queries
) -> Rules:
    def describe_pull(ticket: Ticket) -> str:
        return pull_body(queries.ticket(ticket.id), ticket.issue.number if ticket.issue else None)

    extensions, sandboxed = load_extensions(settings), _can_sandbox(settings)
    return Rules(extensions, sandboxed, secrets, private_paths(settings), forges, describe_pull)


def private_paths(settings: Settings) -> list[Path]:
    paths = [settings.workspaces, workers_folder(), *filter(None, [settings.config])]
    keys = (settings.github_app_key_file, settings.temporal_key_file)
    paths += [settings.folder / key for key in keys if key]
    # Also the default database while another is in use: it may be left from earlier.
    for database in {settings.database, str(settings.home / "orchestrator.db")}:
        if "://" not in (file := database.removeprefix("sqlite:///")):
            paths += [Path(file + end).expanduser().absolute() for end in ("", "-wal", "-shm")]
    return paths


def _can_sandbox(settings: Settings) -> bool:
    if settings.sandbox == "off":
        return False
    for path in settings.sandbox_writable:
        if not (settings.folder / path).exists():
            log.warning("warning: %s is in sandbox_writable and does not exist. Create it.", path)
    problem = why_no_sandbox(with_network=bool(settings.allowed_domains))
    if problem and settings.sandbox == "required":
        raise InputError(f"A sandbox is required, but {problem}")
    if problem:
        log.warning("warning: Commands will run WITHOUT a sandbox, as your user: %s", problem)
    return problem is None
