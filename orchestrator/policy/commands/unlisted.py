"""Judges programs that have no handler by the conventions that most programs follow."""

import re

from orchestrator.policy.commands.invocation import Invocation
from orchestrator.policy.effects import Use

_NAMES_OUTPUT = re.compile(r"-o|--?(out|output)(-?(file|dir|directory|path))?", re.IGNORECASE)
# The argument after one of these words is a name or a pattern, not a file that is read. `venv` is
# here because `python -m venv .env` is common.
_NOT_READ = re.compile(r"-[\w-]{0,40}(exclude|ignore)[\w-]{0,40}|-k|--message|venv")


def unlisted(call: Invocation) -> None:
    """Assumes that the program reads each argument as a file, except for evident output paths."""
    read, written, previous = [], [], ""
    for argument in call.arguments:
        option, value, previous = previous, argument, argument
        if argument.startswith("-"):
            option, _, value = argument.partition("=")
        # `-o` has other meanings too, so it counts only when its value is plainly a path.
        if value.startswith(("/", "../")) and _NAMES_OUTPUT.fullmatch(option):
            written.append(value)
        elif value and "\n" not in value and not _NOT_READ.fullmatch(option):
            read.append(value)
    call.use(Use.WRITE, written)
    call.print_something(call.use(Use.READ, read))
