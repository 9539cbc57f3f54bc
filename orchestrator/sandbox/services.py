"""Starts a repository's services, such as a database, and waits until each is ready."""

import socket
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from pathlib import Path

import psutil

from orchestrator.domain.command import CommandResult
from orchestrator.sandbox.output import BoundedOutput, drain
from orchestrator.sandbox.pipelines import strictly
from orchestrator.sandbox.sandbox import Sandbox

_TICK_SECONDS = 0.1
_QUIET_SECONDS = 5
_LONGEST_SECONDS = 120
# The fourth column of a listening socket, in each of the kernel's tables.
_LISTENING = {"tcp": b"0A", "tcp6": b"0A", "unix": b"00010000"}


def start_services(sandbox: Sandbox, commands: Sequence[str]) -> CommandResult | None:
    """Starts the services, which end with the sandbox. Returns the first failure, if any."""
    for command in commands:
        output, before = BoundedOutput(), _count_listeners(sandbox)
        request, pipe = sandbox.start_piped(strictly(command))
        sandbox.keep_running(request)
        reading = threading.Thread(target=drain, args=(pipe, output.write), daemon=True)
        reading.start()
        if exit_code := _wait_until_ready(sandbox, request, before):
            reading.join(1)
            sandbox.refusals.look_in(output.text(), command)
            return CommandResult(command=command, exit_code=exit_code, output=output.text())
    return None


def _wait_until_ready(sandbox: Sandbox, request: socket.socket, listeners_before: int) -> int:
    """Returns a failure's exit code, or 0 once the service is idle (sooner if it listens)."""
    started = last_busy = time.monotonic()
    work, running = None, [request]
    while (now := time.monotonic()) - started < _LONGEST_SECONDS:
        listens, cpu_seconds = _count_listeners(sandbox) > listeners_before, 0.0
        for process in _processes(sandbox):
            with suppress(psutil.Error):
                cpu_seconds += sum(process.cpu_times()[:4])
        # The CPU time is rounded, so that an idle server's does not seem to grow.
        if (seen := (listens, round(cpu_seconds, 1))) != work:
            work, last_busy = seen, now
        elif listens or now - last_busy > _QUIET_SECONDS:
            break
        if wait(running, _TICK_SECONDS):
            running.clear()  # the wait goes on, since the command may have left a daemon behind
            if exit_code := sandbox.exit_code(request):
                return exit_code
    return 0


def _count_listeners(sandbox: Sandbox) -> int:
    count, processes = 0, _processes(sandbox)
    if sandbox.has_namespaces:
        # psutil sees only the worker's own network.
        for table, listening in _LISTENING.items():
            with suppress(OSError, IndexError):
                keeper = processes[1]  # the first is the bubblewrap that started it
                rows = Path(f"/proc/{keeper.pid}/net/{table}").read_bytes().splitlines()
                count += sum(row.split()[3:4] == [listening] for row in rows)
        return count
    for process in processes:
        with suppress(psutil.Error):
            count += sum(each.status == psutil.CONN_LISTEN for each in process.net_connections())
    return count


def _processes(sandbox: Sandbox) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return psutil.Process(sandbox.process.pid).children(recursive=True)
    return []
