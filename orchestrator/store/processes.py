"""Names a process so that another on the same host can tell whether it still lives."""

import socket
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

import psutil

# The start time is derived from the boot time, which drifts when the clock is adjusted.
_START_TIME_SLACK_SECONDS = 3


class Process(TypedDict):
    host: str
    pid: int
    started: float


def this_process() -> Process:
    me = psutil.Process()
    return {"host": _host(), "pid": me.pid, "started": me.create_time()}


def is_known_dead(process: Process) -> bool:
    """False for a process on another host, where only its lease can tell."""
    if process["host"] != _host():
        return False
    try:
        found = psutil.Process(process["pid"])
        reused = abs(found.create_time() - process["started"]) > _START_TIME_SLACK_SECONDS
        return reused or found.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
    except psutil.AccessDenied:
        return False


def _host() -> str:
    """Containers may share a host name, but process ids mean the same only in one namespace."""
    with suppress(OSError):
        return f"{socket.gethostname()} {Path('/proc/self/ns/pid').readlink()}"
    return socket.gethostname()
