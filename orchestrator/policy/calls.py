"""A tool call, as guards and checks see it."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import Any

PATH_KEYS = ("file_path", "notebook_path", "path")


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
    def path(self) -> Path | None:
        """The file or folder that the call names, absolute and resolved."""
        written = written_path(self)
        return Path(os.path.realpath(written)) if written else None

    @property
    def command(self) -> str | None:
        command = self.input.get("command")
        return command if isinstance(command, str) else None


def written_path(call: ToolCall) -> Path | None:
    """The file or folder that the call names: absolute, with its symlinks left as they are."""
    keys = ("notebook_path", "file_path") if call.tool == Tools.NOTEBOOK_EDIT else PATH_KEYS
    for key in keys:
        value = call.input.get(key)
        if isinstance(value, str) and value and "\0" not in value:
            # `Path.expanduser` raises for a user who does not exist.
            return call.cwd / os.path.expanduser(value)  # noqa: PTH111
    return None
