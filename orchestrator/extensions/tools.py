"""Tools that users give the agent. They run in the worker, once per key."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict, PydanticUserError, create_model

from orchestrator.domain.errors import InputError
from orchestrator.policy.rules import check_definition

_NAME = re.compile(r"[A-Za-z0-9_-]{1,40}")


@dataclass(frozen=True)
class ToolUse:
    input: Mapping[str, Any]
    ticket_id: str
    key: str
    """The same for every repeat of a call. Pass it to services that take an idempotency key."""


@dataclass(frozen=True)
class Tool:
    name: str
    run: Callable[[ToolUse], Any]
    description: str
    schema: dict[str, Any]
    key: Callable[[Mapping[str, Any]], object] | None
    recover: Callable[[ToolUse], Any] | None
    timeout_seconds: float

    def intent(self, arguments: Mapping[str, Any]) -> str:
        """Returns a short hash that is equal for two calls if one is a repeat of the other."""
        meant = self.key(arguments) if self.key else arguments
        return hashlib.sha256(json.dumps(meant, sort_keys=True).encode()).hexdigest()[:16]


def define_tool(
    name: str,
    run: Callable[[ToolUse], Any],
    *,
    description: str,
    parameters: Mapping[str, Any] | None = None,
    key: Callable[[Mapping[str, Any]], object] | None = None,
    recover: Callable[[ToolUse], Any] | None = None,
    timeout_seconds: float = 300,
) -> Tool:
    """A tool whose effect happens once per ticket and `key`, which by default is all of its input.

    `parameters` maps names to types. `run` is plain or async, and what it returns is stored and
    given to the agent. After a crash in mid-call, `recover` returns the result if the effect
    happened, or None to have it run; without `recover`, the ticket waits for a person.
    """
    check_definition("tool", name, timeout_seconds, run=run, key=key, recover=recover)
    if not _NAME.fullmatch(name):
        raise InputError(f"The tool name {name!r} must be 1 to 40 letters, digits, _ or -.")
    fields: dict[str, Any] = dict(parameters or {})
    try:
        model = create_model(name, __config__=ConfigDict(extra="forbid"), **fields)
        schema = model.model_json_schema()
    except (PydanticUserError, NameError) as error:
        raise InputError(
            f"The tool {name!r} needs `parameters` such as {{'title': str}}: {error}"
        ) from None
    return Tool(name, run, description, schema, key, recover, timeout_seconds)
