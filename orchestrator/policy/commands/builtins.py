"""Commands that change the shell's state, or whose output may become a path or a script."""

import posixpath
import re
from itertools import takewhile

from orchestrator.policy.commands.invocation import Handler, Invocation, read_arguments
from orchestrator.policy.disk import name_of
from orchestrator.policy.effects import Act, Use
from orchestrator.policy.shell.expand import numbers
from orchestrator.policy.shell.interpreter import DECLARERS
from orchestrator.policy.shell.state import Exits, ShellState, join, regardless
from orchestrator.shell.scanner import unescape
from orchestrator.shell.stand_ins import DOWNLOADED, FOUND, UNKNOWN

_ECHO_OPTION = re.compile(r"-[neE]+")
_INTEGER = re.compile(r"-?[0-9]{1,18}")


def _cd(call: Invocation) -> Exits:
    given, state = call.parse(), call.state
    target = given.operands[0] if given.operands else state.value("HOME")
    if target == "-":
        target = state.value("OLDPWD")
    if UNKNOWN in target or ("CDPATH" in state.variables and target[:1] not in "/."):
        unknown = call.resolve(target if UNKNOWN in target else UNKNOWN)
        return Exits([state.enter(unknown, unknown)], [state])
    logical = posixpath.normpath(posixpath.join(state.logical_cwd, target))
    physical = call.resolve(target)
    by_name_only = ".." in target and not any(c in state.cwd + target for c in (UNKNOWN, FOUND))
    real = call.resolve(logical) if by_name_only else physical
    if given.has("P") or "physical" in state.options or UNKNOWN in physical or FOUND in physical:
        real = logical = physical
    if call.shell.disk.is_folder(real, state.made_folders) and len(given.operands) < 2:
        return Exits([state.enter(real, logical)], [])
    # If the logical path does not exist, Bash tries the path with its symlinks resolved.
    others = [state.enter(physical, physical)] if physical != real else []
    return Exits([state.enter(real, logical), *others], [state])


def _pushd(call: Invocation) -> Exits:
    if len(call.arguments) != 1 or call.arguments[0].startswith(("+", "-")):
        return _lost(call.state)
    succeeded, failed = _cd(call)
    pushed = (*call.state.pushed, call.state.logical_cwd)
    return Exits([state._replace(pushed=pushed) for state in succeeded], failed)


def _popd(call: Invocation) -> Exits:
    state = call.state
    if not state.pushed:
        return Exits([], [state])
    if call.arguments or UNKNOWN in state.pushed[-1]:
        return _lost(state)
    popped = state._replace(pushed=state.pushed[:-1])
    return _cd(call._replace(arguments=[state.pushed[-1]], state=popped))


def _lost(state: ShellState) -> Exits:
    return regardless([state.enter(UNKNOWN, UNKNOWN)._replace(pushed=(UNKNOWN,))])


