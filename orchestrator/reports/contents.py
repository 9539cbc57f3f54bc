"""What the reports say, whatever their format."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence

from orchestrator.domain.delivery import UNDECIDED, Delivery
from orchestrator.domain.money import usd
from orchestrator.domain.plan import Plan
from orchestrator.domain.prices import PriceSource
from orchestrator.domain.report import Overview, TicketReport
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import Kind, State
from orchestrator.domain.views import TicketRow
from orchestrator.reports.document import Block, Code, Document, Facts, Heading, Paragraph, Table
from orchestrator.reports.timeline import STATE_TONES

_OUTPUT_LINES = 20
_SEE_TRACE = "(`trace` prints the run's lines.)"
_SECTIONS: dict[str, str] = {
    State.NEEDS_HUMAN: "Needs you",
    Delivery.READY: "Ready to merge",
    Delivery.CONFLICTING: "Conflicting",
    Delivery.LANDING: "Landing",
    State.SUCCEEDED: "Done, with no change",
    State.FAILED: "Failed",
    State.RUNNING: "Running",
    State.QUEUED: "Queued",
    Delivery.MERGED: "Merged",
    Delivery.DISMISSED: "Dismissed",
}


def ticket_document(ticket: TicketReport) -> Document:
    return Document(f"{ticket.id}: {ticket.title}", list(_ticket_blocks(ticket)))


def overview_document(overview: Overview) -> Document:
    since, until = (f"{moment:%Y-%m-%d %H:%M}" for moment in (overview.since, overview.until))
    return Document(f"Tickets from {since} to {until} UTC", list(_overview_blocks(overview)))


def headline(overview: Overview) -> str:
    counts = ", ".join(f"{count} {state}" for state, count in overview.counts.items() if count)
    return f"{counts or 'No tickets'}. Estimated cost: {usd(overview.cost_usd)}."


def _ticket_blocks(ticket: TicketReport) -> Iterator[Block]:
    failure, pull = ticket.failure, ticket.pull_request
    is_change = ticket.kind is Kind.CHANGE
    acceptance = "\n".join(ticket.acceptance) or "none, so only the reviewer judges it"
    yield Paragraph(f"{ticket.state}: {ticket.reason}", STATE_TONES[ticket.state])
    yield _facts(
        {
            "Cause": failure and f"{failure.category}: {failure.evidence} {_SEE_TRACE}",
            "Repository": f"{ticket.repo}, from {ticket.base or 'HEAD'}",
            "Branch": ticket.branch and f"{ticket.branch} at {(ticket.commit or '')[:12]}",
            "Delivery": ticket.delivery,
            "Pull request": pull and f"{pull.url} ({pull.state})",
            "Depends on": ", ".join(ticket.depends_on),
            "Kind": not is_change and ticket.kind,
            "Acceptance": is_change and acceptance,
            "Cost": f"{usd(ticket.cost_usd)} of at most {usd(ticket.max_ticket_usd)} (estimated)",
            "Summary": ticket.summary,
        }
    )
    yield from _answer(ticket, "")
    runs = [
        (
            run.role,
            (run.session_id or "")[:8] + (" resumed" if run.resumed else ""),
            run.stopped_by or "running",
            str(run.turns),
            usd(run.cost_usd),
        )
        for run in ticket.runs
    ]
    yield from _table("Runs", ["Role", "Session", "Stopped by", "Turns", "Cost"], runs)
    denials = [
        (d.rule, one_line(d.reason.removeprefix(f"{d.rule}: "), 300)) for d in ticket.denials
    ]
    yield from _table("Denials", ["Rule", "Reason"], denials)
    if ticket.checks:
        yield Heading("Check")
    for result in ticket.checks:
        yield Paragraph(f"{result.command} {result.ending}", "good" if result.passed else "bad")
        if result.output.strip():
            yield Code("\n".join(result.output.splitlines()[-_OUTPUT_LINES:]))
    if ticket.fails_without_change:
        yield Paragraph("Without the change, the check fails.")
    elif ticket.fails_without_change is False:
        yield Paragraph(
            "The check also passes without the change, so it proves nothing about it.", "warning"
        )
    if verdict := ticket.verdict:
        yield Heading("Verdict")
        yield Paragraph("Approved", "good") if verdict.approve else Paragraph("Rejected", "bad")
        if findings := [(f"{f.file}:{f.line}", f.severity, f.note) for f in verdict.findings]:
            yield Table(["Where", "Severity", "Finding"], findings)
    if ticket.cut_from_review:
        cut = one_line(", ".join(ticket.cut_from_review), 2000)
        yield Paragraph(
            f"Cut short in the reviewer's diff, and left for it to read: {cut}", "warning"
        )
    if ticket.diff_stat:
        yield Heading("Change")
        yield Code(ticket.diff_stat)
    effects = [(e.status, e.key, one_line(json.dumps(e.result), 60)) for e in ticket.effects]
    yield from _table("Side effects", ["Status", "Key", "Result"], effects)


def _overview_blocks(overview: Overview) -> Iterator[Block]:
    yield Paragraph(headline(overview))
    if overview.hindrance:
        yield Paragraph(overview.hindrance, "warning")
    if overview.success_rate is not None:
        yield _facts(
            {
                "Success rate": f"{overview.success_rate:.0%}",
                "Cost per delivered ticket": _usd_if_any(overview.cost_per_delivered_usd),
                "Merged": overview.merged,
                "Cost per merged ticket": _usd_if_any(overview.cost_per_merged_usd),
            }
        )
    many_repos = len({ticket.repo for ticket in overview.tickets}) > 1
    for state, title in _SECTIONS.items():
        listed = overview.tickets_in(state)
        last = "Branch" if state == Delivery.READY else "Why, and what next"
        rows = [
            (t.id, one_line(t.title, 60), usd(t.cost_usd), _what_next(t, many_repos))
            for t in listed
        ]
        yield from _table(title, ["Ticket", "Title", "Cost", last], rows)
        if (more := overview.count(state) - len(listed)) > 0:
            yield Paragraph(f"And {more:,} more.", "quiet")
    for ticket in overview.tickets:
        yield from _answer(ticket, f" for {ticket.id}: {ticket.title}")
    if any(map(overview.count, UNDECIDED)):
        yield Paragraph(
            "`orchestrator land --all` lands what is ready, and has conflicts repaired."
        )
    yield from _tally("Failure categories", "Category", "Tickets", overview.failure_categories)
    yield from _tally("Rules that deny most", "Rule", "Denials", overview.denials_by_rule)
    by_day = {str(day.day): day.cost_usd for day in overview.days if day.cost_usd}
    for name, amounts in (
        ("day", by_day),
        ("repository", overview.spend_by_repo),
        ("model", overview.spend_by_model),
    ):
        costs = {key: usd(amount) for key, amount in amounts.items()}
        yield from _tally(f"Spend by {name}", name.capitalize(), "Cost", costs)
    sources = {model: PriceSource(s).in_words for model, s in overview.price_sources.items()}
    yield from _tally("Prices", "Model", "Priced by", sources)
    yield Paragraph(overview.note, "quiet")


def _answer(ticket: TicketRow, whose: str) -> Iterator[Block]:
    if ticket.answer:
        yield Heading(f"Answer{whose}")
        yield Code(ticket.answer)
    if ticket.plan:
        yield Heading(f"Plan{whose}")
        yield from plan_blocks(ticket.id, ticket.plan)


def plan_blocks(ticket_id: str, plan: Plan) -> Iterator[Block]:
    if plan.summary:
        yield Code(plan.summary)
    for planned in plan.tickets:
        yield Paragraph(f"{planned.id}: {planned.title}")
        lines = [f"After: {', '.join(planned.depends_on)}"] if planned.depends_on else []
        lines += [f"$ {command}" for command in planned.acceptance]
        yield Code("\n".join([planned.body.strip(), "", *lines]).rstrip())
    command = shlex.join(["orchestrator", "plan", ticket_id])
    yield Paragraph(
        f"`{command} --enqueue` enqueues them. `{command} --write DIR` makes files to edit first."
    )


def _usd_if_any(amount: float | None) -> str | None:
    return None if amount is None else usd(amount)


def _what_next(ticket: TicketRow, many_repos: bool) -> str:
    if (ticket.state, ticket.delivery) == (State.SUCCEEDED, Delivery.READY):
        pull = ticket.pull_request
        branch = f"{ticket.branch} in {ticket.repo}" if many_repos else ticket.branch or ""
        return f"{pull.url} ({pull.state})" if pull else branch
    cause = f"{ticket.failure.category}: {ticket.failure.evidence} " if ticket.failure else ""
    return one_line(cause + ticket.reason, 600)


def _facts(pairs: Mapping[str, object]) -> Facts:
    return Facts({name: str(value) for name, value in pairs.items() if value})


def _tally(title: str, key: str, value: str, amounts: Mapping[str, object]) -> Iterator[Block]:
    return _table(title, [key, value], [(name, str(amount)) for name, amount in amounts.items()])


def _table(title: str, headers: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[Block]:
    if rows:
        yield Heading(title)
        yield Table(headers, rows)
