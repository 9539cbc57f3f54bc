"""Shells, and the scripts that they are given."""

import re

from orchestrator.policy.commands.invocation import Handler, Invocation
from orchestrator.policy.commands.options import read_arguments
from orchestrator.policy.effects import Act, Use
from orchestrator.policy.shell.state import Exits
from orchestrator.shell.stand_ins import DOWNLOADED, FILE_TEXT, UNKNOWN

_SHELLS = "sh bash zsh dash ksh mksh ash rbash fish csh tcsh"
_SHEBANG = re.compile(rf"#![^\n]{{0,200}}\b({'|'.join(_SHELLS.split())})\b")
_STDIN = ("/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")


def _shell(call: Invocation) -> None:
    # `+e` and `+o name` are options too.
    arguments = [f"-{a[1:]}" if re.fullmatch(r"\+\w+", a) else a for a in call.arguments]
    # A shell reads a leading `-oc` as `-co`.
    if arguments and re.fullmatch(r"-[a-zA-Z]{2,9}", arguments[0]) and "o" in arguments[0]:
        arguments[0] = arguments[0].replace("o", "") + "o"
    spec = "c|command o|O= rcfile|init-file= version help"
    given = read_arguments(arguments, spec, stop_at_operand=True)
    operands = given.operands[given.operands[:1] == ["-"] :]
    if given.has("version help"):
        return
    if given.has("n") and not given.has("c"):
        call.use(Use.READ, operands[:1])
    elif given.has("c"):
        call.run_script("".join(operands[:1]), operands[1:])
    elif given.has("s") or not operands:
        if text := _runnable(call, call.stdin, is_stream=True):
            call._replace(stdin="").run_script(text, [call.name, *operands])
    elif text := _script_in(call, operands[0]):
        call._replace(stdin="").run_script(text, operands)
    else:
        call.print_something()


def _source(call: Invocation) -> Exits | None:
    operands = call.parse(stop_at_operand=True).operands
    if operands and (text := _script_in(call, operands[0])):
        return call.shell.script(text, call.state, "", new_shell=False)
    return None


def follow_script_file(call: Invocation, program: str) -> None:
    """Follows a script run by its path, such as `./x.sh`, if this same command wrote the file."""
    text = call.shell.disk.contents.get(call.resolve(program), UNKNOWN)
    is_for_shell = not text.startswith("#!") or _SHEBANG.match(text)
    if is_for_shell and (text := _runnable(call, text, is_stream=False)):
        call.run_script(text, [program, *call.arguments])


def _script_in(call: Invocation, file: str) -> str:
    path = "".join(call.use(Use.READ, [file]))
    text = call.stdin if path in _STDIN else call.shell.disk.text_of(path)
    return _runnable(call, text, is_stream=path.startswith(("/dev/", "/proc/")))


def _runnable(call: Invocation, text: str, *, is_stream: bool) -> str:
    """Returns the script text to analyse, or "" if there is none.

    A download or an unknown stream is recorded as an act to deny. The contents of an existing
    script file are not analysed, and are left for the sandbox to contain.
    """
    if DOWNLOADED in text:
        call.note(Act.RUN_DOWNLOAD)
        return ""
    text = text.replace(FILE_TEXT, "")
    if text == UNKNOWN:
        if is_stream:
            call.note(Act.UNKNOWN_COMMAND)
        return ""
    return text


SHELLS: dict[str, Handler] = {_SHELLS: _shell, "source .": _source}
