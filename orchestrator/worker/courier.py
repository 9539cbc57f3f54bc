"""Sends one channel's notifications from the outbox, without holding up tickets or channels."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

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


class UndeliveredError(Exception):
    """A notification could not be sent.

    The error's message follows the channel's name in the log. It must not hold the URL, which is a
    secret.
    """

    def __init__(self, problem: str, *, affects_all: bool = False) -> None:
        super().__init__(problem)
        self.affects_all = affects_all


class Courier:
    def __init__(
        self,
        database: Database,
        channel: str | None,
        name: str,
        send: Callable[[Notification], object],
    ) -> None:
        self._channel, self._name, self._send = channel, name, send
        self._outbox = Outbox(database)
        self._once = Once(database, patience_seconds=PATIENCE_SECONDS)
        self.is_stopped = False

    def send_due(self) -> None:
        failures = 0
        while failures < _FAILURES_IN_A_ROUND and not self.is_stopped:
            if not (due := self._outbox.due(self._channel)):
                return
            first = due[0]
            try:
                # After a crash, nobody can say whether the notification arrived. It is sent again,
                # since twice is better than never.
                self._once.run(first.key, partial(self._send, first), recover=lambda: None)
                self._outbox.remove(first.key)
            except EffectInProgressError:
                return
            except UndeliveredError as error:
                failures += 1
                self._put_off(due if error.affects_all else [first], str(error))

    def _put_off(self, notifications: list[Notification], problem: str) -> None:
        first = notifications[0]
        if first.age_seconds > GIVE_UP_SECONDS:
            log.warning("%s %s. Giving up on %s after three days.", self._name, problem, first.key)
            self._outbox.remove(first.key)
        else:
            log.warning("%s %s. It will be tried again.", self._name, problem)
        seconds = backoff_seconds(_FIRST_BACKOFF_SECONDS, first.tries)
        self._outbox.put_off([notification.key for notification in notifications], seconds)


def send_all_due(couriers: Sequence[Courier]) -> None:
    with ThreadPoolExecutor(len(couriers) or 1) as pool:
        list(pool.map(Courier.send_due, couriers))
