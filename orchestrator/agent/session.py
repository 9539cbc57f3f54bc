"""Resumes a ticket's session, or starts a fresh one."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any

from claude_agent_sdk import (
    ClaudeAgentOptions,
    Message,
    ResultMessage,
    StreamEvent,
    project_key_for_directory,
    query,
)

from orchestrator.agent.summary import api_trouble, last_result, outputs
from orchestrator.domain.session import Sessions, StoredSession


@dataclass
class SessionRun:
    """One run. Give `messages` and `previous_cost_usd` to `summarise`."""

    session_id: str
    resumed: bool
    previous_cost_usd: float = 0.0
    messages: list[Message] = field(default_factory=list)
    """All but the stream events."""
    error: Exception | None = None
    """What the SDK raised, if the run ended with no result."""


async def resume_or_fresh(
    sessions: Sessions,
    ticket_id: str,
    prompt: str,
    options: ClaudeAgentOptions,
    *,
    resume_prompt: str | None = None,
    on_launch: Callable[[SessionRun], None] = lambda run: None,
    on_message: Callable[[Message], None] = lambda message: None,
) -> SessionRun:
    """Go on with the ticket's stored session; if it has none or that is stale, start one.

    A resumed session is sent `resume_prompt`, if given. What the callbacks raise is passed on.
    """

    async def launch(run: SessionRun, text: str) -> SessionRun:
        on_launch(run)
        # Stored first, so that a crash at any later moment leaves the session findable.
        sessions.save(ticket_id, run.session_id, "running", run.previous_cost_usd)
        resume, new = (run.session_id, None) if run.resumed else (None, run.session_id)
        stream = query(prompt=text, options=replace(options, resume=resume, session_id=new))
        async with _ending_with_block(stream) as messages:
            while (message := await _next(messages, run)) is not None:
                if not isinstance(message, StreamEvent):
                    run.messages.append(message)
                if isinstance(message, ResultMessage):
                    total_usd = message.total_cost_usd or run.previous_cost_usd
                    sessions.save(ticket_id, run.session_id, _status(message), total_usd)
                on_message(message)
        if run.error is not None:
            sessions.save(ticket_id, run.session_id, "error", run.previous_cost_usd)
        return run

    stored = sessions.get(ticket_id)
    if stored and (previous_usd := await _restored_total(stored, options)) is not None:
        run = await launch(
            SessionRun(stored.session_id, True, previous_usd), resume_prompt or prompt
        )
        if not _is_stale(run):
            return run
    return await launch(SessionRun(str(uuid.uuid4()), resumed=False), prompt)


@asynccontextmanager
async def _ending_with_block(
    messages: AsyncIterator[Message],
) -> AsyncIterator[AsyncIterator[Message]]:
    """Closing `query` leaves its CLI running. Only cancelling a read reaches the SDK's clean-up."""
    try:
        yield messages
    except Exception:
        with suppress(Exception):
            async with asyncio.timeout(0):
                async for _ in messages:
                    pass
        raise


async def _next(messages: AsyncIterator[Message], run: SessionRun) -> Message | None:
    try:
        return await anext(messages, None)
    except Exception as error:
        # After an error result the SDK raises as well; the result has said it all.
        if last_result(run.messages) is None:
            run.error = error
        return None


async def _restored_total(stored: StoredSession, options: ClaudeAgentOptions) -> float | None:
    """The total that the CLI will count on from, or None if there is nothing to resume.

    After a kill that is the transcript's last `cost-state`, which need not be the last result's.
    """
    if options.session_store is None:
        return stored.cost_usd
    project = project_key_for_directory(options.cwd)
    loaded: list[Any] | None = await options.session_store.load(
        {"project_key": project, "session_id": stored.session_id}
    )
    entries = [entry for entry in loaded or [] if isinstance(entry, dict)]
    if not any(entry.get("type") == "user" for entry in entries):
        return None
    totals = [entry.get("totalCostUSD") for entry in entries if entry.get("type") == "cost-state"]
    return float(totals[-1] or 0) if totals else 0.0


def _is_stale(run: SessionRun) -> bool:
    result = last_result(run.messages)
    failed = result is None or result.is_error
    return failed and not outputs(run.messages) and api_trouble(run.messages) is None


def _status(result: ResultMessage) -> str:
    return "error" if result.is_error and result.subtype == "success" else result.subtype
