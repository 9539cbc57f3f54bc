"""Sends the outbox to the webhook. Tickets never wait for it."""

import logging
from functools import partial

import httpx2
from tenacity import retry, retry_if_exception, stop_after_attempt, wait_exponential

from orchestrator.domain.errors import EffectInProgressError
from orchestrator.domain.outcome import backoff_seconds
from orchestrator.domain.period import DAY_SECONDS
from orchestrator.store.database import Database
from orchestrator.store.once import Once
from orchestrator.store.outbox import Notification, Outbox

log = logging.getLogger(__name__)
_TIMEOUT_SECONDS, _PATIENCE_SECONDS = 5, 30
_GIVE_UP_SECONDS = 3 * DAY_SECONDS
_FIRST_BACKOFF_SECONDS = 10


def _may_pass_at_once(error: BaseException) -> bool:
    if isinstance(error, httpx2.HTTPStatusError):
        return error.response.status_code == 429 or error.response.is_server_error
    return isinstance(error, httpx2.NetworkError | httpx2.RemoteProtocolError)


class Webhook:
    def __init__(self, url: str | None, outbox: Outbox, database: Database) -> None:
        self._url, self._outbox = url, outbox
        self._once = Once(database, patience_seconds=_PATIENCE_SECONDS)

    def send_due(self) -> None:
        while self._url and (due := self._outbox.due()):
            first = due[0]
            try:
                # After a crash there is nobody to ask, but the key makes it safe to send again.
                self._once.run(first.key, partial(_post, self._url, first), recover=lambda: None)
                self._outbox.remove(first.key)
            except EffectInProgressError:
                return
            except httpx2.HTTPStatusError as error:
                self._put_off([first], f"answered {error.response.status_code}")
            except (httpx2.HTTPError, httpx2.InvalidURL) as error:
                self._put_off(due, f"cannot be reached ({type(error).__name__})")

    def _put_off(self, notifications: list[Notification], problem: str) -> None:
        # The URL often holds a secret, so it stays out of the log.
        first = notifications[0]
        if first.age_seconds > _GIVE_UP_SECONDS:
            log.warning("The webhook %s. Giving up on %s after three days.", problem, first.key)
            self._outbox.remove(first.key)
        else:
            log.warning("The webhook %s. It will be tried again.", problem)
        seconds = backoff_seconds(_FIRST_BACKOFF_SECONDS, first.tries)
        self._outbox.put_off([notification.key for notification in notifications], seconds)


@retry(
    retry=retry_if_exception(_may_pass_at_once),
    stop=stop_after_attempt(3),
    wait=wait_exponential(0.2),
    reraise=True,
)
def _post(url: str, notification: Notification) -> dict[str, int]:
    headers = {"Idempotency-Key": notification.key}
    # Streamed, so that the reply's body is never read, however long it is.
    with httpx2.stream(
        "POST", url, json=notification.payload, headers=headers, timeout=_TIMEOUT_SECONDS
    ) as response:
        return {"status": response.raise_for_status().status_code}
