"""Ties an attempt's child processes to its worker and its lease. See `supervisor.py`."""

import itertools
import os
import shlex
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from orchestrator.domain.caps import Stop
from orchestrator.domain.errors import LeaseLostError, StoppedError
from orchestrator.workspace.folders import write_whole
from orchestrator.workspace.supervisor import STOPPED

_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_SIGNAL_RACE_SECONDS = 0.3


class ProcessScope:
    """The child processes of one attempt, which end when the scope closes or the lease runs out.

    The worker's threads extend and close the scope. The attempt's thread starts processes in it.
    """

    def __init__(self, folder: Path, deadline: float) -> None:
        self.folder = folder
        """A temporary folder, which its owner removes when the scope has ended."""
        self._names = (folder / f"scope-{number}" for number in itertools.count())
        self._deadline = deadline
        self._lock = threading.RLock()
        self._fifo: int | None = None
        self.stopping: Stop | None = None
        """Why the attempt should end at its next safe point, if it should."""
        self._attach()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.lose()

    @property
    def is_lost(self) -> bool:
        return time.time() >= self._deadline

    def extend(self, deadline: float) -> None:
        """Moves the deadline, unless it has passed: by then the processes may have been killed."""
        with self._lock:
            if not self.is_lost:
                self._deadline = deadline
                if self._fifo is not None:
                    os.utime(self._fifo, (deadline, deadline))

    def wind_down(self, why: Stop) -> None:
        with self._lock:
            self.stopping = self.stopping or why

    def close(self, why: Stop) -> None:
        """End the processes now, and let no more start."""
        with self._lock:
            self.wind_down(why)
            self._detach()

    def lose(self) -> None:
        with self._lock:
            self._deadline = 0
            self._detach()

    def kill_running(self) -> None:
        """End the processes that run now. The attempt itself goes on."""
        with self._lock:
            if self._fifo is not None:
                self._detach()
                self._attach()

    def check(self) -> None:
        """Raise if the attempt may do nothing more."""
        with self._lock:
            if self.is_lost:
                raise LeaseLostError("This worker's lease ran out, so another may take the ticket.")
            if self._fifo is None:
                raise StoppedError(self.stopping)

    def check_failure(self, *, by_signal: bool) -> None:
        """Raise if a child failed because the worker is being stopped, and so is not to blame.

        A service manager signals every process at once, and a child may be the first to notice.
        """
        if by_signal and not self.stopping:
            time.sleep(_SIGNAL_RACE_SECONDS)
        self.check()
        if self.stopping:
            raise StoppedError(self.stopping)

    def wrap(
        self, command: Sequence[str], variables: Sequence[str] = ("*",), grace_seconds: float = 1
    ) -> list[str]:
        """The command under a supervisor, which passes on only the named variables."""
        self.check()
        supervisor = [sys.executable, "-I", "-S", str(_SUPERVISOR), str(self._path)]
        return [*supervisor, str(grace_seconds), ",".join(variables), *command]

    def _attach(self) -> None:
        self._path = next(self._names)
        os.mkfifo(self._path, 0o600)
        self._fifo = os.open(self._path, os.O_RDWR)
        os.utime(self._fifo, (self._deadline, self._deadline))

    def _detach(self) -> None:
        if self._fifo is not None:
            os.close(self._fifo)
            self._fifo = None


def was_killed(exit_code: int | None) -> bool:
    """Whether a supervised process, or its supervisor, was ended by a signal."""
    return exit_code is not None and (exit_code < 0 or exit_code == STOPPED or exit_code > 128)


def write_launcher(path: Path, command: Sequence[str]) -> Path:
    """An executable that stands for a command, for callers that take one path and no arguments."""
    return write_whole(path, f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n', mode=0o700)
