"""Lays tickets out for a terminal."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from orchestrator.cli.output import console, print_line, text
from orchestrator.domain.text import one_line
from orchestrator.domain.views import TicketRow, TicketView
from orchestrator.reports.timeline import STATE_TONES

_OUTPUT_LINES = 15


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> None:
    table = Table(box=None, pad_edge=False, header_style="bold", show_header=any(headers))
    for header in headers:
        table.add_column(header, overflow="fold")
    for row in rows:
        table.add_row(*(text(cell) if isinstance(cell, str) else cell for cell in row))
    for line in console().render_lines(table, pad=False):
        shown = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        shown.rstrip()
        console().print(shown, soft_wrap=True)


def print_tickets(tickets: Sequence[TicketRow]) -> None:
    print_table(
        ["ID", "STATE", "COST", "TITLE"],
        [(t.id, _state(t), f"${t.cost_usd:.2f}", one_line(t.title, 80)) for t in tickets],
    )


def print_ticket(ticket: TicketView) -> None:
    failure = ticket.failure
    facts: dict[str, str | Text | None] = {
        "state": _state(ticket),
        "reason": ticket.reason,
        "failure": f"{failure.category}: {failure.evidence}" if failure else None,
        "repository": ticket.repo,
        "branch": ticket.branch and f"{ticket.branch} at {(ticket.commit or '')[:12]}",
        "depends on": ", ".join(ticket.depends_on),
        "acceptance": "\n".join(ticket.acceptance) or "none; only the reviewer judges it",
        "cost": f"${ticket.cost_usd:.2f} of at most ${ticket.max_ticket_usd:.2f} (estimated)",
        "summary": ticket.summary,
    }
    print_line(f"{ticket.id}: {ticket.title}\n")
    print_table(["", ""], [(text(name, "quiet"), fact) for name, fact in facts.items() if fact])
    if ticket.runs:
        print_line("")
        print_table(
            ["RUN", "SESSION", "STOPPED BY", "TURNS", "COST"],
            [
                (
                    run.role,
                    (run.session_id or "")[:8] + (" resumed" if run.resumed else ""),
                    run.stopped_by or "running",
                    str(run.turns),
                    f"${run.cost_usd:.2f}",
                )
                for run in ticket.runs
            ],
        )
    for result in ticket.checks:
        print_line(f"\n`{result.command}` {result.ending}", "good" if result.passed else "bad")
        if not result.passed:
            print_line("\n".join(result.output.splitlines()[-_OUTPUT_LINES:]), "quiet")
    if verdict := ticket.verdict:
        word = "approved" if verdict.approve else "rejected it"
        print_line(f"\nThe reviewer {word}.", "good" if verdict.approve else "bad")
        for finding in verdict.findings:
            print_line(f"  {finding.file}:{finding.line} ({finding.severity}) {finding.note}")


def _state(ticket: TicketRow) -> Text:
    return text(ticket.state, STATE_TONES[ticket.state])
