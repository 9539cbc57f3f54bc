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


def load_templates(package: str) -> Environment:
    """Loads a package's templates. Values are escaped, so untrusted text cannot become markup."""
    templates = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        # HTML escaping lets terminal escapes and overrides of text direction pass.
        finalize=lambda value: value if isinstance(value, Markup) else printable(str(value)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters["with_code"] = with_code
    return templates


def as_html(document: Document) -> str:
    template = load_templates("orchestrator.reports").get_template("report.html.j2")
    blocks = [(type(block).__name__, block) for block in document.blocks]
    page = template.render(title=document.title, blocks=blocks)
    # ASCII reads the same whatever encoding a shell's redirect saves it in.
    return page.encode("ascii", "xmlcharrefreplace").decode()
