"""Splits a block of shell, as typed or pasted from a terminal, into commands."""

import re
import textwrap
from dataclasses import dataclass, field

from orchestrator.domain.errors import InputError

_PROMPT = re.compile(r"\A\s*(?:\([\w.-]+\) )?\$(?:\s+|\Z)")
_CONTINUATION_PROMPT = re.compile(r"\A>( |\Z)")
_TOKEN = re.compile(
    r"""(?P<heredoc><<(?!<)-?[ \t]*(?P<delimiter>'[^']*'|"[^"]*"|[^\s;&|<>()]+))
    |(?P<redirect><<<|[<>]&|&>|>\||[<>])
    |(?P<separator>&&|\|[|&]?|;|&)
    |(?P<word>(?:\\.|[^\s;&|<>()'"`$\\])+)
    |\\.?|\$?\(\(|\$[({']|\s+|.""",
    re.VERBOSE,
)
_QUOTED_TOKEN = re.compile(r"\\.?|\$\(\(|\$[({]|.")
_BRACKETS = {
    "'": "'",
    "$'": "'",
    '"': '"',
    "`": "`",
    "${": "}",
    "(": ")",
    "$(": ")",
    "((": ")",
    "$((": ")",
}
_QUOTES = ("'", "$'", '"', "`", "${")
_COMPOUNDS = {
    "if": "fi",
    "case": "esac",
    "for": "done",
    "select": "done",
    "while": "done",
    "until": "done",
    "{": "}",
}
_BEFORE_A_COMMAND = {"if", "then", "elif", "else", "while", "until", "do", "{", "!", "time"}
_STATEFUL = re.compile(
    r"\.|source|cd|pushd|popd|export|unset|declare|readonly|set|shopt|alias|function|eval|exec"
    r"|trap|umask|ulimit|nvm|workon"
)
_ACTIVATION = re.compile(r"\b(conda|mamba|micromamba|pyenv) (activate|shell)\b")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*\+?=")
_TYPESET = re.compile(r"(?:[\w-]+=)?[\u2018\u201c\u201e]|[\u2013\u2014]-?[A-Za-z]")
# `bash -e` carries on after `a && b` or `! a` has failed. This line makes it stop.
_STOP_IF_FAILED = "(exit $?)"


def strip_prompt(command: str) -> str:
    return _PROMPT.sub("", command)


def typeset_word(command: str) -> str:
    """The first unquoted word whose opening quote or dash an editor has replaced, if any."""
    scanned = _Command()
    for line in command.split("\n"):
        scanned.add(line)
    return next(filter(_TYPESET.match, scanned.bare_words), "")


def split_commands(block: str) -> tuple[str, ...]:
    """One command a line, or the whole block as one if a line changes the shell for later ones."""
    commands = _read_commands(block)
    if not any(command.changes_shell for command in commands):
        return tuple(command.text for command in commands)
    script = []
    for command in commands[:-1]:
        script.append(command.text)
        if command.can_fail_unnoticed:
            script.append(_STOP_IF_FAILED)
    return ("\n".join([*script, commands[-1].text]),)


def _read_commands(block: str) -> list["_Command"]:
    commands: list[_Command] = []
    is_transcript = False
    for line in textwrap.dedent(block).rstrip().split("\n"):
        if commands and not commands[-1].is_complete:
            commands[-1].add(_CONTINUATION_PROMPT.sub("", line) if is_transcript else line)
            continue
        if _PROMPT.match(line):
            is_transcript = True
        elif is_transcript:
            continue  # The output of the command above.
        line = strip_prompt(line).strip()
        if line and not line.startswith("#"):
            commands.append(_Command())
            commands[-1].add(line)
    if commands and not commands[-1].is_complete:
        raise InputError(
            f"has a command that never ends: {commands[-1].lines[0][:60]!r}. "
            "Close its quote, bracket, loop or heredoc, or remove a trailing operator."
        )
    return commands


