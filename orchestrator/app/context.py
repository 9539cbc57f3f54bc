"""Builds the rules of a worker from its settings."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from orchestrator.attempt.context import WorkerContext
from orchestrator.domain.errors import InputError
from orchestrator.domain.forge import Forge
from orchestrator.domain.secrets import Secrets
from orchestrator.domain.ticket import Ticket
from orchestrator.extensions.loading import load_extensions
from orchestrator.reports.forge_texts import pull_body
from orchestrator.sandbox.trial import try_sandbox
from orchestrator.settings import Settings
from orchestrator.store.queries import Queries
from orchestrator.workspace.folders import workers_folder
from orchestrator.workspace.git import Git

log = logging.getLogger(__name__)


def build_context(
    settings: Settings, secrets: Secrets, forges: Mapping[str, Forge], queries: Queries
) -> WorkerContext:
    def describe_pull(ticket: Ticket) -> str:
        return pull_body(queries.ticket(ticket.id), ticket.issue.number if ticket.issue else None)

    @cache
    def sandbox_problem() -> str | None:
        return try_sandbox(settings.workspaces).problem

    @cache
    def warn(text: str) -> None:
        log.warning("warning: %s", text)

    def context_for(own: Settings) -> WorkerContext:
        sandboxed = _can_sandbox(own, sandbox_problem, warn)
        return WorkerContext(
            load_extensions(own), sandboxed, secrets, private, forges, describe_pull
        )

    private = private_paths(settings)
    of_repos: dict[str | None, WorkerContext] = {
        n: context_for(settings.for_repo(n)) for n in settings.repos
    }
    return replace(context_for(settings), of_repos=of_repos)


def private_paths(settings: Settings) -> list[Path]:
    paths = [settings.workspaces, workers_folder(), *filter(None, [settings.config])]
    keys = (settings.github_app_key_file, settings.temporal_key_file)
    paths += [settings.folder / key for key in keys if key]
    if any(settings.for_repo(name).sign_commits for name in (None, *settings.repos)):
        key = Git(Path("/")).maybe("config", "--type=path", "user.signingKey") or ""
        paths += [Path(key.removesuffix(".pub"))] if key.startswith("/") else []
    # Also the default database while another is in use: it may be left from earlier.
    for database in {settings.database, str(settings.home / "orchestrator.db")}:
        if "://" not in (file := database.removeprefix("sqlite:///")):
            paths += [Path(file + end).expanduser().absolute() for end in ("", "-wal", "-shm")]
    return paths


def _can_sandbox(
    settings: Settings, find_problem: Callable[[], str | None], warn: Callable[[str], None]
) -> bool:
    if settings.sandbox == "off":
        return False
    for path in settings.sandbox_writable:
        if not (settings.folder / path).exists():
            warn(f"{path} is in sandbox_writable and does not exist. Create it.")
    problem = find_problem()
    if problem and settings.sandbox == "required":
        raise InputError(f"A sandbox is required, but {problem}")
    if problem:
        warn(f"Commands will run WITHOUT a sandbox, as your user: {problem}")
    return problem is None
