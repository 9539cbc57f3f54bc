"""Why a ticket has stopped, as a value that code can act on."""

from enum import StrEnum, auto


class Cause(StrEnum):
    QUESTION = auto()
    NO_CHANGE = auto()
    RUN_STOPPED = auto()
    RUN_BUDGET = auto()
    TICKET_BUDGET = auto()
    OUT_OF_ROUNDS = auto()
    RED_BASE = auto()
    """The check fails as it does without the change."""
    NO_VERDICT = auto()
    POISONED = auto()
    SETUP_FAILED = auto()
    UNFIT_TICKET = auto()
    """It names a program or a base that is not there."""
    API_REFUSED = auto()
    """The API keeps refusing this ticket's requests."""
    NO_MODEL = auto()
    """The one cause of a ticket that is still queued."""
    OBSTACLE = auto()
    """Something outside the ticket that a person must mend, such as a branch that is taken."""
    BASE_GONE = auto()
    BASE_REWRITTEN = auto()
    BRANCH_MOVED = auto()
    PULL_ENDED = auto()
    PULL_CONFLICT = auto()
    PULL_BLOCKED = auto()
    FOLLOW_UP_LIMIT = auto()
    UNKNOWN_EFFECT = auto()
    INTERNAL_ERROR = auto()
    CANCELLED = auto()


_RESUME = " Its work is kept; `retry` goes on with it"
_OR_AMEND = "with --setup or --acceptance if a command is wrong."
_NEXT_STEPS = {
    Cause.QUESTION: "\nAnswer with `retry --message`.",
    Cause.NO_CHANGE: "\n`retry --message` tells it more; `cancel` closes the ticket.",
    Cause.RUN_STOPPED: f"{_RESUME}.",
    Cause.RUN_BUDGET: f"{_RESUME}.",
    Cause.TICKET_BUDGET: f"{_RESUME} if you add --add-usd.",
    Cause.OUT_OF_ROUNDS: " `show` has the details. `retry --message` lets the agent go on with "
    "your advice, and `retry --fresh` starts again from today's base.",
    Cause.RED_BASE: " Once the base is mended, `retry` moves the work onto it and checks it. If "
    "that failure is this ticket's to mend, say so with `retry --message`.",
    Cause.NO_VERDICT: " `retry` asks a new reviewer.",
    Cause.POISONED: " `trace` has the evidence. `retry` starts over, and `retry --trust` delivers "
    "the commit as it is.",
    Cause.SETUP_FAILED: f" `logs --json` has its output. Mend the cause and `retry`, {_OR_AMEND}",
    Cause.UNFIT_TICKET: f" Mend that and `retry`, {_OR_AMEND}",
    Cause.API_REFUSED: f"{_RESUME}, and `retry --fresh` starts a new conversation.",
    Cause.BASE_REWRITTEN: " `retry` moves the work onto today's base, and checks it again.",
    Cause.OBSTACLE: " Then `retry`.",
    Cause.BASE_GONE: " `retry --fresh` starts again from today's base.",
    Cause.BRANCH_MOVED: " `retry --fresh --message` has it done again on the branch as it is.",
    Cause.PULL_ENDED: " For a new pull request, label the issue again or enqueue the ticket with "
    "--replace.",
    Cause.PULL_BLOCKED: " Then `retry`.",
    Cause.FOLLOW_UP_LIMIT: " Make them yourself, or `retry`.",
    Cause.INTERNAL_ERROR: " `retry` goes on from the last step.",
    Cause.CANCELLED: " `retry` takes it up again.",
}


def with_next_step(account: str, cause: Cause | None) -> str:
    """A ticket's `reason`: what happened, and what to do about it on the command line."""
    return account + (_NEXT_STEPS.get(cause, "") if cause else "")
