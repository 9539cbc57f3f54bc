"""The `report` command."""

from enum import StrEnum
from typing import Annotated

import typer

from orchestrator.cli.common import AsJson, open_app
from orchestrator.cli.output import print_json
from orchestrator.cli.tables import print_document
from orchestrator.domain.period import parse_period
from orchestrator.domain.report import Overview
from orchestrator.reports.contents import overview_document, ticket_document
from orchestrator.reports.markdown import as_markdown
from orchestrator.reports.spreadsheet import overview_csv, ticket_csv

_TICKETS_PER_STATE = 100
_ALL = 2**31 - 1


class Format(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"
    CSV = "csv"
    HTML = "html"


def report(
    context: typer.Context,
    ticket_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="One ticket's id. Omit it for an overview.")
    ] = None,
    since: Annotated[str, typer.Option(help="How far back, such as 90m, 24h or 7d.")] = "24h",
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.TEXT,
    as_json: AsJson = False,
) -> None:
    """What is ready, what needs you, what failed and why, and what it cost."""
    parse_period(since)  # a wrong period is refused even with an ID, which does not use it
    app, form = open_app(context), Format.JSON if as_json else form
    limit = _ALL if form in (Format.JSON, Format.CSV) else _TICKETS_PER_STATE
    data = app.overview(since, limit) if ticket_id is None else app.report(ticket_id)
    document = overview_document(data) if isinstance(data, Overview) else ticket_document(data)
    match form:
        case Format.TEXT:
            print_document(document)
        case Format.MD:
            print(as_markdown(document))
        case Format.JSON:
            print_json(data)
        case Format.CSV:
            print(overview_csv(data) if isinstance(data, Overview) else ticket_csv(data), end="")
        case Format.HTML:
            from orchestrator.reports.html import as_html

            print(as_html(document))
