"""A run as a list of lines, and what can be found in it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any


class Category(StrEnum):
    LOOP = "loop"
    SCOPE_CREEP = "scope-creep"
    SILENT_SKIP = "silent-skip"
    POLICY_DENIED_RETRY = "policy-denied-retry"
    TOOL_RESULT_POISONING = "tool-result-poisoning"
    BUDGET_BLOWOUT = "budget-blowout"
    CONTEXT_LOSS = "context-loss"
    SUCCESS = "success"
    UNCLASSIFIED = "unclassified"


@dataclass(frozen=True, slots=True)
class TraceLine:
    """Only `n` and `role` are in every line. The last four fields are the orchestrator's own."""

    n: int
    role: str
    """`user`, `assistant`, `tool` or `result`."""
    text: str = ""
    tool: str = ""
    input: dict[str, Any] = field(default_factory=dict)
    output: str = ""
    subtype: str = ""
    cost_usd: float | None = None
    num_turns: int | None = None
    id: str = ""
    """Pairs a tool call with its result."""
    is_error: bool | None = None
    source: str = ""
    """For a user line after the first: `compaction`, or `orchestrator` for feedback."""
    denied: bool | None = None
    """For a tool line: whether the guard denied the call. If None, the output is read to tell."""


@dataclass(frozen=True)
class Classification:
    category: Category
    lines: tuple[int, ...]
    """The numbers of at most four lines that show the behaviour itself."""
    evidence: str
    """One sentence of evidence, which cites those lines as `line N`."""
    occurrences: tuple[int, ...] = ()
    """For a loop or a denied retry: the line of every call that repeats an earlier one."""
