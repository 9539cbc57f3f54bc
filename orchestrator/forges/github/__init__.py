"""GitHub, as an issue tracker and a code host."""

import os
from typing import TYPE_CHECKING

from orchestrator.domain.decoding import decode_text
from orchestrator.domain.errors import InputError
from orchestrator.settings import Repository, Settings

if TYPE_CHECKING:
    from orchestrator.forges.github.client import GitHub


def connect(settings: Settings, repository: Repository) -> "GitHub":
    # The client is slow to import, and code that only uses `webhooks` does not need it.
    from orchestrator.forges.github.client import GitHub

    return GitHub(
        str(repository.github),
        api_url=settings.github_api_url,
        web_url=settings.github_url,
        git_url=repository.location,
        label=repository.label,
        **_login(settings),
    )


def _login(settings: Settings) -> dict[str, str]:
    if settings.github_app_id and settings.github_app_key_file:
        path = settings.folder / settings.github_app_key_file
        try:
            key = decode_text(path.read_bytes(), str(path))
            return {"app_id": str(settings.github_app_id), "app_key": key}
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
    return {"token": token.strip()}
