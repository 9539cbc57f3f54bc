"""Turns words into the values that a command would be given."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from orchestrator.policy.disk import MAX_PATH, WILDCARD, Disk, name_matches
from orchestrator.policy.shell.state import ShellState
from orchestrator.shell.limits import Budget
from orchestrator.shell.stand_ins import FOUND, UNKNOWN
from orchestrator.shell.syntax import Arithmetic, Array, Parameter, Substitution, Text, Word

_SPECIAL = re.compile(r"[*?\[{~]")
_TILDE = re.compile(r"([\w-]*+\+?=)?~([\w.+-]*+)(?=/|\Z)")
_TILDE_VARIABLES = {"": "HOME", "+": "PWD", "-": "OLDPWD"}
# These parameters are always numbers, and which number does not affect whether a path is safe.
_NUMBERS = frozenset(("$", "?", "#", "!", "RANDOM", "BASHPID", "PPID", "SECONDS", "UID"))
_SOME_NUMBER = "0"
_MAX_TRIMMED = 300
_PUNCTUATION = re.compile(r"([{,}])")
_RANGE = re.compile(r"(-?\d{1,18})\.\.(-?\d{1,18})(?:\.\.-?(\d{1,18}))?|([A-Za-z])\.\.([A-Za-z])")
_MAX_RANGE = 200
_OPEN, _COMMA, _CLOSE = (Text(character, False) for character in "{,}")


@dataclass
class Expander:
    _state: ShellState
    _disk: Disk
    _budget: Budget
    _substitute: Callable[[Substitution], str]

    def arguments(self, words: list[Word]) -> list[str]:
        """Expands words into arguments, with brace expansion, word splitting and globbing."""
        values = []
        for word in words:
            self._budget.spend()
            only = word[0] if len(word) == 1 else None
            if type(only) is Text and (only.quoted or not _SPECIAL.search(only.text)):
                values.append(only.text)
                continue
            has_braces = any(type(p) is Text and not p.quoted and "{" in p.text for p in word)
            for variant in expand_braces(word, self._budget) if has_braces else [word]:
                for field in self._fields(variant):
                    values += self._globbed(field)
        self._budget.spend(len(values) // 4, sum(map(len, values)))
        return values

    def text(self, word: Word) -> str:
        """Expands a word into a single string, as in an assignment or a heredoc."""
        return "".join(" ".join(values) for values, _, _ in self._pieces(word))

    def _pieces(self, word: Word) -> Iterator[tuple[tuple[str, ...], bool, bool]]:
        """Yields each part's values, whether they are quoted, and whether they were expanded."""
        for index, part in enumerate(word):
            values: tuple[str, ...]
            match part:
                case Text(text, quoted):
                    self._budget.spend(0, len(text))
                    if index == 0 and not quoted and (tilde := _TILDE.match(text)):
                        yield ((tilde[1] or "") + self._home(tilde[2]),), True, False
                        text = text[tilde.end() :]
                    yield (text,), quoted, False
                    continue
                case Parameter():
                    values, quoted = self._parameter(part), part.quoted
                case Substitution():
                    values, quoted = (self._substitute(part),), part.quoted
                case Arithmetic(expression):
                    self.text(expression)
                    values, quoted = (_SOME_NUMBER,), True
                case Array(members):
                    self.arguments(members)
                    values, quoted = (UNKNOWN,), True
            self._budget.spend(len(values), sum(map(len, values)))
            yield values, quoted, True

    def _home(self, user: str) -> str:
        if user in _TILDE_VARIABLES:
            return self._state.value(_TILDE_VARIABLES[user])
        self._budget.spend(20)
        home = os.path.expanduser(f"~{user}")  # noqa: PTH111
        return UNKNOWN if home.startswith("~") else home

    def _fields(self, word: Word) -> list[list[Text]]:
        fields: list[list[Text]] = [[]]
        for values, quoted, expanded in self._pieces(word):
            if expanded and not quoted:
                values = self._split(values)
            for index, value in enumerate(values):
                if index:
                    fields.append([])
                if value or quoted:
                    fields[-1].append(Text(value, quoted))
        return [field for field in fields if field]

    def _split(self, values: tuple[str, ...]) -> tuple[str, ...]:
        separators = self._state.value("IFS") if "IFS" in self._state.variables else " \t\n"
        if UNKNOWN in separators or len(separators) > _MAX_TRIMMED:
            return (UNKNOWN,)
        if separators:
            values = tuple(re.split(f"[{re.escape(separators)}]+", separators[0].join(values)))
        self._budget.spend(len(values))
        return values

    def _globbed(self, field: list[Text]) -> list[str]:
        text = "".join(piece.text for piece in field)
        if not any(not piece.quoted and WILDCARD.search(piece.text) for piece in field):
            return [text]
        if UNKNOWN in text or FOUND in text or len(text) > MAX_PATH or text in ("[", "[["):
            return [text]
        pattern = "".join(WILDCARD.sub(r"[\g<0>]", p.text) if p.quoted else p.text for p in field)
        dotfiles = "dotglob" in self._state.options or "GLOBIGNORE" in self._state.variables
        matches = self._disk.glob(self._state.cwd, pattern, dotfiles=dotfiles)
        folder, slash, name = text.rpartition("/")
        # A glob that is aimed at `.env` counts as naming that file, even if it does not exist yet.
        if name.startswith(".e") and name_matches(".env", name):
            return [*matches, f"{folder}{slash}.env"]
        return matches or [text]

    def _parameter(self, part: Parameter) -> tuple[str, ...]:
        subscript = self.text(part.subscript) if part.subscript else None
        operand = self.text(part.operand) if part.operand else ""
        if part.prefix == "#" or part.name in _NUMBERS:
            return (UNKNOWN if part.operator else _SOME_NUMBER,)
        values = (UNKNOWN,) if part.prefix else self._look_up(part.name, subscript)
        if part.quoted and "*" in (part.name, subscript):
            values = (" ".join(values),)
        if not part.operator:
            return values
        return tuple(self._edited(value, part.operator, operand) for value in values or ("",))

    def _look_up(self, name: str, subscript: str | None) -> tuple[str, ...]:
        if name in ("@", "*"):
            name, subscript = "@", "@"
        elif name.isdecimal() and name != "0" and len(name) < 4:
            name, subscript = "@", str(int(name) - 1)
        values = self._state.variables.get(name, (UNKNOWN,))
        if subscript in ("@", "*"):
            return values
        if subscript is None:
            return values[:1] or ("",)
        # Arithmetic expands to a placeholder, so only a positional argument's index is trusted.
        if name != "@" or any(UNKNOWN in value for value in values[: int(subscript)]):
            return (UNKNOWN,)
        return values[int(subscript) :][:1] or ("",)

    def _edited(self, value: str, operator: str, operand: str) -> str:
        if UNKNOWN in value:
            return UNKNOWN
        if value and operator.lstrip(":") in ("-", "=", "?"):
            return value
        if operator == ":-":
            return operand
        if UNKNOWN in operand or len(value) + len(operand) > _MAX_TRIMMED:
            return UNKNOWN
        if operator in ("#", "##", "%", "%%"):
            self._budget.spend(len(value) // 4 + len(operand))
            return _trimmed(value, operator, operand)
        old, _, new = operand.partition("/")
        if operator in ("/", "//") and old[:1] not in "#%" and not WILDCARD.search(old):
            return value.replace(old, new, 1 if operator == "/" else -1)
        return UNKNOWN


def _trimmed(value: str, operator: str, pattern: str) -> str:
    cuts = range(len(value) + 1)
    for cut in cuts if operator in ("#", "%%") else reversed(cuts):
        head, tail = value[:cut], value[cut:]
        dropped, kept = (head, tail) if operator[0] == "#" else (tail, head)
        if name_matches(dropped, pattern):
            return kept
    return value


def expand_braces(word: Word, budget: Budget) -> list[Word]:
    tokens: Word = []
    for part in word:
        if isinstance(part, Text) and not part.quoted:
            budget.spend(sum(map(part.text.count, "{,}")))
            tokens += [Text(piece, False) for piece in _PUNCTUATION.split(part.text) if piece]
        else:
            tokens.append(part)
    words, pending = [], [tokens]
    while pending:
        tokens = pending.pop()
        if not (group := _first_group(tokens)):
            words.append(tokens)
            continue
        start, end, choices = group
        budget.spend(len(choices) * (1 + len(tokens) // 2))
        pending += [tokens[:start] + choice + tokens[end + 1 :] for choice in reversed(choices)]
    return words


def numbers(first: int, last: int, step: int) -> list[int]:
    """A long range keeps only its start and end, as one number makes much the path of another."""
    direction = 1 if last >= first else -1
    every = range(first, last + direction, direction * (abs(step) or 1))
    return [*every[: _MAX_RANGE - 1], *every[_MAX_RANGE - 1 :][-1:]]


def _first_group(tokens: Word) -> tuple[int, int, list[Word]] | None:
    """Returns the positions of the first pair of braces that expands, and its choices."""
    open_groups: list[list[int]] = []
    for index, token in enumerate(tokens):
        if token == _OPEN:
            open_groups.append([index])
        elif open_groups and token == _COMMA:
            open_groups[-1].append(index)
        elif open_groups and token == _CLOSE:
            start, *commas = open_groups.pop()
            if commas:
                bounds = pairwise([start, *commas, index])
                return start, index, [tokens[a + 1 : b] for a, b in bounds]
            inside = tokens[index - 1]
            bare = inside.text if isinstance(inside, Text) and not inside.quoted else ""
            if index == start + 2 and (members := _range(bare)):
                return start, index, [[Text(member, False)] for member in members]
    return None


def _range(text: str) -> list[str]:
    if not (found := _RANGE.fullmatch(text)):
        return []
    if found[4]:
        return [chr(code) for code in numbers(ord(found[4]), ord(found[5]), 1)]
    width = len(found[1]) if found[1].startswith("0") else 0
    return [f"{n:0{width}}" for n in numbers(int(found[1]), int(found[2]), int(found[3] or 1))]
