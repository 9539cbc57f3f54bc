"""Names a process so that another on the same host can tell whether it still lives."""

import socket
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

import psutil

# The boot time, from which a start time is derived, is only known to the second.
_START_TIME_SLACK_SECONDS = 3


class Process(TypedDict):
    host: str
    pid: int
    started: float


def this_process() -> Process:
    me = psutil.Process()
    return {"host": _host(), "pid": me.pid, "started": _started(me)}


def is_known_dead(process: Process) -> bool:
    """Whether the process has surely ended. False on another host, where only a lease can tell."""
    if process["host"] != _host():
        return False
    try:
        found = psutil.Process(process["pid"])
        reused = abs(_started(found) - process["started"]) > _START_TIME_SLACK_SECONDS
        return reused or found.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
    except psutil.AccessDenied:
        return False


def _started(process: psutil.Process) -> float:
    """Returns a process's start time, which on Linux is counted from the boot.

    The time of day of the boot shifts whenever the clock is set, so it cannot be relied on.
    """
    boot = psutil.boot_time() if psutil.LINUX else 0
    return process.create_time() - boot


def _host() -> str:
    """Identifies the host, with its boot and PID namespace where those can be read.

    Machines and containers may share a name, and a process id holds for one boot and namespace.
    """
    with suppress(OSError):
        boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
        return f"{socket.gethostname()} {boot} {Path('/proc/self/ns/pid').readlink()}"
    return socket.gethostname()
