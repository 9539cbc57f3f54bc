"""What to do about a stopped ticket, in terms of the dashboard's own controls."""

from orchestrator.domain.cause import Cause

_AFRESH = "“Drop the work and start over”"
_NEXT_STEPS: dict[str | None, str] = {
    Cause.QUESTION: "Answer on the ticket's page.",
    Cause.NO_CHANGE: "Retry with advice, or cancel the ticket.",
    Cause.TICKET_BUDGET: "Its work is kept. Raise the cap, and retry.",
    Cause.RUN_BUDGET: "Its work is kept. Retry, with a higher cap if it needs one.",
    Cause.RUN_TURNS: "Its work is kept. Retry, with more turns if it needs them.",
    Cause.REVIEWER_BUDGET: "Raise reviewer_max_usd in the settings, and retry.",
    Cause.REVIEWER_TURNS: "Raise reviewer_max_turns in the settings, and retry.",
    **dict.fromkeys(
        [Cause.CHECK_FAILED, Cause.REJECTED, Cause.OUT_OF_ROUNDS],
        f"Retry with advice for the agent, or with {_AFRESH}, from today's base.",
    ),
    Cause.UNKNOWN_EFFECT: "Find out, and say so under “Side effects” on the ticket's page.",
    Cause.RED_BASE: "Mend the base and retry. If that failure is this ticket's to mend, retry with "
    "advice that says so.",
    Cause.POISONED: "Retry drops the work and starts over, unless you have looked and trust the "
    "work, or fresh_retries is off.",
    Cause.SETUP_FAILED: "The timeline has its output. Mend the cause, and retry.",
    Cause.UNFIT_TICKET: "Mend that and retry, or enqueue a corrected ticket.",
    **dict.fromkeys([Cause.OBSTACLE, Cause.PULL_BLOCKED], "Then retry."),
    Cause.BASE_REWRITTEN: "Retry moves the work onto the base as it is now.",
    Cause.BASE_GONE: f"Retry with {_AFRESH}.",
    Cause.BRANCH_MOVED: f"Retry with {_AFRESH}, and say in the advice what is wanted.",
    Cause.BRANCH_UNFIT: "Push a fix, or take the commits back. Retry with advice has the agent "
    "mend them.",
    Cause.PULL_ENDED: "For a new pull request, label the issue again, which starts over.",
    Cause.PULL_CONFLICT: "Retry goes on with the repair. With advice, it drops the repair and "
    "follows up on the branch as it is.",
    Cause.FOLLOW_UP_LIMIT: "Make those changes yourself, or retry to have the agent make them.",
    **dict.fromkeys([Cause.NO_MODEL, None], ""),
}


def next_step(cause: str | None) -> str:
    return _NEXT_STEPS.get(cause, "Retry goes on from where it stopped.")
