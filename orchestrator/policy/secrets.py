"""What the agent may not read."""

HOME_SECRETS: tuple[str, ...] = (
    ".ssh",
    ".aws",
    ".netrc",
    ".claude",
    ".claude.json",
    ".git-credentials",
    ".config/git/credentials",
    ".config/gh",
    ".config/glab-cli",
    ".config/gcloud",
    ".gnupg",
    ".kube",
    ".docker/config.json",
    ".azure",
    ".pypirc",
    ".pgpass",
    ".cargo/credentials.toml",
    ".vault-token",
    ".password-store",
)
"""Relative to the home folder."""

_ENV_TEMPLATES = (".env.example", ".env.sample", ".env.template")


def is_env_file(name: str) -> bool:
    # In any letter case, since macOS opens `.env` when asked for `.ENV`.
    name = name.lower()
    return name == ".env" or (name.startswith(".env.") and name not in _ENV_TEMPLATES)
