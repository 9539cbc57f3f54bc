"""Works out a tool call's effects, once, for all the built-in rules to judge."""

import os

from orchestrator.policy.calls import PATH_KEYS, ToolCall, Tools
from orchestrator.policy.commands.dispatch import dispatch
from orchestrator.policy.disk import WILDCARD, Disk
from orchestrator.policy.effects import Access, Act, Effects, Use
from orchestrator.policy.secrets import file_aimed_at
from orchestrator.policy.shell.expand import expand_braces
from orchestrator.policy.shell.interpreter import Interpreter
from orchestrator.policy.shell.state import ShellState
from orchestrator.shell.limits import MAX_CHARACTERS, Budget, ShellSyntaxError, TooComplexError
from orchestrator.shell.stand_ins import without_stand_ins
from orchestrator.shell.syntax import Text

# ruff: noqa: PTH111, PTH118

FILE_TOOLS: dict[str, Use] = {
    Tools.WRITE: Use.WRITE,
    Tools.EDIT: Use.WRITE,
    Tools.MULTI_EDIT: Use.WRITE,
    Tools.NOTEBOOK_EDIT: Use.WRITE,
    Tools.READ: Use.READ,
    Tools.GREP: Use.READ_TREE,
    Tools.GLOB: Use.LIST,
}
_GLOB_KEYS: dict[str, str] = {Tools.GREP: "glob", Tools.GLOB: "pattern"}
_INHERITED = frozenset(("HOME", "TMPDIR"))


def analyse(call: ToolCall, home: str, scratch: str) -> Effects:
    effects = Effects()
    try:
        if call.tool == Tools.BASH:
            _command(call, home, scratch, effects)
        elif call.tool in FILE_TOOLS:
            _file_tool(call, effects)
    except ShellSyntaxError as error:
        effects.note(Act.BAD_SYNTAX, str(error))
    except TooComplexError as error:
        effects.note(Act.TOO_COMPLEX, str(error))
    except RecursionError:
        effects.note(Act.TOO_COMPLEX, "is nested too deeply")
    return effects


def _command(call: ToolCall, home: str, scratch: str, effects: Effects) -> None:
    command, cwd, workspace = call.command, str(call.cwd), str(call.workspace)
    if command is None or "\0" in command:
        effects.note(Act.BAD_INPUT, "a `command` that is text")
        return
    if len(command) > MAX_CHARACTERS:
        raise TooComplexError(f"is over {MAX_CHARACTERS:,} characters long")
    shell = Interpreter(effects, workspace, dispatch)
    variables = {"HOME": (home,), "TMPDIR": (scratch,), "PWD": (cwd,)}
    real = cwd if cwd == workspace else shell.disk.resolve("/", cwd)
    shell.follow(without_stand_ins(command), ShellState(real, cwd, variables, _INHERITED))


def _file_tool(call: ToolCall, effects: Effects) -> None:
    searches = call.tool in _GLOB_KEYS
    paths = [call.input[key] for key in PATH_KEYS if call.input.get(key) not in (None, "")]
    named = searches or call.input.get("file_path") or call.input.get("notebook_path")
    if not named or not all(isinstance(path, str) and "\0" not in path for path in paths):
        effects.note(Act.BAD_INPUT, "the path of a file")
        return
    budget = Budget()
    disk = Disk(budget)

    def record(use: Use, *parts: str) -> None:
        expanded = (os.path.expanduser(without_stand_ins(part)) for part in parts)
        written = os.path.join(call.cwd, *expanded)
        # The tool may collapse `..` before or after it follows symlinks, so both paths count.
        for spelling in {written, os.path.normpath(written)}:
            effects.add(Access(use, disk.resolve("/", spelling), spelling))

    pattern = call.input.get(_GLOB_KEYS[call.tool]) if searches else None
    for path in paths or ["."]:
        record(FILE_TOOLS[call.tool], path)
        if isinstance(pattern, str) and not pattern.startswith("!"):
            for word in expand_braces([Text(pattern, False)], budget):
                glob = "".join(part.text for part in word if isinstance(part, Text))
                record(Use.LIST, path, WILDCARD.split(glob)[0])
                if call.tool == Tools.GREP:
                    record(Use.READ, path, file_aimed_at(glob))
