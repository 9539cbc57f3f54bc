"""Finds the handler for a command's name."""

import shlex

from orchestrator.policy.commands.builtins import BUILTINS
from orchestrator.policy.commands.copying import COPIERS
from orchestrator.policy.commands.files import FILE_COMMANDS, unlisted
from orchestrator.policy.commands.find import find
from orchestrator.policy.commands.git import git
from orchestrator.policy.commands.invocation import Handler, Invocation, by_name
from orchestrator.policy.commands.wrappers import WRAPPERS, follow_script_file
from orchestrator.policy.disk import name_of
from orchestrator.policy.effects import Act
from orchestrator.policy.shell.interpreter import Interpreter
from orchestrator.policy.shell.state import Exits, ShellState, regardless
from orchestrator.shell.stand_ins import DOWNLOADED, FOUND, UNKNOWN

_OTHERS: dict[str, Handler] = {
    "git": git,
    "git-push git-reset git-clean": lambda call: call.run([*call.name.split("-"), *call.arguments]),
    "find": find,
    "sudo sudoedit su doas pkexec runuser run0": lambda call: call.note(Act.RAISE_PRIVILEGE),
}
_HANDLERS = by_name(FILE_COMMANDS | COPIERS | BUILTINS | WRAPPERS | _OTHERS)


def dispatch(shell: Interpreter, command: list[str], state: ShellState, stdin: str) -> Exits:
    program, *arguments = command
    name = name_of(program).lower()
    if program.isupper():
        arguments = [text.lower() if text.startswith("-") else text for text in arguments]
    call = Invocation(name, arguments, state, stdin, shell)
    shell.effects.commands.append([name, *arguments])
    if UNKNOWN in program or FOUND in program or "*" in name or "?" in name:
        call.note(Act.RUN_DOWNLOAD if DOWNLOADED in program else Act.UNKNOWN_COMMAND)
        return regardless([state])
    if alias := shell.aliases.pop(program, None):
        # The alias is removed while its text is followed, since the text may use the alias's name.
        shell.script(f"{alias} {shlex.join(arguments)}", state, stdin, new_shell=True)
        shell.aliases[program] = alias
    if "/" in program and shell.disk.contents:
        follow_script_file(call, program)
    outcome = _HANDLERS.get(name, unlisted)(call)
    if outcome is None:
        return regardless([state])
    # `/usr/bin/cd` or `CD` may be a program, which cannot change the shell.
    return outcome if program == name else regardless([state, *outcome.either])
