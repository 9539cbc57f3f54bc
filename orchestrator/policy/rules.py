"""The one way to write a guard, for users and for the built-in rules alike."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from orchestrator.domain.decision import Decision
from orchestrator.domain.errors import InputError
from orchestrator.policy.calls import Conditions, Names, Predicate, ToolCall
from orchestrator.policy.patience import call_within


@dataclass(frozen=True)
class GuardResult:
    allowed: bool
    reason: str = ""


GuardFunction = Callable[[ToolCall], GuardResult | Awaitable[GuardResult]]

_ALLOW = GuardResult(allowed=True)


def guard_allow() -> GuardResult:
    """This guard has no objection. Another may still deny the call."""
    return _ALLOW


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
        if result.allowed:
            return None
        return Decision(allowed=False, rule=self.name, reason=f"{self.name}: {result.reason}")

    def _answer(self, call: ToolCall) -> GuardResult | Awaitable[GuardResult]:
        if self.conditions.when is not None and not self.conditions.hold(call):
            return _ALLOW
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
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"A guard needs a name, not {name!r}.")
    if not callable(run):
        raise InputError(f"The guard {name} needs a function to run, not {run!r}.")
    if not isinstance(timeout_seconds, int | float) or not timeout_seconds > 0:
        raise InputError(f"The guard {name} needs a timeout_seconds above 0.")
    return GuardRule(name, run, Conditions(tools, files, when), timeout_seconds)
