"""Reads words: quotes, escapes, parameters and substitutions."""

import re
import sys
from abc import ABC, abstractmethod
from typing import NoReturn, Self

from orchestrator.shell.limits import Budget, ShellSyntaxError, UnfinishedError
from orchestrator.shell.stand_ins import without_stand_ins
from orchestrator.shell.syntax import Arithmetic, Node, Parameter, Substitution, Text, Word

_BARE = re.compile(r"""[^ \t\n|&;()<>'"\\$`]+""")
_IN_BRACES = re.compile(r"""[^}'"\\$`<>]+""")
_IN_PATTERN = re.compile(r"""[^()'"\\$`<>]+""")
_IN_QUOTES = re.compile(r'[^"\\$`]+')
_IN_HEREDOC = re.compile(r"(?>(?:[^\\$`]+|\\[^\\$`\n])+)")
_IN_ARITHMETIC = re.compile(r"[^()\[\]\\$`]+")
_SINGLE_QUOTED = re.compile(r"'([^']*+)'")
_ANSI_C = re.compile(r"'((?>(?:[^'\\]+|\\.)*))'", re.DOTALL)
_BACKTICKS = re.compile(r"`((?>(?:[^`\\]+|\\.)*))`", re.DOTALL)
_NAME = re.compile(r"[A-Za-z_]\w*|[0-9@*#?$!-]", re.ASCII)
_BRACED_NAME = re.compile(r"([#!]?)(\w+|[@*#?$!-])", re.ASCII)
_OPERATOR = re.compile(r":?[-=?+]|##?|%%?|//?|[:^,@*]|(?=\})")
_BROKEN_NAME = re.compile(r"(?>(?:\\\n)+)[\w({\[']")
_ESCAPE = re.compile(
    r"\\(?:(?P<octal>[0-7]{1,3})|(?P<hex>x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{1,4}|U[0-9a-fA-F]{1,8})|.)",
    re.DOTALL,
)
_LETTERS = dict(zip("abeEfnrtv\\'\"?", "\a\b\x1b\x1b\f\n\r\t\v\\'\"?", strict=True))