@dataclass
class _Command:
    """Follows just enough of the shell's grammar to know on which line a command ends."""

    lines: list[str] = field(default_factory=list)
    bare_words: list[str] = field(default_factory=list)
    can_fail_unnoticed: bool = False
    _changes_shell: bool = False
    _open: list[str] = field(default_factory=list)
    _subshells: int = 0
    _heredocs: list[str] = field(default_factory=list)
    _escaped_line_end: bool = False
    _needs_operand: bool = False
    _at_command: bool = True
    _at_word: bool = True
    _only_assigns: bool = False
    _last_command_word: str = ""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def is_complete(self) -> bool:
        return not (self._open or self._heredocs or self._escaped_line_end or self._needs_operand)

    @property
    def changes_shell(self) -> bool:
        return self._changes_shell or _ACTIVATION.search(self.text) is not None

    @property
    def _innermost(self) -> str:
        return self._open[-1] if self._open else ""

    def add(self, line: str) -> None:
        if self._heredocs and not self._escaped_line_end:
            if line.lstrip("\t").rstrip() == self._heredocs[0]:
                del self._heredocs[0]
                line = line.rstrip()
        else:
            # A space after a backslash is invisible, and would end the command there.
            line = line if self._innermost in _QUOTES else line.rstrip()
            self._scan(line)
        self.lines.append(line)

    def _scan(self, line: str) -> None:
        self._escaped_line_end, self._at_word = False, True
        position = 0
        while position < len(line):
            if self._innermost in _QUOTES:
                position = self._scan_quoted(line, position)
                continue
            token = _TOKEN.match(line, position)
            if token is None or (self._at_word and token[0].startswith("#")):
                break
            self._take(token)
            position = token.end()
        if not self._escaped_line_end and self._innermost not in _QUOTES:
            self._end_simple_command()

    def _scan_quoted(self, line: str, position: int) -> int:
        quote = self._innermost
        match = None if quote == "'" else _QUOTED_TOKEN.match(line, position)
        token = match[0] if match else line[position]
        if token == _BRACKETS[quote]:
            self._open.pop()
        elif quote in ('"', "${") and token in ("$((", "$(", "${", "`", '"'):
            self._open_bracket(token)
        return position + len(token)

    def _take(self, token: re.Match[str]) -> None:
        text = token[0]
        starts_word = self._at_word
        self._at_word = text.isspace() or bool(token["separator"]) or text in ("(", "$(")
        if text.isspace():
            return
        if text == "\\":
            self._escaped_line_end = True
            return
        self._needs_operand = text in ("&&", "||", "|", "|&")
        if token["separator"]:
            self.can_fail_unnoticed |= text == "&&"
            self._note_change(text == "&")  # Later lines talk to the background job.
            self._end_simple_command()
        elif token["heredoc"] and "((" not in "".join(self._open[-2:]):
            self._heredocs.append(re.sub(r"""['"\\]""", "", token["delimiter"]))
        elif text in _BRACKETS:
            self._open_bracket(text)
        elif text == ")":
            self._close_parenthesis(token)
        elif token["word"] and starts_word:
            self.bare_words.append(text)
            if self._at_command:
                self._take_command_word(text)

    def _take_command_word(self, word: str) -> None:
        if _ASSIGNMENT.match(word):
            self._only_assigns |= not self._subshells
            return
        if not self._subshells:
            self._only_assigns = False
        if word in _COMPOUNDS:
            self._open.append(word)
        elif word == _COMPOUNDS.get(self._innermost):
            self._open.pop()
        self.can_fail_unnoticed |= word == "!"
        self._note_change(_STATEFUL.fullmatch(word) is not None)
        defines_function = "function" in (word, self._last_command_word)
        self._at_command = word in _BEFORE_A_COMMAND or defines_function
        self._last_command_word = word

    def _open_bracket(self, bracket: str) -> None:
        brackets = [bracket, "("] if bracket.endswith("((") else [bracket]
        self._open += brackets
        if bracket not in _QUOTES:
            self._subshells += len(brackets)
            self._at_command = self._at_word = True

    def _close_parenthesis(self, token: re.Match[str]) -> None:
        if self._innermost == "case":
            self._at_command = True
        elif _BRACKETS.get(self._innermost) == ")":
            self._open.pop()
            self._subshells -= 1
            defines_function = token.string[token.start() - 1] == "("
            self._note_change(defines_function)
            self._at_command = defines_function or self._only_assigns

    def _end_simple_command(self) -> None:
        if not self._subshells:
            self._note_change(self._only_assigns)
            self._only_assigns = False
        self._at_command = True

    def _note_change(self, changes: bool) -> None:
        self._changes_shell |= changes and not self._subshells
