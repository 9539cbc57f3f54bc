"""GitHub, as an issue tracker and a code host."""

import os
import re

from orchestrator.domain.decoding import decode_text
from orchestrator.domain.errors import InputError
from orchestrator.forges.github.client import GitHub
from orchestrator.forges.github.tokens import App
from orchestrator.forges.logins import required
from orchestrator.settings import Repository, Settings


def connect(settings: Settings, repository: Repository) -> GitHub:
    if not re.match(r"https?://[^/@]+(/|$)", settings.github_api_url):
        raise InputError("github_api_url has a login in it. Remove that, and set github_token.")
    return GitHub(settings.github_api_url, settings.github_url, _login(settings), repository)


def _login(settings: Settings) -> App | str:
    if settings.github_app_id and settings.github_app_key_file:
        path = settings.folder / settings.github_app_key_file
        try:
            return App(str(settings.github_app_id), decode_text(path.read_bytes(), str(path)))
        except (OSError, InputError) as error:
            raise InputError(
                f"github_app_key_file cannot be read: {error}. Give the .pem file."
            ) from None
    token = settings.github_token or os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN")
    if not token or settings.github_app_id:
        raise InputError(
            "A repository is on GitHub, and there is no login for it. Set "
            "ORCHESTRATOR_GITHUB_TOKEN, or both github_app_id and github_app_key_file."
        )
    return required(token, "github_token")
