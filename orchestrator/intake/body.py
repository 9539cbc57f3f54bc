"""Extracts the lines of prose and the acceptance commands from a ticket's Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

from orchestrator.domain.decoding import without_paste_debris
from orchestrator.intake.header import Line
from orchestrator.intake.spans import is_command

_ACCEPTANCE = re.compile(
    r"[\W\d_]*acceptance([\s_-]+(criteria|criterion|tests?|checks?|commands?))?"
    r"(\s*\([^()]*\))?[\W_]*",
    re.I,
)
_LINE_BREAKS = ("softbreak", "hardbreak")
_SHELL = re.compile(r"((ba|z|da)?sh|shell[\w-]*|console|terminal|sh-session)\b|$", re.I)
_PLAIN = ("text", "txt", "plain", "plaintext")
_EXAMPLE = re.compile(r'\s*(\{\s*"|\[\s*[{"]|>>> |(Given|Scenario|Feature|GET|POST|PUT|DELETE)\b)')
_ACCEPTANCE_LABEL = re.compile(r"\Aacceptance( criteria)?\s*$", re.I)
_NEAR = 12
"""How many tokens on each side of a code span can belong to its sentence."""
_SENTENCE_END = re.compile(r"[.:;!?](?:\s+|$)|\n")


@dataclass(frozen=True)
class _Piece:
    """A part of the Markdown that starts a section or holds code."""

    kind: Literal["heading", "label", "fence", "span", "indented"]
    text: str
    depth: int = 0
    """A heading's level, or how deep in lists a label is."""
    is_command: bool = False

    def includes(self, later: "_Piece") -> bool:
        if later.kind == self.kind:
            return later.depth > self.depth
        return later.kind != "heading"


class Body:
    def __init__(self, text: str) -> None:
        text = without_paste_debris(text)
        tokens = MarkdownIt("commonmark").parse(text)
        self.lines: list[Line] = []
        """The headings and lines of prose, less the heading of an Acceptance section."""
        first_words = ""
        for opening, inline in pairwise(tokens):
            words = _plain(inline.children or []).strip()
            first_words = first_words or words
            if opening.type != "heading_open":
                self.lines += [Line(line.strip()) for line in words.split("\n") if line.strip()]
            elif words and not _says_acceptance(words):
                self.lines.append(Line(words, int(opening.tag[1])))
        self._first_line = (first_words or text.strip()).partition("\n")[0]
        self._sections = _acceptance_sections(tokens)
        self._commands = [piece for each in self._sections for piece in each if piece.is_command]

    def first_heading(self) -> str:
        """The first heading, whatever it says, else the first line."""
        return next((line.text for line in self.lines if line.level), self._first_line)

    def acceptance_block(self) -> str | None:
        """The first block of shell in the Acceptance section."""
        return next((piece.text for piece in self._commands if piece.kind != "span"), None)

    def acceptance_spans(self) -> list[str]:
        """The commands written as inline code in the Acceptance section's prose and lists."""
        return [piece.text for piece in self._commands if piece.kind == "span"]

    def first_code(self) -> str:
        """The Acceptance section's first code, whether or not it is a command."""
        for section in self._sections:
            for kind in ("fence", "span", "indented"):
                for piece in section:
                    if piece.kind == kind:
                        return piece.text
        return ""


def _acceptance_sections(tokens: Sequence[Token]) -> list[list[_Piece]]:
    """The pieces of each Acceptance section, less the blank ones."""
    sections: list[list[_Piece]] = []
    opener = None
    for piece in _pieces(tokens):
        if opener and opener.includes(piece):
            if piece.text.strip():
                sections[-1].append(piece)
        elif piece.kind in ("heading", "label") and _says_acceptance(piece.text):
            opener = piece
            sections.append([])
        else:
            opener = None
    return sections


def _pieces(tokens: Sequence[Token]) -> Iterator[_Piece]:
    for n, token in enumerate(tokens):
        code, language = token.content, token.info.strip()
        if token.type == "fence":
            # With no language, a fence may hold an example, such as JSON or a scenario.
            is_shell = _SHELL.match(language) and not _EXAMPLE.match(code)
            is_shell = is_shell or (language in _PLAIN and _starts_with_command(code))
            yield _Piece("fence", code, is_command=bool(is_shell))
        elif token.type == "code_block":
            yield _Piece("indented", code, is_command=_starts_with_command(code))
        elif token.type == "inline":
            yield from _inline_pieces(tokens[n - 1], token)


def _inline_pieces(opening: Token, inline: Token) -> Iterator[_Piece]:
    children = [child for child in inline.children or [] if child.type != "text" or child.content]
    is_heading = opening.type == "heading_open"
    if is_heading:
        words = _plain([child for child in children if child.type != "code_inline"])
        yield _Piece("heading", words, depth=int(opening.tag[1]))
    for n, child in enumerate(children):
        if child.type == "code_inline":
            before = _SENTENCE_END.split(_prose(children[max(0, n - _NEAR) : n]))[-1]
            after = _SENTENCE_END.split(_prose(children[n + 1 : n + _NEAR]))[0]
            yield _Piece("span", child.content, is_command=is_command(child.content, before, after))
        elif not is_heading:
            starts_line = n == 0 or children[n - 1].type in _LINE_BREAKS
            if label := _label(children[n : n + 4], starts_line=starts_line):
                yield _Piece("label", label, depth=opening.level)


def _label(tokens: Sequence[Token], *, starts_line: bool) -> str | None:
    """The label that these tokens begin with, such as `**Notes.**`. Mere emphasis is not one."""
    if tokens[0].type == "text":
        words, colon, _ = tokens[0].content.partition(":")
        return words if starts_line and colon and _says_acceptance(words) else None
    if [token.type for token in tokens[:3]] != ["strong_open", "text", "strong_close"]:
        return None
    words = tokens[1].content.strip()
    ends_line = len(tokens) == 3 or tokens[3].type in _LINE_BREAKS
    punctuated = words.endswith((".", ":")) or _plain(tokens[3:]).startswith((".", ":"))
    if _says_acceptance(words):
        return words if starts_line or punctuated else None
    return words if starts_line and (punctuated or ends_line) else None


def _starts_with_command(block: str) -> bool:
    return is_command(block.strip().partition("\n")[0], "", "")


def _prose(tokens: Sequence[Token]) -> str:
    """The words around a span, less its label and other spans."""
    words = _plain([token for token in tokens if token.type != "code_inline"])
    return _ACCEPTANCE_LABEL.sub("", words)


def _says_acceptance(words: str) -> bool:
    return len(words) < 100 and _ACCEPTANCE.fullmatch(words) is not None


def _plain(tokens: Sequence[Token]) -> str:
    return "".join(
        "\n" if token.type in _LINE_BREAKS else token.content
        for token in tokens
        if token.type != "html_inline" or not token.content.startswith("<!--")
    )
