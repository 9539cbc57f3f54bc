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
    """On Linux the start is counted from the boot, whose own time shifts when the clock is set."""
    return process.create_time() - (psutil.boot_time() if psutil.LINUX else 0)


def _host() -> str:
    """Hosts may share a name, and a process id holds for only one boot and PID namespace."""
    with suppress(OSError):
        boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
        return f"{socket.gethostname()} {boot} {Path('/proc/self/ns/pid').readlink()}"
    return socket.gethostname()
