"""Why a ticket has stopped, as a value that code can act on."""

from enum import StrEnum, auto

from orchestrator.domain.trace import Category


class Cause(StrEnum):
    QUESTION = auto()
    NO_CHANGE = auto()
    RUN_STOPPED = auto()
    RUN_BUDGET = auto()
    """The run reached `max_usd`. A retry renews that cap, and can change it."""
    RUN_TURNS = auto()
    """The run reached `max_turns`. A retry renews that cap, and can change it."""
    REVIEWER_BUDGET = auto()
    """The reviewer reached `reviewer_max_usd`, which only the settings can raise."""
    REVIEWER_TURNS = auto()
    """The reviewer reached `reviewer_max_turns`, which only the settings can raise."""
    TICKET_BUDGET = auto()
    """The ticket reached `max_ticket_usd`, which a retry has to raise."""
    CHECK_FAILED = auto()
    REJECTED = auto()
    OUT_OF_ROUNDS = auto()
    """The rounds of rework ran out, for a reason other than a failed check or a rejection."""
    RED_BASE = auto()
    """The check fails in the same way on the base, without the ticket's change."""
    NO_VERDICT = auto()
    POISONED = auto()
    SETUP_FAILED = auto()
    UNFIT_TICKET = auto()
    """The ticket names a program or a base that does not exist."""
    API_REFUSED = auto()
    """The API keeps refusing this ticket's requests."""
    NO_MODEL = auto()
    """The ticket's model is unavailable. This is the only cause that a queued ticket can have."""
    OBSTACLE = auto()
    """Something outside the ticket that a person must mend, such as a branch that is taken."""
    BASE_GONE = auto()
    BASE_REWRITTEN = auto()
    BRANCH_MOVED = auto()
    BRANCH_UNFIT = auto()
    """People have changed the ticket's branch, and their commits failed the check or the review."""
    PULL_ENDED = auto()
    PULL_CONFLICT = auto()
    PULL_BLOCKED = auto()
    FOLLOW_UP_LIMIT = auto()
    UNKNOWN_EFFECT = auto()
    INTERNAL_ERROR = auto()
    CANCELLED = auto()


_LABELS = {
    Cause.RUN_BUDGET: "run's budget spent",
    Cause.RUN_TURNS: "out of turns",
    Cause.REVIEWER_BUDGET: "reviewer's budget spent",
    Cause.REVIEWER_TURNS: "reviewer out of turns",
    Cause.TICKET_BUDGET: "ticket's budget spent",
    Cause.REJECTED: "review rejected",
    Cause.RED_BASE: "base fails too",
    Cause.POISONED: "held back",
    Cause.API_REFUSED: "API refused",
    Cause.BRANCH_UNFIT: "people's commits turned down",
    Cause.PULL_ENDED: "pull request ended",
    Cause.PULL_CONFLICT: "pull request conflicts",
    Cause.PULL_BLOCKED: "pull request blocked",
    Cause.FOLLOW_UP_LIMIT: "too many follow-ups",
    Cause.UNKNOWN_EFFECT: "side effect in doubt",
}
# The worker runs the acceptance check itself. So an agent that skipped the check can explain a
# failed check, but no other cause.
_MAY_FOLLOW_A_SKIP = (Cause.CHECK_FAILED, None)
UNPAUSE = " `orchestrator unpause` starts it again."
_RESUME = " Its work is kept; `retry` goes on with it"
_OR_AMEND = "with --setup or --acceptance if a command is wrong."
_GO_ON = (
    " `show` has the details. `retry --message` lets the agent go on with your advice, and "
    "`retry --fresh` drops the work and starts again from today's base."
)
_NEW_REVIEWER = " `retry` asks a new reviewer"
_NEXT_STEPS = {
    Cause.QUESTION: "\nAnswer with `retry --message`.",
    Cause.NO_CHANGE: "\n`retry --message` tells the agent more; `cancel` closes the ticket.",
    Cause.RUN_STOPPED: f"{_RESUME}.",
    Cause.RUN_BUDGET: f"{_RESUME}, and --max-usd raises that cap.",
    Cause.RUN_TURNS: f"{_RESUME}, and --max-turns raises that cap.",
    Cause.REVIEWER_BUDGET: f"{_NEW_REVIEWER}; first raise reviewer_max_usd in the settings.",
    Cause.REVIEWER_TURNS: f"{_NEW_REVIEWER}; first raise reviewer_max_turns in the settings.",
    Cause.TICKET_BUDGET: f"{_RESUME} if you add --add-usd.",
    **dict.fromkeys([Cause.CHECK_FAILED, Cause.REJECTED, Cause.OUT_OF_ROUNDS], _GO_ON),
    Cause.RED_BASE: " Once the base is mended, `retry` moves the work onto it and checks it. If "
    "that failure is this ticket's to mend, say so with `retry --message`.",
    Cause.NO_VERDICT: f"{_NEW_REVIEWER}.",
    Cause.POISONED: " `trace` has the evidence. `retry --trust` delivers the commit as it is. "
    "A plain `retry` drops the work and starts over, unless fresh_retries is off.",
    Cause.SETUP_FAILED: f" `logs --json` has its output. Mend the cause and `retry`, {_OR_AMEND}",
    Cause.UNFIT_TICKET: f" Mend that and `retry`, {_OR_AMEND}",
    Cause.API_REFUSED: f"{_RESUME}, and `retry --fresh` drops it and starts over.",
    Cause.BASE_REWRITTEN: " `retry` moves the work onto today's base, and checks it again.",
    Cause.OBSTACLE: " Then `retry`.",
    Cause.BASE_GONE: " `retry --fresh` drops the work and starts again from today's base.",
    Cause.BRANCH_MOVED: " `retry --fresh --message` drops the follow-up, and has it done again on "
    "the branch as it is.",
    Cause.BRANCH_UNFIT: " Push a fix, or take the commits back. `retry --message` has the agent "
    "mend them, and a plain `retry` judges them again.",
    Cause.PULL_ENDED: " For a new pull request, label the issue again or enqueue the ticket with "
    "--replace. Either starts over.",
    Cause.PULL_CONFLICT: " `retry` goes on with the repair. `retry --message` drops the repair, "
    "and follows up on the branch as it is.",
    Cause.PULL_BLOCKED: " Then `retry`.",
    Cause.FOLLOW_UP_LIMIT: " Make those changes yourself, or `retry` to have the agent make them.",
    Cause.INTERNAL_ERROR: " `retry` goes on from the last step.",
    Cause.CANCELLED: " `retry` takes it up again.",
}


def with_next_step(account: str, cause: Cause | None) -> str:
    """Builds a ticket's `reason`: what happened, and what to do about it on the command line."""
    return account + (_NEXT_STEPS.get(cause, "") if cause else "")


def without_next_step(stored: str, cause: Cause | None) -> str:
    """Returns a stored reason without its command-line advice.

    Only `UNKNOWN_EFFECT` is stored with its advice, which has to name the side effect's key.
    """
    return stored.partition(" Check, then run ")[0] if cause == Cause.UNKNOWN_EFFECT else stored


def stop_label(cause: str | None, category: str | None) -> str | None:
    """Returns a few words for why a ticket stopped.

    The category found in the trace is preferred to the cause, since it is the deeper reason.
    """
    is_beside_the_point = category == Category.SILENT_SKIP and cause not in _MAY_FOLLOW_A_SKIP
    if category and category != Category.UNCLASSIFIED and not is_beside_the_point:
        return category
    return _LABELS.get(Cause(cause), cause.replace("_", " ")) if cause else None
