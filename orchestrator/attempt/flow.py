"""A ticket's path, from top to bottom."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from orchestrator.attempt.attempt import Attempt
from orchestrator.attempt.diagnosis import diagnosed, hold_if_poisoned
from orchestrator.attempt.endings import obstacle, with_refusals
from orchestrator.attempt.question import waits_for_answer
from orchestrator.attempt.steps.check import check
from orchestrator.attempt.steps.clone import clone, move_to_base
from orchestrator.attempt.steps.commit import commit
from orchestrator.attempt.steps.deliver import deliver
from orchestrator.attempt.steps.implement import implement
from orchestrator.attempt.steps.pull_request import refuse_if_pull_ended, wait_for_room
from orchestrator.attempt.steps.review import review
from orchestrator.attempt.steps.rework import rework
from orchestrator.attempt.steps.set_up import set_up
from orchestrator.domain import errors
from orchestrator.domain.cause import Cause
from orchestrator.domain.forge import ForgeUnavailableError
from orchestrator.domain.outcome import Ended, Outcome, Postponed, Wait
from orchestrator.domain.progress import Stage
from orchestrator.domain.text import one_line
from orchestrator.domain.ticket import State

log = logging.getLogger(__name__)
_MAX_SETBACKS = 6
_STOPPED = Postponed(Wait.WORKER, "Its worker was stopped. The work will be resumed.")


def _next_step(attempt: Attempt) -> Outcome | None:
    """A step either moves the ticket to another stage, or returns how the attempt ends."""
    match attempt.progress.stage:
        case Stage.CLONE:
            return clone(attempt)
        case Stage.MOVE:
            return move_to_base(attempt)
        case Stage.IMPLEMENT:
            return set_up(attempt) or implement(attempt)
        case Stage.ANSWER:
            return waits_for_answer(attempt.progress)
        case Stage.COMMIT:
            return (None if attempt.files.is_open else set_up(attempt)) or commit(attempt)
        case Stage.CHECK:
            check(attempt)
            return None
        case Stage.REVIEW:
            return review(attempt)
        case Stage.REWORK:
            return rework(attempt)
        case Stage.DELIVER:
            return hold_if_poisoned(attempt) or refuse_if_pull_ended(attempt) or deliver(attempt)


def work(attempt: Attempt) -> Outcome:
    """Take the ticket as far as it goes. Raises only if the lease is lost."""
    try:
        with _blaming_the_host_if_down(attempt):
            # Whatever the stage, this machine may have no clone yet.
            outcome: Outcome | None = wait_for_room(attempt) or clone(attempt)
            while outcome is None:
                outcome = _next_step(attempt)
            return with_refusals(diagnosed(attempt, outcome), attempt.progress)
    except errors.LeaseLostError:
        raise
    except errors.StoppedError:
        return _STOPPED
    except ForgeUnavailableError as error:
        return Postponed(Wait.BACKOFF, str(error), error.retry_after_seconds)
    except errors.UnknownOutcomeError as error:
        return Ended(State.NEEDS_HUMAN, str(error), Cause.UNKNOWN_EFFECT)
    except (errors.MachineError, OSError) as error:
        fault = one_line(str(error), 500).rstrip(".")
        if attempt.lease.backoffs < _MAX_SETBACKS:
            return Postponed(Wait.BACKOFF, f"Held up: {fault}.")
        return obstacle(f"Held up too often: {fault}. Mend that.")
    except errors.OrchestratorError as error:
        return obstacle(str(error))
    except Exception as error:
        if attempt.scope.stopping:
            return _STOPPED
        log.exception("The attempt at %s broke", attempt.ticket.id)
        broke = f"The orchestrator itself broke ({one_line(repr(error))})"
        reason = f"{broke}; the worker's log has the traceback."
        return Ended(State.FAILED, reason, Cause.INTERNAL_ERROR)


@contextmanager
def _blaming_the_host_if_down(attempt: Attempt) -> Iterator[None]:
    """Git does not say why it failed, but the API does. Asking also renews a revoked token."""
    try:
        yield
    except errors.RemoteError:
        if attempt.host:
            attempt.host.default_branch()
        raise
