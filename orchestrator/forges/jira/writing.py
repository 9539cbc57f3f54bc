"""Converts our comments' Markdown (paragraphs, bold text, code and links) to Jira's formats."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple, TypeVar

from markdown_it import MarkdownIt
from markdown_it.token import Token

from orchestrator.domain.text import clip

MAX_COMMENT = 32_767
_Body = TypeVar("_Body")
# With text_join off, an escaped character stays a separate token, so an escaped URL is no link.
_MARKDOWN = MarkdownIt("zero").enable(["fence", "emphasis", "backticks", "escape"])
_MARKDOWN.disable("text_join")
_ADDRESS = re.compile(r"(https?://[\w.:/%~+=?&#@-]*[\w/])")
_WIKI_SYNTAX = re.compile(r"[{}\[\]|!#^~]|\?(?=\?)|(?<![^\W_])[*_+-]|[*_+-](?![^\W_])")
# These stay active inside a {noformat} block: another {noformat}, which ends the block, and
# mentions, which Jira looks for in the whole comment.
_LIVE_IN_A_BLOCK = re.compile(r"\{(?=noformat)|\[(?=[~@])", re.IGNORECASE)


class _Span(NamedTuple):
    text: str
    style: Literal["strong", "code", "link"] | None = None


_Block = str | list[_Span]
"""The text of a fence, or a paragraph."""


def as_document(markdown: str) -> dict[str, Any]:
    """Converts Markdown to the Atlassian Document Format, in which text needs no escaping."""

    def text(span: _Span) -> dict[str, Any]:
        attrs = {"attrs": {"href": span.text}} if span.style == "link" else {}
        marks = {"marks": [{"type": span.style, **attrs}]} if span.style else {}
        return {"type": "text", "text": span.text, **marks}

    def node(block: _Block) -> dict[str, Any]:
        kind = "codeBlock" if isinstance(block, str) else "paragraph"
        spans = [_Span(block)] if isinstance(block, str) else block
        return {"type": kind, "content": [text(span) for span in spans if span.text]}

    document = {"type": "doc", "version": 1}
    return _fitted(markdown, lambda blocks: document | {"content": [*map(node, blocks)]})


def as_wiki(markdown: str) -> str:
    def text(span: _Span) -> str:
        if span.style == "link":
            return f"[{span.text}]"
        # Two backslashes would be a line break.
        plain = "&#92;".join(_WIKI_SYNTAX.sub(r"\\\g<0>", part) for part in span.text.split("\\"))
        return {"strong": f"*{plain}*", "code": "{{" + plain + "}}", None: plain}[span.style]

    def paragraph(block: _Block) -> str:
        if isinstance(block, str):
            return "{noformat}\n" + _LIVE_IN_A_BLOCK.sub("\\g<0>\u2060", block) + "\n{noformat}"
        return "".join(text(span) for span in block if span.text)

    return _fitted(markdown, lambda blocks: "\n\n".join(map(paragraph, blocks)))


def _fitted(markdown: str, write: Callable[[list[_Block]], _Body]) -> _Body:
    """Shortens a comment's code blocks, which alone can be long, until it fits Jira's limit."""
    blocks: list[_Block] = []
    for token in _MARKDOWN.parse(markdown):
        if token.type == "fence":
            blocks.append(token.content.removesuffix("\n"))
        elif token.type == "inline":
            blocks.append(list(_spans(token.children or [])))
    limit = MAX_COMMENT
    while True:
        body = write([clip(block, limit) if isinstance(block, str) else block for block in blocks])
        # The size is measured in the strictest way: as JSON, in UTF-16 code units as Java counts.
        size = len(json.dumps(body, ensure_ascii=False).encode("utf-16-le", "replace")) // 2
        if size <= MAX_COMMENT or limit < 100:
            return body
        limit = limit * 19 // 20


def _spans(tokens: list[Token]) -> Iterator[_Span]:
    is_strong = False
    for token in tokens:
        if token.tag == "strong":
            is_strong = token.nesting > 0
        elif token.type == "code_inline":
            yield _Span(token.content, "code")
        elif is_strong:
            yield _Span(token.content, "strong")
        else:
            for index, piece in enumerate(_ADDRESS.split(token.content)):
                yield _Span(piece, "link" if index % 2 else None)
