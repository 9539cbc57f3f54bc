"""GitLab.com or a self-managed GitLab, as an issue tracker and a code host."""

from orchestrator.forges.gitlab.client import GitLab
from orchestrator.forges.logins import required
from orchestrator.settings import Repository, Settings


def connect(settings: Settings, repository: Repository) -> GitLab:
    return GitLab(settings.gitlab_url, required(settings.gitlab_token, "gitlab_token"), repository)
