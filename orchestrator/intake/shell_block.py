"""Splits a block of shell, as typed or pasted from a terminal, into commands."""

import re
import textwrap
from collections.abc import Iterator
from itertools import accumulate

from orchestrator.domain.errors import InputError
from orchestrator.shell.limits import UnfinishedError
from orchestrator.shell.outline import Outline
from orchestrator.shell.syntax import Simple, Text

_PROMPT = re.compile(r"\A\s*(?:\([\w.-]+\) )?\$(?:\s+|\Z)")
_CONTINUATION_PROMPT = re.compile(r"\A>( |\Z)")
_STATEFUL = re.compile(
    r"\.|source|cd|pushd|popd|export|unset|declare|readonly|set|shopt|alias|eval|exec"
    r"|trap|umask|ulimit|nvm|workon"
)
_ACTIVATION = re.compile(r"\b(conda|mamba|micromamba|pyenv) (activate|shell)\b")
_TYPESET = re.compile(r"(?:[\w-]+=)?[\u2018\u201c\u201e]|[\u2013\u2014]-?[A-Za-z]")
# `bash -e` carries on after `a && b` or `! a` has failed. This line makes it stop.
_STOP_IF_FAILED = "(exit $?)"


def strip_prompt(command: str) -> str:
    return _PROMPT.sub("", command)


def typeset_word(command: str) -> str:
    """The first unquoted word whose opening quote or dash an editor has replaced, if any."""
    simples = (simple for line in Outline.of_lines(command) for simple, _ in line.commands)
    starts = (word[0] for simple in simples for word in (*simple.assignments, *simple.words))
    bare = (start.text for start in starts if isinstance(start, Text) and not start.quoted)
    return next(filter(_TYPESET.match, bare), "")


def split_commands(block: str) -> tuple[str, ...]:
    """Each line is a command. If one changes the shell, as `cd` does, the whole block is one."""
    commands = list(_read_commands(block))
    if not any(_changes_shell(*command) for command in commands):
        return tuple(text for text, _ in commands)
    script = []
    for text, outline in commands[:-1]:
        script += [text, _STOP_IF_FAILED] if outline.operators & {"&&", "!"} else [text]
    return ("\n".join([*script, commands[-1][0]]),)


def _read_commands(block: str) -> Iterator[tuple[str, Outline]]:
    """After a `$` prompt, lines that neither have one nor continue a command are its output."""
    written = textwrap.dedent(block).rstrip().split("\n")
    prompted = next((n for n, line in enumerate(written) if _PROMPT.match(line)), len(written))
    lines = written[:prompted] + [_CONTINUATION_PROMPT.sub("", line) for line in written[prompted:]]
    # A space after a backslash is invisible, and would end the command there.
    source = "".join(f"{line.rstrip()}\n" for line in lines)
    starts = [0, *accumulate(len(line.rstrip()) + 1 for line in lines)]
    done = 0
    for number, line in enumerate(written):
        first = strip_prompt(line).strip()
        is_output = number > prompted and not _PROMPT.match(line)
        if number < done or is_output or not first or first.startswith("#"):
            continue
        outline = Outline.of_line(source, starts[number + 1] - 1 - len(first))
        if isinstance(outline.error, UnfinishedError):
            raise InputError(
                f"has a command that never ends: {first[:60]!r}. "
                "Close its quote, bracket, loop or heredoc, or remove a trailing operator."
            )
        # What does not parse is left for Bash to complain of.
        end = outline.position + bool(outline.error)
        done = next(n for n in range(number + 1, len(starts)) if starts[n] >= end)
        rest = (
            text if text[-1:].isspace() and outline.is_literal(starts[n]) else text.rstrip()
            for n, text in enumerate(lines[number + 1 : done], number + 1)
        )
        yield "\n".join([first, *rest]), outline


def _changes_shell(text: str, outline: Outline) -> bool:
    """Besides `cd` or `export`, a background job counts, since later lines talk to it."""
    own = (simple for simple, in_subshell in outline.commands if not in_subshell)
    return bool(outline.operators & {"&", "()"} or _ACTIVATION.search(text) or any(map(_sets, own)))


def _sets(command: Simple) -> bool:
    if not command.words:
        return bool(command.assignments)
    name = command.words[0][0]
    return isinstance(name, Text) and not name.quoted and bool(_STATEFUL.fullmatch(name.text))
