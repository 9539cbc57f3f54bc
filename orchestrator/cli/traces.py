"""Commands that print and classify traces."""

import sys
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option

from orchestrator.cli import tables
from orchestrator.cli.common import AsJson, TicketId, open_app
from orchestrator.cli.output import print_json, say
from orchestrator.domain.errors import InputError, NotFoundError, OrchestratorError
from orchestrator.domain.money import usd
from orchestrator.domain.trace import Classification
from orchestrator.reports.markdown import classified_markdown
from orchestrator.settings import load_settings
from orchestrator.taxonomy.recorded import as_json_line

if TYPE_CHECKING:
    from orchestrator.app.trace_judge import TraceJudge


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
    context: Context,
    paths: Annotated[
        list[Path], Argument(help="Traces, Claude Code transcripts, or folders of them.")
    ],
    model: Annotated[
        str | None,
        Option(help="Have this model judge each trace, for up to reviewer_max_usd each."),
    ] = None,
    form: Annotated[
        ClassifyFormat, Option("--format", help="With md, also how to prevent each failure.")
    ] = ClassifyFormat.TEXT,
    as_json: AsJson = False,
) -> None:
    """Say why runs went wrong: by rules, which cost nothing, or by a model's judgement."""
    from orchestrator.taxonomy.classify import classify as classify_lines
    from orchestrator.taxonomy.reading import NoConversationError, find_traces, read_trace

    files = list(find_traces(paths))  # A wrong folder is refused before anything is spent.
    judge = None if model is None else _start_judge(context, model, len(files))
    results: list[_Result] = []
    problems = []
    try:
        for position, path in enumerate(files):
            try:
                name, lines = str(path), read_trace(path)
                if judge:
                    before, found = judge.spent_usd, judge.judge(name, lines)
                    results.append(_Result(name, found, round(judge.spent_usd - before, 6)))
                else:
                    results.append(_Result(name, classify_lines(lines)))
            except NoConversationError as error:
                if path in paths:
                    problems.append(str(error))
                else:
                    print(f"Passed over {path}, which holds no conversation.", file=sys.stderr)
            except InputError as error:
                problems.append(str(error))
            except OrchestratorError as error:
                left = f"{len(files) - position} of {len(files)}"
                problems += [str(error), f"Stopped at {path}, with {left} not judged."]
                break
    finally:
        # Verdicts that were paid for are printed after Ctrl-C too.
        _print_results(results, ClassifyFormat.JSON if as_json else form)
        if judge:
            say(f"Spent {usd(judge.spent_usd)} on {model}, which max_daily_usd does not count.")
    if problems:
        raise InputError("\n".join(problems))


def _start_judge(context: Context, model: str, count: int) -> "TraceJudge":
    if not model.strip():
        raise InputError("--model is empty. Name a model, or leave it out to use the rules.")
    settings = load_settings(config=context.obj)
    from orchestrator.app.trace_judge import TraceJudge  # This imports the SDK, which is slow.

    judge, cap = TraceJudge(settings, model), usd(settings.reviewer_max_usd)
    say(f"Judging {count} trace{'s' * (count != 1)} with {model}, capped at {cap} each.", "quiet")
    return judge


@dataclass(frozen=True)
class _Result:
    trace: str
    found: Classification
    cost_usd: float | None = None
    """What the model's verdict cost, or None if the rules gave the category."""

    def as_json(self) -> dict[str, object]:
        fields = {name: getattr(self.found, name) for name in ("category", "lines", "evidence")}
        cost = {} if self.cost_usd is None else {"cost_usd": self.cost_usd}
        return {"trace": self.trace} | fields | cost

    def in_words(self) -> Classification:
        """Adds the cited lines to a model's evidence. The rules' evidence always names them."""
        if self.cost_usd is None or not self.found.lines:
            return self.found
        cited = ", ".join(f"line {n}" for n in self.found.lines)
        return replace(self.found, evidence=f"{self.found.evidence} ({cited})")


def _print_results(results: list[_Result], form: ClassifyFormat) -> None:
    worded = [(result.trace, result.in_words()) for result in results]
    if form is ClassifyFormat.JSON:
        print_json([result.as_json() for result in results])
    elif results and form is ClassifyFormat.MD:
        print(classified_markdown(worded))
    elif results:
        rows = [(name, found.category, found.evidence) for name, found in worded]
        tables.print_table(["TRACE", "CATEGORY", "EVIDENCE"], rows)
