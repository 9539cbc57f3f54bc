"""Sends one channel's notifications from the outbox, without holding up tickets or channels."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import httpx2
from tenacity import retry, retry_if_exception, stop_after_attempt, wait_exponential

from orchestrator.domain.errors import EffectInProgressError
from orchestrator.domain.outcome import backoff_seconds
from orchestrator.store.queueing.once import Once
from orchestrator.store.records.outbox import GIVE_UP_SECONDS, Notification, Outbox
from orchestrator.store.sql.database import Database

log = logging.getLogger(__name__)
PATIENCE_SECONDS = 30
"""After this long, another worker may send the same notification."""
_FIRST_BACKOFF_SECONDS = 10
_FAILURES_IN_A_ROUND = 3
_WEBHOOK_TIMEOUT_SECONDS = 5


class UndeliveredError(Exception):
    """The message follows the channel's name in the log, and must not hold its secret URL."""

    def __init__(self, problem: str, *, affects_all: bool = False) -> None:
        super().__init__(problem)
        self.affects_all = affects_all


@dataclass(eq=False)
class Courier:
    database: Database
    channel: str | None
    name: str
    send: Callable[[Notification], object]
    is_stopped: bool = False

    def send_due(self) -> None:
        outbox, failures = Outbox(self.database), 0
        once = Once(self.database, patience_seconds=PATIENCE_SECONDS)
        while failures < _FAILURES_IN_A_ROUND and not self.is_stopped:
            if not (due := outbox.due(self.channel)):
                return
            first = due[0]
            try:
                # After a crash the notification is sent again, since twice is better than never.
                once.run(first.key, partial(self.send, first), recover=lambda: None)
                outbox.remove(first.key)
            except EffectInProgressError:
                return
            except UndeliveredError as error:
                failures, problem = failures + 1, f"{self.name} {error}"
                if first.age_seconds > GIVE_UP_SECONDS:
                    log.warning("%s. Giving up on %s after three days.", problem, first.key)
                    outbox.remove(first.key)
                else:
                    log.warning("%s. It will be tried again.", problem)
                keys = [each.key for each in due] if error.affects_all else [first.key]
                outbox.put_off(keys, backoff_seconds(_FIRST_BACKOFF_SECONDS, first.tries))


def send_all_due(couriers: Sequence[Courier]) -> None:
    with ThreadPoolExecutor(len(couriers) or 1) as pool:
        list(pool.map(Courier.send_due, couriers))


def post_to_webhook(url: str, notification: Notification) -> dict[str, int]:
    try:
        return _post(url, notification)
    except httpx2.HTTPStatusError as error:
        raise UndeliveredError(f"answered {error.response.status_code}") from None
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        problem = f"cannot be reached ({type(error).__name__})"
        raise UndeliveredError(problem, affects_all=True) from None


def _may_pass_at_once(error: BaseException) -> bool:
    if isinstance(error, httpx2.HTTPStatusError):
        return error.response.status_code == 429 or error.response.is_server_error
    return isinstance(error, httpx2.NetworkError | httpx2.RemoteProtocolError)


@retry(
    retry=retry_if_exception(_may_pass_at_once),
    stop=stop_after_attempt(3),
    wait=wait_exponential(0.2),
    reraise=True,
)
def _post(url: str, notification: Notification) -> dict[str, int]:
    # By this key the receiver can tell a repeat.
    headers = {"Idempotency-Key": notification.key}
    # Streamed, so that the reply's body is never read, however long it is.
    with httpx2.stream(
        "POST", url, json=notification.payload, headers=headers, timeout=_WEBHOOK_TIMEOUT_SECONDS
    ) as response:
        return {"status": response.raise_for_status().status_code}
