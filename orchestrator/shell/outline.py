"""Lists the commands and operators in a line of Bash, without working out their effects."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from orchestrator.shell.limits import Budget, ShellSyntaxError, TooComplexError
from orchestrator.shell.parser import Parser
from orchestrator.shell.syntax import AndOr, Node, Redirect, Simple, Word


class Outline(Parser):
    """The commands and operators up to the first line break at which no command is left open."""

    def __init__(self, source: str, budget: Budget) -> None:
        super().__init__(source, budget)
        self.commands: list[tuple[Simple, bool]] = []
        """Each simple command, paired with whether it runs in a subshell or a substitution."""
        self.operators: set[str] = set()
        """`&&`, `||` and `!`, and outside subshells also `&`, and `()` for a new function."""
        self.error: Exception | None = None
        self._subshells = 0
        self._spans: list[tuple[range, bool]] = []

    @classmethod
    def of_line(cls, source: str, start: int = 0) -> "Outline":
        outline = cls("", Budget())
        outline.source, outline.position = source, start
        try:
            outline._line_of_commands()
        except (ShellSyntaxError, TooComplexError, RecursionError) as error:
            outline.error = error
        return outline

    @classmethod
    def of_lines(cls, source: str) -> Iterator["Outline"]:
        """Yields an outline of each line. After an error, parsing resumes on the next line."""
        position = 0
        while position < len(source):
            yield (outline := cls.of_line(source, position))
            position = outline.position
            if outline.error:
                position = source.find("\n", position) + 1 or len(source)

    def is_literal(self, position: int) -> bool:
        """Whether the position is within a word or a heredoc, where spaces count."""
        return next((literal for span, literal in self._spans if position in span), False)

    def _line_of_commands(self) -> None:
        self.skip_blanks()
        while self.peek() not in ("", "\n"):
            self._and_or()
            if not (self.take("&") or self.take(";") or self.peek() in ("", "\n")):
                self.fail()
            self.skip_blanks()
        self.end_line()

    def take(self, text: str) -> bool:
        if (taken := super().take(text)) and text == "&" and not self._subshells:
            self.operators.add(text)
        return taken

    def _and_or(self) -> Node:
        if isinstance(node := super()._and_or(), AndOr):
            self.operators.update(operator for operator, _ in node.rest)
        return node

    def _pipeline(self) -> Node:
        if self.peek(2) == "! ":
            self.operators.add("!")
        return super()._pipeline()

    def simple_command(self) -> Simple:
        self.commands.append((command := super().simple_command(), bool(self._subshells)))
        return command

    def substituted(self) -> Node:
        with self._in_subshell():
            return super().substituted()

    def _parenthesised(self, start: int) -> Node:
        with self._in_subshell():
            return super()._parenthesised(start)

    def _function(self, name: str) -> Node:
        if not self._subshells:
            self.operators.add("()")
        return super()._function(name)

    def word(self, *plain: re.Pattern[str]) -> Word:
        start, word = self.position, super().word(*plain)
        self._spans.append((range(start + 1, self.position), True))
        return word

    def _read_heredoc(self, redirect: Redirect, written: str) -> None:
        start = self.position
        super()._read_heredoc(redirect, written)
        self._spans.append((range(start, self.source.rfind("\n", 0, self.position - 1) + 1), True))

    @contextmanager
    def _in_subshell(self) -> Iterator[None]:
        start, self._subshells = self.position, self._subshells + 1
        yield
        self._subshells -= 1
        self._spans.append((range(start, self.position), False))
