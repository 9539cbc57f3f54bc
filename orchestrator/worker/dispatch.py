"""Who decides which worker gets which ticket. The attempt is the same either way."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol

from orchestrator.worker.attempts import Attempts


class Dispatcher(Protocol):
    def serving(self, attempts: Attempts) -> AbstractContextManager[None]:
        """Lasts as long as the worker does."""

    def hand_out(self, attempts: Attempts) -> None:
        """Called often, and whenever an attempt has ended."""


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
