"""Commands that print and classify traces."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from orchestrator.cli import tables
from orchestrator.cli.common import AsJson, TicketId, open_app
from orchestrator.cli.output import print_json
from orchestrator.domain.errors import InputError, NotFoundError
from orchestrator.reports.markdown import classified_markdown
from orchestrator.taxonomy.recorded import as_json_line


class ClassifyFormat(StrEnum):
    TEXT = "text"
    MD = "md"
    JSON = "json"


def trace(
    context: Context,
    ticket_id: TicketId,
    run: Annotated[
        int | None, Option(help="The session of this run, by its id in `show --json`.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one array, not lines.")] = False,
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
        list[Path], Argument(help="Traces, Claude Code transcripts, or folders of them.")
    ],
    form: Annotated[
        ClassifyFormat, Option("--format", help="With md, also how to prevent each failure.")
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
        fields = ("category", "lines", "evidence")
        print_json([{"trace": name} | {f: getattr(r, f) for f in fields} for name, r in results])
    elif results and form is ClassifyFormat.MD:
        print(classified_markdown(results))
    elif results:
        rows = [(name, result.category, result.evidence) for name, result in results]
        tables.print_table(["TRACE", "CATEGORY", "EVIDENCE"], rows)
    if problems:
        raise InputError("\n".join(problems))
