"""What goes into a run and what comes out, in terms that need no SDK."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from orchestrator.agent.summary import ApiTrouble
from orchestrator.domain.caps import Effort, Role, Stop
from orchestrator.domain.decision import Judge
from orchestrator.domain.events import Kind
from orchestrator.domain.prices import Response

TOOL_SERVER = "orchestrator"
SKILLS_PLUGIN = "repository"
VERDICT_TOOL = "StructuredOutput"


@dataclass(frozen=True)
class WorkerTool:
    """A tool that the agent calls and the worker runs."""

    name: str
    description: str
    schema: dict[str, Any]
    call: Callable[[dict[str, Any]], str]

    @property
    def full_name(self) -> str:
        return f"mcp__{TOOL_SERVER}__{self.name}"


@dataclass(frozen=True)
class Subagent:
    name: str
    description: str
    instructions: str
    tools: Sequence[str] | None
    """None means all of the implementer's."""
    disallowed_tools: Sequence[str]
    model: str | None
    skills: Sequence[str]


@dataclass(frozen=True)
class Brief:
    role: Role
    model: str
    session_key: str
    folder: Path
    guard: Judge
    instructions: str
    """For the system prompt."""
    prompt: str
    """For a fresh session."""
    resume_prompt: str
    reminder: str = ""
    """What the agent is told after a compaction."""
    tools: Sequence[WorkerTool] = ()
    extra_tools: Sequence[str] = ()
    """More of Claude Code's own."""
    effort: Effort | None = None
    skills: Sequence[str] = ()
    """By name. Their files are in the folder `plugin`."""
    plugin: Path | None = None
    subagents: Sequence[Subagent] = ()
    mcp_config: Path | None = None


@dataclass(frozen=True)
class Launch:
    """How the CLI is started, and how long it may take."""

    cli_path: Path
    environment: Mapping[str, str]
    stall_seconds: float
    command_seconds: float
    max_seconds: float


@dataclass(frozen=True)
class Steer:
    """What happens between two turns: the run stops, or goes on with a message or with none."""

    stop: Stop | None = None
    message: str = ""


@dataclass
class Call:
    """One tool call, from the guard's decision to its result."""

    tool: str
    arguments: dict[str, Any]
    agent: str
    """A subagent's id, or empty."""
    resources: ExitStack = field(default_factory=ExitStack)
    """Closed when the tool has run, or will not."""
    messages: list[str] = field(default_factory=list)
    """To add to its result."""


class Overseer(Protocol):
    """The worker's side of a run. If a method raises, the CLI is killed and the error passed on."""

    def launching(self, session_id: str, resumed: bool) -> None: ...
    def record(self, kind: Kind, **data: Any) -> None: ...
    def responded(self, response: Response) -> None: ...

    def tool_starting(self, call: Call) -> None:
        """Called before the guard judges a call."""

    def tool_allowed(self, call: Call) -> dict[str, Any] | None:
        """Called after it has allowed one. Returns other arguments to run it with, if any."""

    def tool_finished(self, call: Call) -> list[str]:
        """Called before the tool's result enters the conversation. Returns what to add to it."""

    def stopping(self, last_words: str) -> list[str]:
        """Called when the agent means to stop. If it returns messages, the agent goes on."""

    def turn_ended(self) -> Steer:
        """Called when all of a turn is stored, before the next request."""

    def kill(self) -> None: ...


@dataclass(frozen=True)
class RunResult:
    stopped_by: Stop
    turns: int
    sdk_cost_usd: float
    final_text: str
    error: str
    trouble: ApiTrouble | None
    answer: object
    """The reviewer's verdict, as it was given."""
