"""When a guard or a check applies to a tool call."""

import os
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path

from orchestrator.domain.errors import InputError
from orchestrator.policy.calls import ToolCall, written_path
from orchestrator.policy.globs import compile_globs, expand_home
from orchestrator.policy.threads import settle

Names = str | Iterable[str] | None
Predicate = Callable[[ToolCall], bool | Awaitable[bool]]


class Conditions:
    """The `tools`, `files` and `when` filters of a guard or a check.

    Every filter that is given must match. A list matches if any of its members does.
    """

    def __init__(self, tools: Names, files: Names, when: Predicate | None) -> None:
        self.tools = _listed("tools", tools)
        self.files = _listed("files", files)
        self.when = when
        self._matches_file = compile_globs([_anchored(pattern) for pattern in self.files])

    def hold(self, call: ToolCall) -> bool:
        """Whether the call meets all the conditions.

        This runs `when`, which is the user's code and may raise or hang.
        """
        if not self.select(call):
            return False
        if self.when is None:
            return True
        answer = settle(self.when(call))
        if not isinstance(answer, bool):
            raise TypeError(f"`when` returned {answer!r}, which is not True or False")
        return answer

    def select(self, call: ToolCall) -> bool:
        """Whether the call matches `tools` and `files`. This runs none of the user's code."""
        if self.tools and call.tool not in self.tools:
            return False
        return not self.files or any(map(self._matches_file, _spellings(call)))


def _listed(what: str, given: Names) -> tuple[str, ...]:
    if given is None:
        return ()
    members = (
        tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else (given,)
    )
    if not all(isinstance(member, str) and member for member in members):
        raise InputError(f"`{what}` must be a string or a list of strings, not {given!r}.")
    if not members:
        raise InputError(f"`{what}` is empty. Name at least one, or leave it out to match all.")
    return tuple(map(str, members))


def _anchored(pattern: str) -> str:
    if "/" not in pattern:
        return f"**/{pattern}"
    pattern = expand_home(pattern.removeprefix("./"))
    return f"{pattern}**" if pattern.endswith("/") else pattern


def _spellings(call: ToolCall) -> set[str]:
    written = written_path(call)
    if written is None or call.path is None:
        return set()
    paths = {Path(os.path.normpath(written)), call.path}
    workspaces = {call.workspace, Path(os.path.realpath(call.workspace))}
    relative = {p.relative_to(w) for p in paths for w in workspaces if p.is_relative_to(w)}
    return set(map(str, paths | relative))
