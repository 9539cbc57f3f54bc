"""Commands that export traces and classify them."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from orchestrator.cli.common import AsJson, TicketId, open_app
from orchestrator.cli.output import print_json
from orchestrator.cli.tables import print_table
from orchestrator.domain.errors import InputError, NotFoundError
from orchestrator.reports.classified import classified_markdown
from orchestrator.taxonomy.recorded import as_json_line


class ClassifyFormat(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"


def trace(
    context: typer.Context,
    ticket_id: TicketId,
    run: Annotated[
        int | None, typer.Option(help="The session of this run, by its id in `show --json`.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one array, not lines.")] = False,
) -> None:
    """Print the trace of a ticket's latest session, as JSON Lines."""
    lines = open_app(context).trace(ticket_id, run).lines
    if not lines:
        what = "no run yet" if run is None else f"no run {run}"
        raise NotFoundError(f"{ticket_id} has {what}. `show --json` lists its runs.")
    written = map(as_json_line, lines)
    print("[" + ",\n".join(written) + "]" if as_json else "\n".join(written))


def classify(
    paths: Annotated[
        list[Path], typer.Argument(help="Traces, Claude Code transcripts, or folders of them.")
    ],
    form: Annotated[
        ClassifyFormat, typer.Option("--format", help="With md, also how to prevent each failure.")
    ] = ClassifyFormat.TEXT,
    as_json: AsJson = False,
) -> None:
    """Say why runs went wrong, with no model call."""
    from orchestrator.taxonomy.classify import classify as classify_lines
    from orchestrator.taxonomy.reading import NoConversationError, find_traces, read_trace

    results, problems = [], []
    for path in find_traces(paths):
        try:
            results.append((str(path), classify_lines(read_trace(path))))
        except NoConversationError as error:
            if path in paths:
                problems.append(str(error))
            else:
                print(f"Passed over {path}, which holds no conversation.", file=sys.stderr)
        except InputError as error:
            problems.append(str(error))
    if as_json or form is ClassifyFormat.JSON:
        print_json(
            [
                {"trace": name, "category": r.category, "lines": r.lines, "evidence": r.evidence}
                for name, r in results
            ]
        )
    elif results and form is ClassifyFormat.MD:
        print(classified_markdown(results))
    elif results:
        rows = [(name, result.category, result.evidence) for name, result in results]
        print_table(["TRACE", "CATEGORY", "EVIDENCE"], rows)
    if problems:
        raise InputError("\n".join(problems))
