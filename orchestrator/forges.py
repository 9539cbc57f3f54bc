"""Builds each repository's issue tracker and code host from the settings."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from orchestrator.domain.errors import InputError
from orchestrator.domain.forge import CodeHost, IssueTracker
from orchestrator.settings import Settings


class Forges(NamedTuple):
    """By the name that a ticket's `forge` has."""

    trackers: Mapping[str, IssueTracker]
    hosts: Mapping[str, CodeHost]


def build_forges(settings: Settings) -> Forges:
    if not settings.on_github:
        return Forges({}, {})
    from orchestrator.github.client import GitHub  # slow to import

    login, api_url = _login(settings), settings.github_api_url
    on_github = {
        forge: GitHub(forge, api_url=api_url, git_url=settings.repos[name].location, **login)
        for forge, name in settings.on_github.items()
    }
    return Forges(trackers=on_github, hosts=on_github)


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
