"""Builds the GitHub clients and the tracker from the settings."""

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from orchestrator.domain.errors import InputError
from orchestrator.domain.forge import Forge
from orchestrator.settings import Settings
from orchestrator.store.links import Links
from orchestrator.store.once import Once
from orchestrator.tracker.context import RepoContext
from orchestrator.tracker.sync import Tracker

if TYPE_CHECKING:
    from orchestrator.app.service import Service

_PATIENCE_SECONDS = 120


def build_forges(settings: Settings) -> dict[str, Forge]:
    if not settings.on_github:
        return {}
    from orchestrator.github.client import GitHub

    login = _login(settings)
    return {
        forge: GitHub(
            forge, api_url=settings.github_api_url, git_url=settings.repos[name].location, **login
        )
        for forge, name in settings.on_github.items()
    }


def build_tracker(service: "Service", forges: Mapping[str, Forge]) -> Tracker:
    settings, once = service.settings, Once(service.database, patience_seconds=_PATIENCE_SECONDS)
    repositories = {
        forge: RepoContext(
            name,
            settings,
            forges[forge],
            Links(service.database, service.transitions, forge),
            service.backlog,
            service.queries,
            once,
        )
        for forge, name in settings.on_github.items()
    }
    return Tracker(repositories, service.polls)


def _login(settings: Settings) -> dict[str, str]:
    if settings.github_app_id and settings.github_app_key_file:
        path = settings.folder / settings.github_app_key_file
        try:
            return {"app_id": str(settings.github_app_id), "app_key": path.read_text("utf-8-sig")}
        except (OSError, UnicodeError) as error:
            raise InputError(
                f"github_app_key_file cannot be read: {error}. Give the .pem file."
            ) from None
    token = settings.github_token or os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN")
    if not token or settings.github_app_id:
        raise InputError(
            "A repository is on GitHub, and there is no login for it. Set "
            "ORCHESTRATOR_GITHUB_TOKEN, or both github_app_id and github_app_key_file."
        )
    return {"token": token.strip()}
