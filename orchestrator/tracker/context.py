"""What the parts of a look at one repository share."""

from dataclasses import dataclass

from orchestrator.domain.forge import Forge
from orchestrator.settings import Repository, Settings
from orchestrator.store.backlog import Backlog
from orchestrator.store.links import Links
from orchestrator.store.once import Once
from orchestrator.store.queries import Queries


@dataclass(frozen=True)
class RepoContext:
    name: str
    """The repository's, in the settings."""
    settings: Settings
    forge: Forge
    links: Links
    backlog: Backlog
    queries: Queries
    once: Once

    @property
    def repository(self) -> Repository:
        return self.settings.repos[self.name]
