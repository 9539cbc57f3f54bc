"""Jira as an issue tracker: Cloud if `jira_email` is set, and otherwise Data Center."""

from orchestrator.forges import required
from orchestrator.forges.jira.api import Cloud, DataCenter
from orchestrator.forges.jira.tracker import JiraTracker
from orchestrator.settings import Repository, Settings


def connect(settings: Settings, repository: Repository) -> JiraTracker:
    url = required(settings.jira_url, "jira_url").rstrip("/")
    token = required(settings.jira_token, "jira_token")
    email = (settings.jira_email or "").strip()
    return JiraTracker(Cloud(url, email, token) if email else DataCenter(url, token), repository)
