"""Writes reports as Markdown, escaping untrusted text so that it cannot act as markup."""

import re
from collections.abc import Iterable, Sequence

from orchestrator.domain.failure import FIXES
from orchestrator.domain.text import fenced, printable
from orchestrator.domain.trace import Classification
from orchestrator.reports import document as doc

# An underscore within a word is plain, and escaping it would make names hard to search for.
_SYNTAX = re.compile(r"[\\`*\[\]<>|&~#]|(?<![^\W_])_|_(?![^\W_])|(?<=:)/(?=/)|(?<=www)\.")


def escape(text: str) -> str:
    """Returns `text` on one line, escaped so that it forms no markup, link or @mention."""
    escaped = _SYNTAX.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return escaped.replace("@", "@\u2060")


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headers, ["---"] * len(headers), *([escape(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def as_markdown(document: doc.Document) -> str:
    return "\n\n".join([f"# {escape(document.title)}", *map(_block, document.blocks)])


def _block(block: doc.Block) -> str:
    match block:
        case doc.Heading(text):
            return f"## {escape(text)}"
        case doc.Paragraph(text):
            return _paragraph(text)
        case doc.Facts(pairs):
            return "\n".join(f"- **{name}:** {_inline(value)}" for name, value in pairs.items())
        case doc.Remark(label, text):
            return f"- **{escape(label)}:** {escape(text)}"
        case doc.Entry(title, details, lines, remarks):
            said = [*map(_paragraph, [details, *lines]), *map(_block, remarks)]
            return "\n\n".join([f"### {escape(title)}", *said])
        case doc.Table(headers, rows):
            return table(headers, rows)
        case doc.Code(text):
            return fenced(printable(text))


def _paragraph(text: str | doc.Link) -> str:
    # A leading `1.`, `1)`, `-`, `+` or `=` is escaped: it could open a list or underline a heading.
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=]))", r"\1\\", _inline(text))


def _inline(text: str | doc.Link) -> str:
    if isinstance(text, doc.Link) and text.is_safe:
        return f"<{text.url}> ({escape(text.note)})"
    return escape(str(text))


def classified_markdown(results: Sequence[tuple[str, Classification]]) -> str:
    rows = [(trace, result.category, result.evidence) for trace, result in results]
    found = {result.category for _, result in results}
    fixes = [f"**{category}.** {fix}" for category, fix in FIXES.items() if category in found]
    parts = [table(["trace", "category", "evidence"], rows), "## Fixes"]
    return "\n\n".join([*parts, *(fixes or ["No failure category was found."])])
