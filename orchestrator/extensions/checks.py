"""Checks: feedback on mistakes that are cheap to mend. Unlike guards, they stop nothing."""

import re
import shlex
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from orchestrator.domain.command import CommandResult
from orchestrator.domain.errors import InputError
from orchestrator.domain.text import clip
from orchestrator.policy.calls import ToolCall
from orchestrator.policy.rules import Conditions, Names, Predicate, check_definition
from orchestrator.policy.threads import call_within

CheckFunction = Callable[[ToolCall], str | Awaitable[str | None] | None]
_FILE = re.compile(r"""(["']?)\{file\}\1""")
_MAX_MESSAGE = 4000


@dataclass(frozen=True)
class Check:
    name: str
    run: CheckFunction | None
    command: str | None
    conditions: Conditions
    on_stop: bool
    timeout_seconds: float

    def feedback(
        self, calls: Iterable[ToolCall], shell: Callable[[str, float], CommandResult]
    ) -> list[str]:
        """Returns the messages for the agent about these calls, or one that the check is broken."""
        try:
            hold, seconds = self.conditions.hold, self.timeout_seconds
            selected = filter(self.conditions.select, calls)
            matching = [call for call in selected if call_within(hold, call, seconds)]
            answers = [call_within(self.run, call, seconds) for call in matching if self.run]
            messages = [str(answer) for answer in answers if answer]
        except Exception as error:
            return [f"{self.name}: The check itself failed ({error!r}). That is not your doing."]
        for command in dict.fromkeys(filter(None, map(self._command_for, matching))):
            result = shell(command, self.timeout_seconds)
            if not result.passed:
                messages.append(f"`{self.command}` {result.ending}:\n{result.output}")
        unique = dict.fromkeys(filter(None, messages))
        return [f"{self.name}: {clip(message, _MAX_MESSAGE)}" for message in unique]

    def _command_for(self, call: ToolCall) -> str | None:
        if self.command is None or not _FILE.search(self.command):
            return self.command
        if call.path is None or not call.path.is_file():
            return None
        # The path goes through a variable, so that no file name can be read as shell code.
        return f"FILE={shlex.quote(str(call.path))}\n" + _FILE.sub('"$FILE"', self.command)


def define_check(
    name: str,
    run: CheckFunction | None = None,
    *,
    command: str | None = None,
    tools: Names = None,
    files: Names = None,
    when: Predicate | None = None,
    on_stop: bool = False,
    timeout_seconds: float = 120,
) -> Check:
    """A check that runs after each matching tool call, or with `on_stop` when the agent stops.

    `run` takes the call and returns a message for the agent, or None. A `command` runs in the
    sandbox instead, with `{file}` standing for the call's file, and speaks up when it fails.
    """
    if (run is None) == (command is None):
        raise InputError(f"The check {name!r} needs either a `run` function or a `command`.")
    functions = {} if run is None else {"run": run}
    check_definition("check", name, timeout_seconds, when=when, **functions)
    return Check(name, run, command, Conditions(tools, files, when), on_stop, timeout_seconds)
