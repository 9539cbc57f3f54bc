"""Fills in a draft's defaults, and checks its repository."""

from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

from orchestrator.domain.errors import InputError
from orchestrator.domain.text import did_you_mean
from orchestrator.domain.ticket import Ticket
from orchestrator.intake.attachments import with_attachments
from orchestrator.intake.drafts import Draft
from orchestrator.intake.values import checked_commands
from orchestrator.settings import Repository, Settings
from orchestrator.workspace.private_paths import private_paths
from orchestrator.workspace.repository import checked_base, locate, repository_around

_AS_WRITTEN = {"id", "title", "body", "kind", "writable", "priority", "depends_on"}
_ELSE_FROM_SETTINGS = ("max_turns", "max_usd", "max_ticket_usd", "model", "effort")


def resolve(drafts: Sequence[Draft], settings: Settings, repo: str | None = None) -> list[Ticket]:
    """Turns the drafts into tickets, or raises one InputError that lists every problem.

    `repo` is the repository for drafts that name none.
    """
    resolver = _Resolver(settings, repo)
    tickets = []
    problems: dict[str, str] = {}
    for draft in drafts:
        try:
            if draft.source not in problems:  # an export's rows would all fail alike
                tickets.append(resolver.ticket(draft))
        except InputError as error:
            problems[draft.source] = f"{draft.source}: {error}"
    if problems:
        raise InputError("\n".join(problems.values()))
    return tickets


class _Resolver:
    def __init__(self, settings: Settings, default_repo: str | None) -> None:
        self._settings = settings
        self._default_repo = default_repo
        # The tickets of a backlog mostly share one repository.
        self._locate, self._checked_base = cache(locate), cache(checked_base)
        self._commands = cache(_commands)
        self._repository, self._for_repo = cache(self._find_repository), cache(settings.for_repo)

    def ticket(self, draft: Draft) -> Ticket:
        name, repository = self._repository(draft.repo, draft.folder)
        settings = self._for_repo(name)
        base = draft.base or repository.base
        acceptance = self._commands("acceptance", draft.acceptance, repository.acceptance)
        also_checked = dict.fromkeys(c for c in draft.also_checked if c not in acceptance)
        ticket = Ticket(
            **draft.model_dump(include=_AS_WRITTEN),
            **{key: getattr(draft, key) or getattr(settings, key) for key in _ELSE_FROM_SETTINGS},
            repo=repository.location,
            repo_name=name,
            # The base is not checked on a code host: only workers need a login for the host, and it
            # may be down.
            base=base if repository.host_place else self._checked_base(repository.location, base),
            forge=self._settings.forge_of(name) if name else None,
            acceptance=(*acceptance, *also_checked),
            setup=self._commands("setup", draft.setup, repository.setup),
            fingerprint=draft.fingerprint,
        )
        if draft.origin != "file" or draft.folder is None:
            return ticket
        return with_attachments(ticket, draft.folder, self._private_paths)

    @cached_property
    def _private_paths(self) -> list[Path]:
        return [path.resolve() for path in private_paths(self._settings)]

    def _find_repository(
        self, written: str | None, folder: Path | None
    ) -> tuple[str | None, Repository]:
        """Returns the repository's name in the settings, if it has one, and its settings."""
        configured = self._settings.repos
        name = written or self._default_repo
        if name is not None and name in configured:
            location = self._locate(configured[name].location, self._settings.folder)
        else:
            try:
                location = self._location(written, folder)
            except InputError as error:
                hint = did_you_mean(name, configured) if name and "/" not in name else ""
                raise InputError(f"{error}{hint}") from None
            name = self._settings.repo_at(location)
        if name is None:
            return None, Repository(location=location)
        return name, configured[name].model_copy(update={"location": location})

    def _location(self, written: str | None, folder: Path | None) -> str:
        if written:
            return self._locate(written, folder or self._settings.folder)
        if self._default_repo:
            return self._locate(self._default_repo, Path.cwd())
        if folder and (around := repository_around(folder)):
            return self._locate(around, folder)
        raise InputError(
            "it names no repository and is not inside one. Use --repo, or `repo:` in a ticket file."
        )


def _commands(key: str, own: tuple[str, ...] | None, default: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return checked_commands(default) if own is None else own
    except InputError as error:
        raise InputError(f"in the settings, its repository's {key} {error}") from None