def _declare(call: Invocation) -> Exits:
    given, state = call.parse(), call.state
    for operand in given.operands:
        name, equals, value = operand.partition("=")
        if UNKNOWN in name:
            # `export $(cat settings)` may set any variable, so all but these three become unknown.
            kept = state.variables.keys() & {"HOME", "TMPDIR", "PWD"}
            state = state._replace(variables={key: state.variables[key] for key in kept})
        elif given.has("n") and call.name != "export":
            # `-n` makes a name reference, through which another variable could change unseen.
            call.note(Act.UNKNOWN_COMMAND)
        elif equals or given.has("i l u"):
            state = state.assign(name, UNKNOWN if given.has("i l u") else value)
        if call.name == "export" or given.has("x"):
            state = state.export(name)
        if call.name not in ("export", "readonly") and state.local and not given.has("g"):
            state = state._replace(local=state.local | {name})
        call.shell.budget.spend(len(state.exported | state.local) // 16)
    return Exits([state], [])


def _forget(call: Invocation) -> Exits:
    """Handles `read`, `unset` and other commands that leave variables with unknown values."""
    spec = "a= d= n= N= p= t= u=" if call.name == "read" else ""
    given, state = call.parse(spec), call.state
    names = [*given.operands, *given.values("a")] or ["REPLY"]
    value = DOWNLOADED if DOWNLOADED in call.stdin else UNKNOWN
    if call.name == "read" and len(names) == 1 and call.is_fed_found_files:
        lines = call.stdin.splitlines()
        return Exits(join([state.assign(names[0], line) for line in lines]), [state])
    for name in names:
        state = state.assign(name, " \t\n" if (call.name, name) == ("unset", "IFS") else value)
    return regardless([state])


def _set(call: Invocation) -> Exits:
    state = call.state
    given = read_arguments([a for a in call.arguments if a[:1] != "+"], "o=", stop_at_operand=True)
    if given.has("P") or "physical" in given.values("o"):
        state = state._replace(options=state.options | {"physical"})
    if given.operands or "--" in call.arguments:
        state = state.assign("@", *([UNKNOWN] if "+o" in call.arguments else given.operands))
    return Exits([state], [])


def _shift(call: Invocation) -> Exits:
    values = call.state.variables.get("@", (UNKNOWN,))
    known = not call.arguments and not any(UNKNOWN in value for value in values[:1])
    return regardless([call.state.assign("@", *(values[1:] if known else [UNKNOWN]))])


def _shopt(call: Invocation) -> Exits:
    options = call.state.options | ({"dotglob"} & set(call.arguments))
    return Exits([call.state._replace(options=options)], [])


def _eval(call: Invocation) -> Exits | None:
    text = " ".join(call.arguments[call.arguments[:1] == ["--"] :])
    if UNKNOWN in text and DOWNLOADED not in text:
        call.note(Act.UNKNOWN_COMMAND)
        return None
    return call.shell.script(text, call.state, call.stdin, new_shell=False)


def _trap(call: Invocation) -> Exits | None:
    action, *signals = call.parse(stop_at_operand=True).operands or ["-"]
    if action == "-" or not signals or action in call.state.traps:
        return None
    # The trap's action is judged when the shell ends, once the variables that it uses are set.
    call.shell.budget.spend(len(call.state.traps))
    return Exits([call.state._replace(traps=(*call.state.traps, action))], [])


def _alias(call: Invocation) -> None:
    for name, _, text in (argument.partition("=") for argument in call.arguments):
        if text:
            call.shell.aliases[name] = text


def _exit(call: Invocation) -> Exits:
    call.shell.run_traps(call.state)
    return Exits([], [])


def _jump(call: Invocation) -> Exits | None:
    call.shell.jumps.append(call.state)
    # Outside a function, `return` fails and the command carries on.
    return Exits([], []) if call.name == "return" and call.state.local else None


def _echo(call: Invocation) -> None:
    arguments = call.arguments
    start = len(list(takewhile(_ECHO_OPTION.fullmatch, arguments)))
    options, text = "".join(arguments[:start]), " ".join(arguments[start:])
    text = _unescaped(call, text) if "e" in options else text
    call.shell.print(text if "n" in options else f"{text}\n")


def _printf(call: Invocation) -> Exits | None:
    given = call.parse("v=", stop_at_operand=True)
    if names := given.values("v"):
        return Exits([call.state.assign(names[-1], UNKNOWN)], [])
    template, *values = given.operands or [""]
    pieces = _unescaped(call, template).split("%s")
    if any("%" in piece for piece in pieces):
        call.print_something()
        return None
    slots = len(pieces) - 1
    printed = []
    for start in range(0, len(values) or 1, slots) if slots else [0]:
        call.shell.budget.spend(slots, len(template))
        row = values[start : start + slots]
        row += [""] * (len(pieces) - len(row))
        printed += [piece + value for piece, value in zip(pieces, row, strict=True)]
    call.shell.print("".join(printed))
    return None


def _unescaped(call: Invocation, text: str) -> str:
    call.shell.budget.spend(text.count("\\") // 4)
    # A NUL separates names for `xargs -0`, so it becomes a line break, the usual separator.
    return unescape(text, nul="\n")


def _cat(call: Invocation) -> None:
    given = call.parse()
    paths = call.use(Use.READ, given.operands)
    if given.options or len(given.operands) > 1:
        call.print_something(paths)
    else:
        from_stdin = not paths or paths == ["/dev/stdin"]
        call.shell.print(call.stdin if from_stdin else call.shell.disk.text_of(paths[0]))


def _pwd(call: Invocation) -> None:
    call.shell.print(call.state.cwd if "-P" in call.arguments else call.state.logical_cwd)


def _path_tool(call: Invocation) -> str:
    options = [argument for argument in call.arguments if argument.startswith("-")]
    path, *rest = [argument for argument in call.arguments if argument[:1] != "-"] or [UNKNOWN]
    if UNKNOWN in path or options not in ([], ["--"], ["-f"]):
        return UNKNOWN
    if call.name == "basename":
        return name_of(path).removesuffix("".join(rest))
    if rest or (call.name == "readlink" and options != ["-f"]):
        return UNKNOWN
    if call.name == "dirname":
        folder = posixpath.dirname(path.rstrip("/") or "/") or "."
        return f"{folder}/{FOUND}*" if FOUND in path else folder
    return call.resolve(path)


def _seq(call: Invocation) -> str:
    if not 1 <= len(call.arguments) <= 3 or not all(map(_INTEGER.fullmatch, call.arguments)):
        return UNKNOWN
    *others, last = map(int, call.arguments)
    first, step = [*others, 1, 1][:2]
    return "\n".join(map(str, numbers(first, last, step)))


BUILTINS: dict[str, Handler] = {
    "cd": _cd,
    "pushd": _pushd,
    "popd": _popd,
    " ".join(DECLARERS): _declare,
    "read unset mapfile readarray getopts": _forget,
    "set": _set,
    "shift": _shift,
    "shopt": _shopt,
    "eval": _eval,
    "trap": _trap,
    "alias": _alias,
    "exit": _exit,
    "break continue return": _jump,
    ": true": lambda call: None,
    "echo": _echo,
    "printf": _printf,
    "cat": _cat,
    "pwd": _pwd,
    "basename dirname realpath readlink": lambda call: call.shell.print(_path_tool(call)),
    "seq": lambda call: call.shell.print(_seq(call)),
}
