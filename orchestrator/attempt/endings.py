"""Outcomes that more than one step can come to, each with its reason in plain words."""

import time
from dataclasses import replace

from orchestrator.agent.brief import RunResult
from orchestrator.agent.summary import ApiTrouble
from orchestrator.domain.caps import Caps, Limit, Stop
from orchestrator.domain.money import usd
from orchestrator.domain.outcome import Ended, Outcome, Postponed, Wait
from orchestrator.domain.progress import CommandResult, Progress
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State

_RESUME = "Its work is kept; `retry` goes on with it"


def branch_is_taken(branch: str) -> Ended:
    return Ended(
        State.NEEDS_HUMAN,
        f"The branch {branch} already has other commits, and nothing is force-pushed. "
        "Rename or delete that branch, then `retry`.",
    )


def gave_up(tries: int, why: str) -> Ended:
    return Ended(
        State.FAILED,
        f"Gave up after {tries} {'try' if tries == 1 else 'tries'}, because {why}. `show` has the "
        "details. `retry --message` lets the agent go on with your advice, and `retry --fresh` "
        "starts again from today's base.",
    )


def setup_failed(what: str, result: CommandResult) -> Ended:
    return Ended(
        State.FAILED,
        f"The {what} {result.account}. `logs --json` has its output. Mend the cause and `retry`, "
        "or correct the ticket and enqueue it with --replace.",
    )


def with_refusals(outcome: Outcome, progress: Progress) -> Outcome:
    """Once the check has passed, the sandbox was not what stopped the ticket."""
    has_passed = progress.checks is not None and all(check.passed for check in progress.checks)
    if has_passed or not isinstance(outcome, Ended):
        return outcome
    return replace(outcome, reason="\n".join([outcome.reason, *progress.refusals]))


def out_of_money(limit: Limit, caps: Caps) -> Outcome:
    if limit is Limit.DAY:
        return Postponed(Wait.WORKER, "Waits for room under the daily cap.")
    if limit is Limit.TICKET:
        reason = f"Reached the ticket's budget (max_ticket_usd). {_RESUME} if you add --add-usd."
    else:
        reason = f"Reached the run's budget of {usd(caps.max_usd)} (max_usd). {_RESUME}."
    return Ended(State.FAILED, reason)


def api_is_unavailable(trouble: ApiTrouble) -> Postponed:
    message = one_line(trouble.message, 200).rstrip(".")
    if trouble.needs_person:
        return Postponed(
            Wait.UNPAUSE,
            f"The model's API refused the account ({message}). Check the worker's credentials "
            "(ANTHROPIC_API_KEY or the Claude login) and the credit balance.",
        )
    reset_seconds = (trouble.resets_at or 0) - time.time()
    return Postponed(Wait.API, f"The model's API is unavailable ({message}).", reset_seconds)


def cut_short(run: RunResult, caps: Caps) -> Ended:
    causes = {
        Stop.MAX_TURNS: f"Reached the run's cap of {caps.max_turns} turns (max_turns)",
        Stop.STALLED: "The run stalled: nothing happened for longer than stall_seconds",
        Stop.TIMEOUT: "The run went on for longer than max_run_seconds",
        Stop.LOOP: "Stopped: the agent went on repeating itself after a warning",
        Stop.DENIED_RETRY: "Stopped: the agent went on working around a denial after a warning",
    }
    cause = causes.get(run.stopped_by, f"The run ended in an error ({one_line(run.error, 300)})")
    return Ended(State.FAILED, f"{cause}. {_RESUME}.")
