"""Ways to hold a real worker at an exact point, so that a test can strike there."""

import threading
from contextlib import suppress

import psutil

from orchestrator.scripted import Refusal
from support import wait_until

_NAP = "3599"


class CommandGate:
    """A shell command that hangs until the gate is opened, and passes at once afterwards."""

    def __init__(self, folder):
        self._opened = folder / "gate-is-open"
        # In a session of its own and deaf to SIGTERM, as the worst daemon would be.
        nap = "import os; os.wait() if os.fork() else os.setsid() or " + (
            f"os.execlp('sleep', 'sleep', '{_NAP}')"
        )
        self.command = f"test -e {self._opened} || (trap '' TERM; python -c \"{nap}\")"

    def wait(self, worker):
        def napping():
            assert worker.poll() is None, worker.log.read_text()
            for process in descendants(worker):
                with suppress(psutil.Error):
                    if process.cmdline() == ["sleep", _NAP]:
                        return True
            return False

        wait_until(napping, "the gate")

    def open(self):
        self._opened.touch()


class ModelGate:
    """Holds the first request that matches, until the gate is opened. Then it is refused."""

    def __init__(self, model, role="implementer", step=1, then=None):
        self._reached, self._opened = threading.Event(), threading.Event()

        def intercept(request):
            if (request.role, request.step) == (role, step) and not self._reached.is_set():
                self._reached.set()
                self._opened.wait(120)
                return then or Refusal(503)
            return None

        model.intercept = intercept

    def wait(self, worker=None):
        assert self._reached.wait(60), worker and worker.log.read_text()

    def open(self):
        self._opened.set()


def descendants(worker):
    return psutil.Process(worker.pid).children(recursive=True)


def wait_until_gone(processes):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        return False

    wait_until(lambda: not any(map(is_alive, processes)), "processes to end", seconds=15)


def kill(worker):
    """kill -9 the worker alone, and see that nothing under it lives on."""
    children = descendants(worker)
    worker.kill()
    worker.wait()
    wait_until_gone(children)


def kill_at(world, gate):
    worker = world.start_worker()
    gate.wait(worker)
    asked = len(world.model.requests)
    kill(worker)
    gate.open()
    assert len(world.model.requests) == asked
