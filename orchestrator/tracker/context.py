"""What the parts of one repository's sync share."""

from dataclasses import dataclass

from orchestrator.core import Orchestrator
from orchestrator.domain.forge import CodeHost, IssueTracker
from orchestrator.settings import Repository
from orchestrator.store.links import Links
from orchestrator.store.once import Once


@dataclass(frozen=True)
class RepoContext:
    name: str
    """The repository's, in the settings."""
    app: Orchestrator
    issues: IssueTracker
    host: CodeHost
    links: Links
    once: Once

    @property
    def repository(self) -> Repository:
        return self.app.settings.repos[self.name]
