"""Runs a session for a user's own SDK script, and counts the broken streams that the SDK misses."""

from collections.abc import Callable
from dataclasses import replace

from claude_agent_sdk import ClaudeAgentOptions, Message, StreamEvent, SystemMessage

from orchestrator.agent.client import Client
from orchestrator.agent.meter import Meter, announces_request
from orchestrator.agent.session import SessionRun, converse
from orchestrator.agent.summary import METERED
from orchestrator.domain.caps import has_reached
from orchestrator.domain.prices import FALLBACK, listed_usd
from orchestrator.domain.session import Sessions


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
    # Only stream events show what a broken response has cost.
    client = Client(replace(options, include_partial_messages=True))
    meter, cap = Meter(), options.max_budget_usd

    def received(message: Message) -> None:
        meter.read(message)
        is_due = announces_request(message) and meter.broken
        if cap and is_due and has_reached(sum(_costs(meter).values()), cap):
            client.terminate()
        if options.include_partial_messages or not isinstance(message, StreamEvent):
            on_message(message)

    prompts = prompt, resume_prompt or prompt
    run = await converse(client, sessions, ticket_id, prompts, on_launch, received)
    meter.break_off()
    if meter.broken:
        run.messages.insert(0, SystemMessage(METERED, _costs(meter)))
    return run


def _costs(meter: Meter) -> dict[str, float]:
    listed = unlisted = 0.0
    for response in meter.responses.values():
        if (usd := listed_usd(response.model, response.tokens)) is not None:
            listed += usd
        elif response.id in meter.broken:
            unlisted += FALLBACK.usd(response.tokens)
    return {"listed_usd": listed, "unlisted_broken_usd": unlisted}
