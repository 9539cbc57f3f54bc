"""Why a ticket has stopped, as a value that code can act on."""

from enum import StrEnum, auto

from orchestrator.domain.trace import Category


class Cause(StrEnum):
    QUESTION = auto()
    NO_CHANGE = auto()
    RUN_STOPPED = auto()
    RUN_BUDGET = auto()
    """`max_usd`, which a retry renews, and can amend."""
    RUN_TURNS = auto()
    """`max_turns`, likewise."""
    REVIEWER_BUDGET = auto()
    """`reviewer_max_usd`, which only the settings can raise."""
    REVIEWER_TURNS = auto()
    """`reviewer_max_turns`, likewise."""
    TICKET_BUDGET = auto()
    """`max_ticket_usd`, which a retry has to raise."""
    CHECK_FAILED = auto()
    REJECTED = auto()
    OUT_OF_ROUNDS = auto()
    """For any other reason than those two."""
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
    BRANCH_UNFIT = auto()
    """People have changed its branch, and the check or the reviewer turns that down."""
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
# The worker runs the check itself, so to have skipped it explains only that it then failed.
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
    Cause.NO_CHANGE: "\n`retry --message` tells it more; `cancel` closes the ticket.",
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
    Cause.FOLLOW_UP_LIMIT: " Make them yourself, or `retry`.",
    Cause.INTERNAL_ERROR: " `retry` goes on from the last step.",
    Cause.CANCELLED: " `retry` takes it up again.",
}


def with_next_step(account: str, cause: Cause | None) -> str:
    """A ticket's `reason`: what happened, and what to do about it on the command line."""
    return account + (_NEXT_STEPS.get(cause, "") if cause else "")


def without_next_step(stored: str, cause: Cause | None) -> str:
    """One next step is stored with its account, since it names the side effect's key."""
    return stored.partition(" Check, then run ")[0] if cause == Cause.UNKNOWN_EFFECT else stored


def stop_label(cause: str | None, category: str | None) -> str | None:
    """A few words for why a ticket stopped. What its trace shows is the deeper reason."""
    is_beside_the_point = category == Category.SILENT_SKIP and cause not in _MAY_FOLLOW_A_SKIP
    if category and category != Category.UNCLASSIFIED and not is_beside_the_point:
        return category
    return _LABELS.get(Cause(cause), cause.replace("_", " ")) if cause else None
