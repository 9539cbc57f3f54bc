"""A tool call, and the conditions under which a guard or a check applies to one."""

import os
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

from orchestrator.domain.errors import InputError
from orchestrator.policy.globs import compile_globs, expand_home
from orchestrator.policy.patience import settle

_PATH_KEYS = ("file_path", "notebook_path", "path")


class Tools(StrEnum):
    BASH = "Bash"
    READ = "Read"
    WRITE = "Write"
    EDIT = "Edit"
    MULTI_EDIT = "MultiEdit"
    NOTEBOOK_EDIT = "NotebookEdit"
    GREP = "Grep"
    GLOB = "Glob"
    WEB_FETCH = "WebFetch"
    WEB_SEARCH = "WebSearch"


@dataclass(frozen=True)
class ToolCall:
    tool: str
    input: Mapping[str, Any]
    cwd: Path
    workspace: Path

    @cached_property
    def written_path(self) -> Path | None:
        """The file or folder that the call names: absolute, with its symlinks left as they are."""
        keys = ("notebook_path", "file_path") if self.tool == Tools.NOTEBOOK_EDIT else _PATH_KEYS
        for key in keys:
            value = self.input.get(key)
            if isinstance(value, str) and value and "\0" not in value:
                # `Path.expanduser` raises for a user who does not exist.
                return self.cwd / os.path.expanduser(value)  # noqa: PTH111
        return None

    @cached_property
    def path(self) -> Path | None:
        """The file or folder that the call names, absolute and resolved."""
        return Path(os.path.realpath(self.written_path)) if self.written_path else None

    @property
    def command(self) -> str | None:
        command = self.input.get("command")
        return command if isinstance(command, str) else None


Names = str | Iterable[str] | None
Predicate = Callable[[ToolCall], bool | Awaitable[bool]]


class Conditions:
    """All that are given must hold, and within a list any member will do."""

    def __init__(
        self, tools: Names = None, files: Names = None, when: Predicate | None = None
    ) -> None:
        if when is not None and not callable(when):
            raise InputError(f"`when` must be a function of the call, not {when!r}.")
        self.tools = _listed("tools", tools)
        self.files = _listed("files", files)
        self.when = when
        self._matches_file = compile_globs(map(_anchored, self.files))

    def hold(self, call: ToolCall) -> bool:
        """This runs `when`, which is the user's code: it may raise or hang."""
        if not self.select(call):
            return False
        if self.when is None:
            return True
        answer = settle(self.when(call))
        if not isinstance(answer, bool):
            raise TypeError(f"`when` returned {answer!r}, which is not True or False")
        return answer

    def select(self, call: ToolCall) -> bool:
        """Whether `tools` and `files` hold. This runs none of the user's code."""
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
    return tuple(map(str, members))


def _anchored(pattern: str) -> str:
    if "/" not in pattern:
        return f"**/{pattern}"
    pattern = expand_home(pattern.removeprefix("./"))
    return f"{pattern}**" if pattern.endswith("/") else pattern


def _spellings(call: ToolCall) -> set[str]:
    if call.written_path is None or call.path is None:
        return set()
    paths = {Path(os.path.normpath(call.written_path)), call.path}
    workspaces = {call.workspace, Path(os.path.realpath(call.workspace))}
    relative = {p.relative_to(w) for p in paths for w in workspaces if p.is_relative_to(w)}
    return set(map(str, paths | relative))
