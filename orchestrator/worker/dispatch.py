"""Dispatchers decide which worker gets which ticket. An attempt is the same under any of them."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

from orchestrator.worker.attempts import Attempts


class Dispatcher(Protocol):
    def serving(self, attempts: Attempts) -> AbstractContextManager[None]:
        """Returns a context that keeps the dispatcher running for as long as the worker runs."""

    def hand_out(self, attempts: Attempts) -> None:
        """Gets ready tickets started. The worker calls it often, and whenever an attempt ends."""


class TableDispatcher:
    """Each worker claims from the table by itself: any ticket, or `only` one."""

    def __init__(self, only: str | None) -> None:
        self._only = only

    @contextmanager
    def serving(self, attempts: Attempts) -> Iterator[None]:
        yield

    def hand_out(self, attempts: Attempts) -> None:
        while attempts.start_next(self._only):
            pass
