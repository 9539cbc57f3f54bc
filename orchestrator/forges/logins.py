"""Validates the tokens for services, and passes them to git."""

import base64
import os

from orchestrator.domain.errors import InputError


def required(value: str | None, setting: str) -> str:
    """Returns a required token or address, stripped. Raises if it is missing or malformed."""
    value = (value or "").strip()
    if not value:
        raise InputError(f"A repository needs {setting}. Set ORCHESTRATOR_{setting.upper()}.")
    # An HTTP library would reject a token with stray characters, and quote it in the error.
    if not all("!" <= character <= "~" for character in value):
        raise InputError(f"{setting} has stray characters in it. Copy it again.")
    return value


def git_login(git_url: str, user: str, token: str) -> dict[str, str]:
    """Returns environment variables that make git send the token to this repository only."""
    if not git_url.lower().startswith(("http://", "https://")):
        return {}
    count = os.environ.get("GIT_CONFIG_COUNT", "")
    index = int(count) if count.isdecimal() else 0
    theirs = (f"GIT_CONFIG_{part}_{n}" for n in range(index) for part in ("KEY", "VALUE"))
    login = base64.b64encode(f"{user}:{token}".encode()).decode()
    return {name: os.environ[name] for name in theirs if name in os.environ} | {
        "GIT_CONFIG_COUNT": str(index + 1),
        f"GIT_CONFIG_KEY_{index}": f"http.{git_url}.extraheader",
        f"GIT_CONFIG_VALUE_{index}": f"Authorization: Basic {login}",
    }
