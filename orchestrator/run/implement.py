"""Step: the agent changes the files, and the worker makes a commit of them."""

from orchestrator.agent.brief import Brief, WorkerTool
from orchestrator.domain.caps import Role, Stop
from orchestrator.domain.events import Phase
from orchestrator.domain.outcome import Ended, Outcome
from orchestrator.domain.text import clip, one_line
from orchestrator.domain.ticket import State
from orchestrator.policy.guard import Guard
from orchestrator.run.attempt import Attempt, SendBack
from orchestrator.run.checkpoints import Checkpoints
from orchestrator.run.endings import cut_short
from orchestrator.run.paid_run import PaidRun
from orchestrator.run.prompting import render
from orchestrator.run.question import ask_human, waits_for_answer

_CONVENTION_FILES = ("CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md")
_MAX_SUMMARY = 4000


def implement(attempt: Attempt) -> Outcome | SendBack | None:
    if attempt.progress.commit:
        return None
    if attempt.progress.question:
        return waits_for_answer(attempt.progress.question)
    attempt.enter(Phase.IMPLEMENT)
    ticket = attempt.ticket
    checkpoints = Checkpoints(attempt)
    tools = [ask_human(attempt)]
    guard = Guard(
        [*(ticket.writable or ["."]), attempt.scratch],
        attempt.settings.blocked_patterns,
        workspace=attempt.files.folder,
        extra_tools=[tool.full_name for tool in tools],
    )

    def after_turn() -> Stop | None:
        return Stop.QUESTION if attempt.progress.question else None

    brief = _brief(attempt, guard, tools)
    run, outcome = PaidRun(attempt, brief, ticket.caps, checkpoints.after_tool, after_turn).run()
    if attempt.progress.question:
        return waits_for_answer(attempt.progress.question)
    if outcome or run is None:
        return outcome
    if run.stopped_by is not Stop.SUCCESS:
        return cut_short(run, ticket.caps)
    return _commit(attempt, guard, checkpoints, clip(run.final_text.strip(), _MAX_SUMMARY))


def _brief(attempt: Attempt, guard: Guard, tools: list[WorkerTool]) -> Brief:
    ticket, guidance, folder = attempt.ticket, attempt.progress.guidance, attempt.files.folder
    # From the start commit, so that the agent cannot write its own instructions.
    texts = {name: attempt.clone.read_file(attempt.start, name) for name in _CONVENTION_FILES}
    names = {text: name for name, text in reversed(texts.items()) if text}
    return Brief(
        role=Role.IMPLEMENTER,
        model=ticket.model,
        session_key=ticket.id,
        folder=folder,
        guard=guard,
        tools=tools,
        instructions=render("implementer"),
        prompt=render(
            "ticket",
            ticket=ticket,
            conventions={name: text for text, name in reversed(names.items())},
            earlier_changes=attempt.clone.changes(attempt.start, attempt.files.snapshot().tree),
            guidance=guidance,
        ),
        resume_prompt=render("resume", guidance=guidance, restored=attempt.restored, folder=folder),
    )


def _commit(
    attempt: Attempt, guard: Guard, checkpoints: Checkpoints, summary: str
) -> Ended | SendBack | None:
    ticket, files = attempt.ticket, attempt.files
    snapshot = files.snapshot()
    changed = [change.path for change in attempt.clone.changes(attempt.start, snapshot.tree)]

    # The guard sees tool calls only. This sees the result, however it came about.
    if outside := [path for path in changed if not guard.may_write(files.folder / path)]:
        files.undo(outside)
        checkpoints.save(files.snapshot())
        why = f"it changed files outside `writable` ({one_line(', '.join(outside))})"
        return SendBack(why, render("outside", ticket=ticket, paths=outside))
    if snapshot.left_out:
        limit_mb = attempt.settings.max_change_mb
        guidance = render("too_large", paths=snapshot.left_out, limit_mb=limit_mb)
        return SendBack(f"the change is over {limit_mb:g} MB (max_change_mb)", guidance)
    if not changed:
        attempt.save(guidance=None, summary=summary)
        return Ended(
            State.NEEDS_HUMAN,
            f"The agent changed nothing. It said: {clip(summary, 1000) or '(nothing)'}\n"
            "`retry --message` tells it more; `cancel` closes the ticket.",
        )

    message = "\n\n".join(filter(None, [ticket.title, summary, f"Ticket: {ticket.id}\n"]))
    attempt.save(commit=checkpoints.save(snapshot, message), summary=summary, guidance=None)
    attempt.restored = None
    return None
