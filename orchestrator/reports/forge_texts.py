"""What is posted on a forge. Text that a model or a stranger wrote can only be read there."""

from orchestrator.domain.money import usd
from orchestrator.domain.text import clip, defused, fenced, printable
from orchestrator.domain.ticket import State
from orchestrator.domain.views import TicketView
from orchestrator.reports.markdown import escape, table

MARK_START = "<!-- orchestrator:"
EDITED_AFTER_LABEL = (
    "This issue was edited after it was labelled, so nothing was started. "
    "Read it again, then remove the label and add it anew."
)
_HEADLINES = {
    State.QUEUED: "Queued",
    State.RUNNING: "Working on it",
    State.SUCCEEDED: "Done",
    State.FAILED: "Failed",
    State.NEEDS_HUMAN: "Needs a person",
    State.CANCELLED: "Cancelled",
}
_MAX_FINDINGS = 30
# GitHub takes 65,536 characters.
_MAX_ANSWER = 60_000


def mark(nonce: str) -> str:
    return f"{MARK_START}{nonce} -->"


def status_comment(ticket: TicketView) -> str:
    parts = [f"**orchestrator: {_HEADLINES[ticket.state]}**"]
    if ticket.pull_request:
        parts.append(f"Pull request: {ticket.pull_request.url} ({ticket.pull_request.state})")
    if ticket.answer:
        parts += [
            "The agent's answer, which nobody has reviewed:",
            _quoted(ticket.answer, _MAX_ANSWER),
        ]
        if len(ticket.answer) > _MAX_ANSWER:
            parts.append("It is cut to fit here. `orchestrator show` has all of it.")
    if (question := ticket.question) and ticket.state is State.NEEDS_HUMAN:
        parts += ["The agent asks:", _quoted(question), "Anyone with write access can reply here."]
    elif ticket.state in (State.FAILED, State.NEEDS_HUMAN, State.CANCELLED):
        cause = f"\n{ticket.failure.category}: {ticket.failure.evidence}" if ticket.failure else ""
        parts += [
            _quoted(ticket.account + cause),
            "To start again, remove the label and add it anew.",
        ]
    if not ticket.state.is_active:
        parts.append(_footer(ticket))
    return "\n\n".join(parts)


def pull_body(ticket: TicketView, issue: int | None) -> str:
    parts = [] if issue is None else [f"Closes #{issue}."]
    parts += ["## Summary", _quoted(ticket.summary or "The agent gave none."), "## Check"]
    checks = [(defused(result.command), result.ending) for result in ticket.checks]
    parts.append(
        table(["Command", "Result"], checks)
        if checks
        else "There is no acceptance command, so only the reviewer judged it."
    )
    parts += ["## Review", "The reviewer, a model, approved."]
    findings = [
        (defused(f"{f.file[:200]}:{f.line}"), f.severity, defused(clip(f.note, 600)))
        for f in (ticket.verdict.findings[:_MAX_FINDINGS] if ticket.verdict else [])
    ]
    if findings:
        parts.append(table(["Where", "Severity", "Finding"], findings))
    return "\n\n".join([*parts, _footer(ticket)])


def _footer(ticket: TicketView) -> str:
    return f"Ticket {escape(defused(ticket.id))}. Estimated cost: {usd(ticket.cost_usd)}."


def _quoted(text: str, limit: int = 8000) -> str:
    return fenced(clip(defused(printable(text)), limit))