class Scanner(ABC):
    def __init__(self, source: str, budget: Budget) -> None:
        budget.spend(characters=len(source))
        self.source = source
        self.position = 0
        self.budget = budget

    @abstractmethod
    def script(self) -> Node:
        """Parses all the commands up to the end of the source."""

    @abstractmethod
    def substituted(self) -> Node:
        """Parses the commands up to a closing parenthesis, and consumes the parenthesis."""

    def nested(self, source: str) -> Self:
        return type(self)(source, self.budget)

    def peek(self, length: int = 1) -> str:
        return self.source[self.position : self.position + length]

    def take(self, text: str) -> bool:
        if self.source.startswith(text, self.position):
            self.position += len(text)
            return True
        return False

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.source, self.position):
            self.position = found.end()
        return found

    def fail(self, problem: str = "") -> NoReturn:
        ahead = self.peek(20).partition("\n")[0]
        error = ShellSyntaxError if self.peek() and "not closed" not in problem else UnfinishedError
        raise error(problem or (f"unexpected `{ahead}`" if ahead else "it ends early"))

    def word(self, plain: re.Pattern[str] = _BARE) -> Word:
        """The result is empty if no word starts at the current position."""
        parts: Word = []
        while True:
            self.budget.spend()
            if found := self.match(plain):
                parts.append(Text(found[0], False))
            character = self.peek()
            if character in " \n;|&)}":
                return parts
            if character == "'":
                quoted = self.match(_SINGLE_QUOTED) or self.fail("a ' is not closed")
                parts.append(Text(quoted[1], True))
            elif self.take('"'):
                parts += self._quoted(_IN_QUOTES, '"') or [Text("", True)]
            elif character == "\\":
                escaped = self.peek(2)[1:]
                self.position += 1 + len(escaped)
                if escaped != "\n":
                    parts.append(Text(escaped or "\\", True))
            elif character in "$`":
                parts += self._expansion(quoted=False)
            elif self.take("<(") or self.take(">("):
                parts.append(Substitution(character, self.substituted(), True))
            elif character in "<>" and plain is not _BARE:
                self.position += 1
                parts.append(Text(character, False))
            elif found and plain is _BARE and found[0][-1] in "?*+@!" and self.take("("):
                parts += self._pattern_group()
            else:
                return parts

    def expanding_text(self) -> Word:
        """Reads the whole source as the body of an unquoted heredoc."""
        return self._quoted(_IN_HEREDOC, "")

    def arithmetic(self, brackets: str = "()") -> Word:
        """Reads an arithmetic expression, up to the match of the opening bracket just read."""
        parts: Word = []
        open_brackets = 1
        while open_brackets:
            self.budget.spend()
            if found := self.match(_IN_ARITHMETIC):
                parts.append(Text(found[0], True))
            character = self.peek() or self.fail(f"a `{brackets[1]}` is missing")
            if character in "$`":
                parts += self._expansion(quoted=True)
            else:
                self.position += 2 if character == "\\" else 1
                open_brackets += (character == brackets[0]) - (character == brackets[1])
        return parts

    def double_parentheses(self) -> Word | None:
        """Reads `((...))`. Consumes nothing if there is no `((`, or if it opens two subshells."""
        start = self.position
        if not self.take("(("):
            return None
        expression = self.arithmetic()
        if self.take(")"):
            return expression
        self.budget.spend(characters=self.position - start)
        self.position = start
        return None

    def _quoted(self, plain: re.Pattern[str], closer: str) -> Word:
        parts: Word = []
        while True:
            self.budget.spend()
            if found := self.match(plain):
                parts.append(Text(found[0], True))
            character = self.peek()
            if character == closer:
                self.position += len(closer)
                return parts
            if not character:
                self.fail('a " is not closed')
            if character != "\\":
                parts += self._expansion(quoted=True)
                continue
            pair = self.peek(2)
            self.position += len(pair)
            if pair != "\\\n":
                parts.append(Text(pair[-1] if pair[-1] in f"\\$`{closer}" else pair, True))

    def _pattern_group(self) -> Word:
        """Reads the rest of an extended glob such as `!(a|b)`, which becomes an unknown value."""
        parts: Word = []
        open_groups = 1
        while open_groups:
            parts += self.word(_IN_PATTERN)
            open_groups += 1 if self.take("(") else -1 if self.take(")") else self.fail()
        return [Parameter("extended glob", False, operand=parts)]

    def _expansion(self, *, quoted: bool) -> Word:
        with self.budget:
            if self.peek() == "`":
                found = self.match(_BACKTICKS) or self.fail("a ` is not closed")
                body = re.sub(r'\\([\\$`"])' if quoted else r"\\([\\$`])", r"\1", found[1])
                return [Substitution("$", self.nested(body).script(), quoted)]
            self.position += 1
            return self._after_dollar(quoted)

    def _after_dollar(self, quoted: bool) -> Word:
        name = self.match(_NAME)
        if _BROKEN_NAME.match(self.source, self.position):
            self.fail("a line break splits a `$` expansion")
        if name:
            return [Parameter(name[0], quoted)]
        if (expression := self.double_parentheses()) is not None:
            return [Arithmetic(expression)]
        if self.take("("):
            return [Substitution("$", self.substituted(), quoted)]
        if self.take("{"):
            return [self._braced(quoted)]
        if self.take("["):
            return [Arithmetic(self.arithmetic("[]"))]
        if not quoted and self.peek() == "'":
            found = self.match(_ANSI_C) or self.fail("a ' is not closed")
            self.budget.spend(found[1].count("\\") // 4)
            # Bash drops what follows an escaped NUL.
            return [Text(unescape(found[1], nul="\0").partition("\0")[0], True)]
        return [] if not quoted and self.peek() == '"' else [Text("$", True)]

    def _braced(self, quoted: bool) -> Parameter:
        prefix, name = (self.match(_BRACED_NAME) or self.fail()).groups()
        subscript = self.arithmetic("[]") if self.take("[") else None
        operator = (self.match(_OPERATOR) or self.fail())[0]
        operand = self.word(_IN_BRACES)
        if not self.take("}"):
            self.fail("a `${` is not closed")
        if quoted and operator[-1:] in "-=?+":
            # When `${a:-'...'}` is in double quotes, its single quotes do not stop a substitution.
            for part in operand[:]:
                if isinstance(part, Text) and ("$(" in part.text or part.text.count("`") > 1):
                    operand += self.nested(part.text).expanding_text()
        return Parameter(name, quoted, prefix, subscript, operator, operand)


def unescape(text: str, *, nul: str) -> str:
    """An escaped NUL is replaced by `nul`."""

    def character(match: re.Match[str]) -> str:
        if match["octal"]:
            code = int(match["octal"], 8) % 256
        elif match["hex"]:
            code = min(int(match["hex"][1:], 16), sys.maxunicode)
        else:
            return _LETTERS.get(match[0][1], match[0])
        return without_stand_ins(chr(code)) if code else nul

    return _ESCAPE.sub(character, text)
