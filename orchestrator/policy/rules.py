"""Users' own guards, and what their checks and tools share with them."""

import os
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from orchestrator.domain.decision import Decision, denied
from orchestrator.domain.errors import InputError
from orchestrator.policy.calls import ToolCall, written_path
from orchestrator.policy.globs import compile_globs, expand_home
from orchestrator.policy.threads import call_within, settle

Names = str | Iterable[str] | None
Predicate = Callable[[ToolCall], bool | Awaitable[bool]]


class Conditions:
    """The filters of a guard or a check. All must match, and a list matches if any member does."""

    def __init__(self, tools: Names, files: Names, when: Predicate | None) -> None:
        self.tools = _listed("tools", tools)
        self.files = _listed("files", files)
        self.when = when
        self._matches_file = compile_globs([_anchored(pattern) for pattern in self.files])

    def hold(self, call: ToolCall) -> bool:
        """Whether the call matches all filters. `when` is the user's code, so may raise or hang."""
        answer = self.select(call) and (self.when is None or settle(self.when(call)))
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
    members = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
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


def check_definition(kind: str, name: object, timeout_seconds: object, **functions: object) -> None:
    """Rejects a bad definition at startup, so that it cannot fail a ticket halfway through."""
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"A {kind} needs a name, not {name!r}.")
    if not isinstance(timeout_seconds, int | float) or not timeout_seconds > 0:
        raise InputError(f"The {kind} {name!r} needs a timeout_seconds above 0.")
    for parameter, function in functions.items():
        if not callable(function) and (function is not None or parameter == "run"):
            raise InputError(
                f"The {kind} {name!r} needs a function as `{parameter}`, not {function!r}."
            )


@dataclass(frozen=True)
class GuardResult:
    allowed: bool
    reason: str = ""


GuardFunction = Callable[[ToolCall], GuardResult | Awaitable[GuardResult]]

ALLOWED = Decision(allowed=True, rule="default")


def guard_allow() -> GuardResult:
    """Returns the result for a guard that has no objection. Another guard may still deny."""
    return GuardResult(allowed=True)


def guard_deny(reason: str) -> GuardResult:
    """Returns the result that blocks the call. Claude is told the guard's name, then `reason`."""
    return GuardResult(allowed=False, reason=reason)


@dataclass(frozen=True)
class GuardRule:
    name: str
    run: GuardFunction
    conditions: Conditions
    timeout_seconds: float

    def denial(self, call: ToolCall) -> Decision | None:
        try:
            if not self.conditions.select(call):
                return None
            result = call_within(self._answer, call, self.timeout_seconds)
            if not isinstance(result, GuardResult):
                raise TypeError(f"it returned {result!r}, not guard_allow() or guard_deny(reason)")
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            result = guard_deny(f"The guard failed, so the call is denied ({cause}).")
        return None if result.allowed else denied(self.name, result.reason)

    def _answer(self, call: ToolCall) -> GuardResult | Awaitable[GuardResult]:
        if self.conditions.when is not None and not self.conditions.hold(call):
            return guard_allow()
        return self.run(call)


def define_guard(
    name: str,
    run: GuardFunction,
    *,
    tools: Names = None,
    files: Names = None,
    when: Predicate | None = None,
    timeout_seconds: float = 10,
) -> GuardRule:
    """Defines a rule that judges each call for which all the given conditions hold.

    `run` and `when` may be plain or async functions. If either raises, times out or returns a value
    of the wrong type, the call is denied.
    """
    check_definition("guard", name, timeout_seconds, run=run, when=when)
    return GuardRule(name, run, Conditions(tools, files, when), timeout_seconds)
