"""Writes reports as Markdown, escaping untrusted text so that it cannot act as markup."""

import re
from collections.abc import Iterable, Sequence

from orchestrator.domain.text import fenced, printable
from orchestrator.reports.document import (
    Block,
    Code,
    Document,
    Entry,
    Facts,
    Heading,
    Link,
    Paragraph,
    Table,
)

# An underscore within a word is plain, and escaping it would make names hard to search for.
_SYNTAX = re.compile(r"[\\`*\[\]<>|&~#]|(?<![^\W_])_|_(?![^\W_])|(?<=:)/(?=/)|(?<=www)\.")


def escape(text: str) -> str:
    """Returns `text` on one line, escaped so that it forms no markup, link or @mention."""
    escaped = _SYNTAX.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return escaped.replace("@", "@\u2060")


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headers, ["---"] * len(headers), *([escape(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def as_markdown(document: Document) -> str:
    return "\n\n".join([f"# {escape(document.title)}", *map(_block, document.blocks)])


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"## {escape(text)}"
        case Paragraph(text):
            return _paragraph(text)
        case Facts(pairs):
            return "\n".join(f"- **{name}:** {_inline(value)}" for name, value in pairs.items())
        case Entry(title, details, lines):
            return "\n\n".join([f"### {escape(title)}", *map(_paragraph, [details, *lines])])
        case Table(headers, rows):
            return table(headers, rows)
        case Code(text):
            return fenced(printable(text))


def _paragraph(text: str | Link) -> str:
    # A leading `1.`, `1)`, `-`, `+` or `=` is escaped: it could open a list or underline a heading.
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=]))", r"\1\\", _inline(text))


def _inline(text: str | Link) -> str:
    if isinstance(text, Link) and text.is_safe:
        return f"<{text.url}> ({escape(text.note)})"
    return escape(str(text))
