"""The one way to write a guard, for users and for the built-in rules alike."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from orchestrator.domain.decision import Decision, denied
from orchestrator.policy.calls import ToolCall
from orchestrator.policy.conditions import Conditions, Names, Predicate
from orchestrator.policy.definitions import check_definition
from orchestrator.policy.threads import call_within


@dataclass(frozen=True)
class GuardResult:
    allowed: bool
    reason: str = ""


GuardFunction = Callable[[ToolCall], GuardResult | Awaitable[GuardResult]]

_NO_OBJECTION = GuardResult(allowed=True)
ALLOWED = Decision(allowed=True, rule="default")


def guard_allow() -> GuardResult:
    """This guard has no objection. Another may still deny the call."""
    return _NO_OBJECTION


def guard_deny(reason: str) -> GuardResult:
    """The call never runs, and Claude is told `reason` after the guard's name."""
    return GuardResult(allowed=False, reason=reason)


@dataclass(frozen=True)
class GuardRule:
    name: str
    run: GuardFunction
    conditions: Conditions
    timeout_seconds: float

    def denial(self, call: ToolCall, *, inline: bool = False) -> Decision | None:
        """None if the rule has no objection. `inline` is for code that is known not to hang."""
        try:
            if not self.conditions.select(call):
                return None
            if inline:
                result = self._answer(call)
            else:
                result = call_within(self._answer, call, self.timeout_seconds)
            if not isinstance(result, GuardResult):
                raise TypeError(f"it returned {result!r}, not guard_allow() or guard_deny(reason)")
        except Exception as error:
            result = guard_deny(
                f"The guard failed, so the call is denied ({type(error).__name__}: {error})."
            )
        return None if result.allowed else denied(self.name, result.reason)

    def _answer(self, call: ToolCall) -> GuardResult | Awaitable[GuardResult]:
        if self.conditions.when is not None and not self.conditions.hold(call):
            return _NO_OBJECTION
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
    """A rule that judges each call for which all the given conditions hold.

    `run` and `when` are plain or async. One that raises, hangs or returns anything else denies.
    """
    check_definition("guard", name, timeout_seconds, run=run, when=when)
    return GuardRule(name, run, Conditions(tools, files, when), timeout_seconds)
