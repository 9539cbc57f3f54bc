"""Step: the agent changes the files."""

from typing import Any

from orchestrator.agent.brief import Brief, Steer
from orchestrator.domain.caps import Role, Stop
from orchestrator.domain.events import Event, Phase
from orchestrator.domain.outcome import Outcome
from orchestrator.domain.progress import Progress
from orchestrator.domain.text import clip
from orchestrator.run.attempt import Attempt
from orchestrator.run.checkpoints import Checkpoints
from orchestrator.run.endings import cut_short
from orchestrator.run.feedback import Feedback
from orchestrator.run.paid_run import Companion, PaidRun
from orchestrator.run.prompting import render
from orchestrator.run.question import ask_human, waits_for_answer
from orchestrator.run.user_tools import user_tools
from orchestrator.run.watch import Watch

_CONVENTION_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")
_MAX_SUMMARY = 4000


def implement(attempt: Attempt) -> Outcome | None:
    if attempt.progress.implemented:
        return None
    if attempt.progress.question:
        return waits_for_answer(attempt.progress.question)
    attempt.enter(Phase.IMPLEMENT)
    caps = attempt.ticket.caps
    run, outcome = PaidRun(attempt, _brief(attempt), caps, _Implementing(attempt)).run()
    if run is None or run.trouble:
        return outcome  # with no save, which would count as headway and reset the backoff
    attempt.restored = None
    summary = clip(run.final_text.strip(), _MAX_SUMMARY)
    attempt.save(implemented=run.stopped_by is Stop.SUCCESS, summary=summary)
    if attempt.progress.question:
        return waits_for_answer(attempt.progress.question)
    return outcome or (None if attempt.progress.implemented else cut_short(run, caps))


class _Implementing(Companion):
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._checkpoints = Checkpoints(attempt)
        self._feedback = Feedback(attempt)
        self._watch = Watch(attempt.settings)

    def after_tool(self, tool: str, arguments: dict[str, Any]) -> list[str]:
        # Checks first, since one may be a formatter.
        messages = self._feedback.after_tool(tool, arguments)
        self._checkpoints.after_tool(tool)
        return messages

    def see(self, event: Event) -> None:
        self._watch.see(event)

    def after_turn(self) -> Steer:
        if self._attempt.progress.question:
            return Steer(stop=Stop.QUESTION)
        return self._watch.after_turn()

    def before_stop(self, last_words: str) -> list[str]:
        messages = self._feedback.before_stop()
        if not messages:
            # Saved now, so that a crash while the CLI winds up costs no further response.
            self._checkpoints.save_if_changed()
            self._attempt.save(implemented=True, summary=clip(last_words.strip(), _MAX_SUMMARY))
        return messages


def _brief(attempt: Attempt) -> Brief:
    ticket, settings, folder = attempt.ticket, attempt.settings, attempt.files.folder
    tools = [ask_human(attempt), *user_tools(attempt)]
    facts = {
        "ticket": ticket,
        "conventions": _conventions(attempt),
        "guidance": _guidance(attempt.progress),
    }
    changes = attempt.clone.changes(attempt.start, attempt.files.snapshot().tree)
    return Brief(
        role=Role.IMPLEMENTER,
        model=ticket.model,
        session_key=ticket.id,
        folder=folder,
        guard=attempt.guard(folder, ticket.writable or ["."], [tool.full_name for tool in tools]),
        tools=tools,
        extra_tools=settings.extra_tools,
        instructions=render(
            "implementer", sandboxed=attempt.rules.sandboxed, domains=settings.allowed_domains
        ),
        prompt=render("ticket", earlier_changes=changes, **facts),
        resume_prompt=render("resume", restored=attempt.restored, folder=folder, **facts),
        reminder=render("reminder", **facts) if settings.remind_after_compaction else "",
    )


def _guidance(progress: Progress) -> str:
    """A follow-up's request comes first, until there is feedback on the answer to it."""
    is_news = progress.request and not progress.rounds
    request = render("follow_up", request=progress.request) if is_news else None
    return "\n\n".join(filter(None, [request, progress.guidance]))


def _conventions(attempt: Attempt) -> dict[str, str]:
    """From before its own work, so that the agent cannot write its own instructions."""
    found: dict[str, str] = {}
    for name in _CONVENTION_FILES:
        text = attempt.clone.read_file(attempt.origin, name)
        # One is often a link to the other.
        if text and text not in found.values():
            found[name] = text
    return found
