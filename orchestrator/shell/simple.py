"""Reads simple commands: assignments, words, redirects and heredocs."""

import re

from orchestrator.shell.limits import Budget
from orchestrator.shell.scanner import Scanner
from orchestrator.shell.syntax import Array, Redirect, Simple, Text, Word

ASSIGNMENT = re.compile(r"([A-Za-z_]\w*+)(\[[^\]\n]{0,200}\])?(\+?)=", re.ASCII)
_BLANKS = re.compile(r"(?>(?:[ \t]+|\\\n)*)(?:#[^\n]*)?")
_EMPTY_LINES = re.compile(r"(?>(?:[ \t\n]+|\\\n|#[^\n]*)*)")
_REDIRECT = re.compile(r"(\d*+|\{\w++\})(<<<|<<-?|<>|<&|>&|>>|>\||[<>](?!\())|()(&>>?)", re.ASCII)
_DELIMITER = re.compile(r"""(?>(?:[^ \t\n|&;()<>'"\\`]+|'[^']*'|"[^"\\]*"|\\.)+)""")
_DELIMITER_QUOTING = re.compile(r"""\$?'([^']*)'|\$?"([^"]*)"|\\(.)""")


class SimpleCommandReader(Scanner):
    def __init__(self, source: str, budget: Budget) -> None:
        super().__init__(source, budget)
        self.open_heredocs: list[tuple[Redirect, str]] = []
        self.in_substitution = False
        self._skipped = range(0)

    @property
    def end_of_last_word(self) -> int:
        """The current position, or the start of any blanks and comment that were just skipped."""
        return self._skipped.start if self._skipped.stop == self.position else self.position

    def skip_blanks(self) -> None:
        start = self.position
        self.match(_BLANKS)
        if self.position > start:
            self._skipped = range(start, self.position)

    def skip_lines(self) -> None:
        if not self.open_heredocs or self.end_line():
            self.match(_EMPTY_LINES)

    def end_line(self) -> bool:
        """Consumes a line break and the heredocs after it. Returns False if no break is next."""
        self.skip_blanks()
        if not self.take("\n"):
            return False
        for redirect, delimiter in self.open_heredocs:
            self._read_heredoc(redirect, delimiter)
        self.open_heredocs = []
        return True

    def required_word(self) -> Word:
        self.skip_blanks()
        return self.word() or self.fail()

    def simple_command(self) -> Simple:
        self.budget.spend(3)
        command = Simple([], [], [])
        while True:
            if redirect := self.redirect():
                command.redirects.append(redirect)
                continue
            assigns = ASSIGNMENT.match(self.source, self.position)
            if not (word := self.word()):
                return command if any(command) else self.fail()
            if assigns and assigns.end() == self.position and self.take("("):
                word.append(self._array())
            (command.assignments if assigns and not command.words else command.words).append(word)

    def redirect(self) -> Redirect | None:
        self.skip_blanks()
        if not (found := self.match(_REDIRECT)):
            return None
        descriptor, operator = found[1] or "", found[2] or found[4]
        if operator not in ("<<", "<<-"):
            return Redirect(descriptor, operator, self.required_word())
        self.budget.spend()
        self.skip_blanks()
        redirect = Redirect(descriptor, operator, [])
        self.open_heredocs.append((redirect, (self.match(_DELIMITER) or self.fail())[0]))
        if self.peek() not in " \t\n|&;)<>":
            self.fail()
        return redirect

    def _array(self) -> Array:
        members = []
        self.skip_lines()
        while not self.take(")"):
            members.append(self.required_word())
            self.skip_lines()
        return Array(members)

    def _read_heredoc(self, redirect: Redirect, written: str) -> None:
        delimiter = _DELIMITER_QUOTING.sub(r"\1\2\3", written)
        expands = delimiter == written
        lines = []
        while True:
            if self.position >= len(self.source):
                self.fail(f"no line holds only {delimiter} to end the heredoc")
            start = self.position
            line = self._line(joined=expands)
            if redirect.operator == "<<-":
                line = line.lstrip("\t")
            if line == delimiter:
                break
            if self.in_substitution and line.startswith(f"{delimiter})"):
                self.position = self.source.index(")", start + len(delimiter))
                break
            lines.append(f"{line}\n")
            if len(lines) % 8 == 0:
                self.budget.spend()
        body = "".join(lines)
        text: Word = self.nested(body).expanding_text() if expands else [Text(body, True)]
        redirect.target.extend(text)

    def _line(self, *, joined: bool) -> str:
        pieces: list[str] = []
        while True:
            end = self.source.find("\n", self.position)
            end = len(self.source) if end < 0 else end
            piece = self.source[self.position : end]
            self.position = min(end + 1, len(self.source))
            if not joined or (len(piece) - len(piece.rstrip("\\"))) % 2 == 0:
                return "".join([*pieces, piece])
            self.budget.spend()
            pieces.append(piece[:-1])
