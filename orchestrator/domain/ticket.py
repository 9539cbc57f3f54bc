"""What a ticket asks for, and the states that it moves through."""

import hashlib
import re
from enum import StrEnum

from pydantic import BaseModel, ConfigDict, Field

from orchestrator.domain.caps import Caps, Effort

BRANCH_PREFIX = "orchestrator/"
MAX_ID_LENGTH = 200
_MAX_SLUG_LENGTH = 80


class State(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    NEEDS_HUMAN = "needs_human"
    CANCELLED = "cancelled"

    @property
    def is_active(self) -> bool:
        return self in (State.QUEUED, State.RUNNING)


UNFINISHED = (State.QUEUED, State.RUNNING, State.NEEDS_HUMAN)


class Kind(StrEnum):
    CHANGE = "change"
    QUESTION = "question"
    PLAN = "plan"


class IssueSource(BaseModel):
    model_config = ConfigDict(frozen=True)

    number: int
    by_label: bool
    labelling_id: int | None


class Attachment(BaseModel):
    """A file that the ticket links to."""

    model_config = ConfigDict(frozen=True)

    link: str
    """As the ticket has it."""
    name: str
    """A file name of its own among the ticket's attachments."""
    content: bytes = Field(b"", exclude=True, repr=False)
    """Only on the way to the database, which keeps it apart."""


class Ticket(BaseModel):
    """A ticket with every default filled in. It is fixed at enqueue, so no agent can change it."""

    model_config = ConfigDict(frozen=True)

    id: str
    title: str
    body: str
    kind: Kind = Kind.CHANGE
    repo: str
    """An absolute path or a git URL."""
    repo_name: str | None = None
    """Its table in the settings, if it has one."""
    base: str | None = None
    """A branch or commit. None means the HEAD of a remote repository."""
    acceptance: tuple[str, ...] = ()
    setup: tuple[str, ...] = ()
    writable: tuple[str, ...] = ()
    """Folders or globs, relative to the repository's root. Empty means everything."""
    max_turns: int
    max_usd: float
    max_ticket_usd: float
    priority: int = 0
    depends_on: tuple[str, ...] = ()
    model: str
    effort: Effort | None = None
    forge: str | None = None
    """The repository's `owner/name` on GitHub, if the ticket is to become a pull request."""
    issue: IssueSource | None = None
    attachments: tuple[Attachment, ...] = ()
    is_scheduled: bool = False
    fingerprint: str
    """A hash of what the author wrote, so that a change of settings is not a change of ticket."""

    @property
    def caps(self) -> Caps:
        return Caps(max_turns=self.max_turns, max_usd=self.max_usd)

    @property
    def branch(self) -> str:
        return BRANCH_PREFIX + slug(self.id)


def names_claude_folder(writable: str) -> bool:
    """`.claude` may be changed only where a writable path spells it out."""
    return ".claude" in writable.split("/")


def slug(ticket_id: str) -> str:
    """The id as one safe component of a path or a branch name, with a hash if that changed it."""
    safe = re.sub(r"[^A-Za-z0-9._-]+|\.{2,}", "-", ticket_id)[:_MAX_SLUG_LENGTH].strip(".-")
    if safe == ticket_id and not safe.endswith(".lock"):
        return safe
    digest = hashlib.sha256(ticket_id.encode(errors="replace")).hexdigest()[:8]
    return f"{safe or 'ticket'}-{digest}"
