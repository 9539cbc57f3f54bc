"""A ticket's path, from top to bottom."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from orchestrator.attempt.attempt import Attempt, SendBack
from orchestrator.attempt.diagnosis import diagnosed, hold_if_poisoned
from orchestrator.attempt.endings import gave_up, with_refusals
from orchestrator.attempt.steps.check import check
from orchestrator.attempt.steps.commit import commit
from orchestrator.attempt.steps.deliver import deliver
from orchestrator.attempt.steps.implement import implement
from orchestrator.attempt.steps.prepare import clone, set_up
from orchestrator.attempt.steps.pull_request import refuse_if_pull_ended, wait_for_room
from orchestrator.attempt.steps.review import review
from orchestrator.domain.errors import (
    DatabaseUnavailableError,
    GitError,
    LeaseLostError,
    OrchestratorError,
    RemoteError,
    SandboxError,
    StoppedError,
    UnknownOutcomeError,
)
from orchestrator.domain.forge import ForgeUnavailableError
from orchestrator.domain.outcome import Ended, Outcome, Postponed, Wait
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State

log = logging.getLogger(__name__)
_MAX_SETBACKS = 6


def _work(attempt: Attempt) -> Outcome:
    """A step returns None once it is done, at once if an earlier attempt did it."""
    if outcome := wait_for_room(attempt) or clone(attempt):
        return outcome
    while True:
        result = (
            set_up(attempt)
            or implement(attempt)
            or commit(attempt)
            or check(attempt)
            or review(attempt)
            or hold_if_poisoned(attempt)
            or refuse_if_pull_ended(attempt)
            or deliver(attempt)
        )
        if not isinstance(result, SendBack):
            return result

        rounds = attempt.progress.rounds
        if rounds >= attempt.settings.max_rounds:
            # A commit keeps its check and verdict for `show`. With none, `retry` is for the agent.
            attempt.save(guidance=result.guidance, implemented=bool(attempt.progress.commit))
            return gave_up(rounds + 1, result.why)
        attempt.note(f"Sent back because {result.why}.")
        reopened = attempt.progress.back_to_implementer(result.guidance)
        attempt.lease.save_progress(reopened.but(rounds=rounds + 1))


def work(attempt: Attempt) -> Outcome:
    """Take the ticket as far as it goes. Raises only if the lease is lost."""
    try:
        with _blaming_the_forge_if_down(attempt):
            return with_refusals(diagnosed(attempt, _work(attempt)), attempt.progress)
    except LeaseLostError:
        raise
    except StoppedError:
        return Postponed(Wait.WORKER, "Its worker was stopped. The work will be resumed.")
    except ForgeUnavailableError as error:
        return Postponed(Wait.BACKOFF, str(error), error.retry_after_seconds)
    except UnknownOutcomeError as error:
        return Ended(State.NEEDS_HUMAN, str(error))
    except (DatabaseUnavailableError, GitError, SandboxError, OSError) as error:
        # A git remote, the database or the disk: none is the ticket's fault, and each may pass.
        cause = one_line(str(error), 500).rstrip(".")
        if attempt.lease.backoffs < _MAX_SETBACKS:
            return Postponed(Wait.BACKOFF, f"Held up: {cause}.")
        return Ended(State.NEEDS_HUMAN, f"Held up too often: {cause}. Mend that, then `retry`.")
    except OrchestratorError as error:
        return Ended(State.NEEDS_HUMAN, f"{error} Then `retry`.")
    except Exception as error:
        log.exception("The attempt at %s broke", attempt.ticket.id)
        return Ended(
            State.FAILED,
            f"The orchestrator itself broke ({one_line(repr(error))}); the worker's log has the "
            "traceback. `retry` goes on from the last step.",
        )


@contextmanager
def _blaming_the_forge_if_down(attempt: Attempt) -> Iterator[None]:
    """Git does not say why it failed, but the API does. Asking also renews a revoked token."""
    try:
        yield
    except RemoteError:
        if attempt.forge:
            attempt.forge.default_branch()
        raise
