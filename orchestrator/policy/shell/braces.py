"""Brace expansion: `a{b,c}` and `{1..3}`."""

import re
from itertools import pairwise

from orchestrator.shell.limits import Budget
from orchestrator.shell.syntax import Text, Word

_PUNCTUATION = re.compile(r"([{,}])")
_RANGE = re.compile(r"(-?\d{1,18})\.\.(-?\d{1,18})(?:\.\.-?(\d{1,18}))?|([A-Za-z])\.\.([A-Za-z])")
_MAX_RANGE = 200
_OPEN, _COMMA, _CLOSE = (Text(character, False) for character in "{,}")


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
    """Returns the numbers from `first` to `last`. A long range keeps only its start and end.

    Skipping the rest is acceptable because one number makes much the same path as another.
    """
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
            if index == start + 2 and isinstance(inside, Text) and not inside.quoted:
                members = _range(inside.text)
                if members:
                    return start, index, [[Text(member, False)] for member in members]
    return None


def _range(text: str) -> list[str]:
    if not (found := _RANGE.fullmatch(text)):
        return []
    if found[4]:
        return [chr(code) for code in numbers(ord(found[4]), ord(found[5]), 1)]
    width = len(found[1]) if found[1].startswith("0") else 0
    return [f"{n:0{width}}" for n in numbers(int(found[1]), int(found[2]), int(found[3] or 1))]
