"""A report as one HTML file that loads nothing and runs nothing."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from orchestrator.domain.text import printable
from orchestrator.reports.document import Document


def as_html(document: Document) -> str:
    environment = Environment(
        loader=PackageLoader("orchestrator.reports", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(str(value)),
    )
    blocks = [(type(block).__name__, block) for block in document.blocks]
    page = environment.get_template("report.html.j2").render(title=document.title, blocks=blocks)
    # ASCII reads the same whatever encoding a shell's redirect saves it in.
    return page.encode("ascii", "xmlcharrefreplace").decode()
