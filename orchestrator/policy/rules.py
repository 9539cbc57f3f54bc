"""The API with which users define guards of their own."""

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
        """Runs the rule on a call, and returns its denial, or None if it has no objection."""
        try:
            if not self.conditions.select(call):
                return None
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
