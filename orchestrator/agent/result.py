"""Turns what a run's CLI sent into the run's result."""

from collections.abc import Iterable

from claude_agent_sdk import ToolUseBlock

from orchestrator.agent.api_trouble import ApiTrouble, api_trouble
from orchestrator.agent.brief import OUTPUT_TOOL, RunResult
from orchestrator.agent.session import SessionRun
from orchestrator.agent.summary import last_result, outputs, summarise
from orchestrator.domain.caps import Caps, Stop


def result_of(
    session: SessionRun,
    caps: Caps,
    stderr: Iterable[str],
    stop: Stop | None,
    trouble: ApiTrouble | None,
) -> RunResult:
    """Builds the result of a finished run.

    `stop` and `trouble` are the worker's own reasons for ending the run, if it did.
    """
    messages = session.messages
    summary = summarise(messages, caps, session.previous_cost_usd)
    result, trouble = last_result(messages), trouble or api_trouble(messages)
    complaints = [*(result.errors or []), result.result or ""] if result else [*stderr]
    answers = [
        block.input
        for output in outputs(messages)
        for block in output.content
        if isinstance(block, ToolUseBlock) and block.name == OUTPUT_TOOL
    ]
    return RunResult(
        stopped_by=stop or (Stop.OUTAGE if trouble else summary.stopped_by),
        # The CLI's count can exceed the cap: it includes the turn that the CLI refuses, and a turn
        # for each tool call of a response.
        turns=min(summary.turns, caps.max_turns),
        sdk_cost_usd=summary.cost_usd,
        final_text=summary.final_text,
        error=" ".join(complaints).strip() or str(session.error or "no result"),
        exit_code=getattr(session.error, "exit_code", None),
        trouble=trouble,
        output=answers[-1] if answers else None,
    )
