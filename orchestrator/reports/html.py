"""A report as one HTML file that loads nothing and runs nothing."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from orchestrator.domain.text import printable
from orchestrator.reports.document import Document

_CODE_SPAN = re.compile(r"`([^`\n]+)`")


def with_code(message: str) -> Markup:
    """Escapes a message for HTML, and turns commands in backticks into `<code>` elements."""
    return Markup(_CODE_SPAN.sub(r"<code>\1</code>", str(escape(printable(message)))))


def as_html(document: Document) -> str:
    environment = Environment(
        loader=PackageLoader("orchestrator.reports", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
    )
    environment.filters["with_code"] = with_code
    blocks = [(type(block).__name__, block) for block in document.blocks]
    page = environment.get_template("report.html.j2").render(title=document.title, blocks=blocks)
    # ASCII reads the same whatever encoding a shell's redirect saves it in.
    return page.encode("ascii", "xmlcharrefreplace").decode()
