"""Predicts the output of simple commands, since that output may become a path or a script."""

import posixpath
import re
from itertools import takewhile

from orchestrator.policy.commands.invocation import Handler, Invocation
from orchestrator.policy.disk import name_of
from orchestrator.policy.effects import Use
from orchestrator.policy.shell.braces import numbers
from orchestrator.policy.shell.state import Exits
from orchestrator.shell.escapes import unescape
from orchestrator.shell.stand_ins import FOUND, UNKNOWN

_ECHO_OPTION = re.compile(r"-[neE]+")
_INTEGER = re.compile(r"-?[0-9]{1,18}")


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


PRINTERS: dict[str, Handler] = {
    "echo": _echo,
    "printf": _printf,
    "cat": _cat,
    "pwd": _pwd,
    "basename dirname realpath readlink": lambda call: call.shell.print(_path_tool(call)),
    "seq": lambda call: call.shell.print(_seq(call)),
}
