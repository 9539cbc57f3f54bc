"""Colours source code by its syntax."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import PurePosixPath

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_for_filename
from pygments.token import Comment, Keyword, Name, Number, String, _TokenType, is_token_subtype

Span = tuple[str, str]
"""A CSS class, which may be empty, and its text."""

_CLASSES = (
    (Comment, "comment"),
    (Keyword, "keyword"),
    (String, "string"),
    (Number, "constant"),
    (Name.Constant, "constant"),
    (Name.Builtin, "constant"),
    (Name.Function, "name"),
    (Name.Class, "name"),
    (Name.Decorator, "name"),
    (Name.Tag, "name"),
)
# Some lexers take quadratic time on a long line.
_MAX_LINE_LENGTH = 500


def highlighted(path: str, lines: Sequence[str]) -> list[list[Span]]:
    """Lexes the lines together, since a string or a comment can span several of them."""
    lexer, source = _lexer(PurePosixPath(path).name), "".join(f"{line}\n" for line in lines)
    is_readable = lexer and all(len(line) <= _MAX_LINE_LENGTH for line in lines)
    tokens = list(lexer.get_tokens_unprocessed(source)) if lexer and is_readable else []
    if "".join(text for _, _, text in tokens) != source:  # a diff must show each character
        return [[("", line)] for line in lines]
    coloured: list[list[Span]] = [[]]
    for _, kind, text in tokens:
        first, *others = ((_class_of(kind), part) for part in text.split("\n"))
        coloured[-1].append(first)
        coloured += ([span] for span in others)
    return [[span for span in line if span[1]] for line in coloured[:-1]]


@lru_cache(1000)
def _lexer(name: str) -> Lexer | None:
    found = find_lexer_class_for_filename(name)
    return found() if found else None


@lru_cache
def _class_of(kind: _TokenType) -> str:
    return next((name for parent, name in _CLASSES if is_token_subtype(kind, parent)), "")
