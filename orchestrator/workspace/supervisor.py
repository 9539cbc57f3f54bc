"""Runs one command, and ends it with everything under it when its process scope closes.

    python -I -S supervisor.py SCOPE GRACE_SECONDS VARIABLES COMMAND...

SCOPE is a FIFO that the worker holds open, whose modification time is the end of the lease. A
dead worker closes it, and a frozen one stops moving that time forward. VARIABLES is a
comma-separated list of the names to pass on, where a final `*` matches any ending.

This is a script of its own, with a few standard modules only, since it starts for every command.
"""

import os
import select
import signal
import sys
import time
from contextlib import suppress

STOPPED = 125
_NOT_STARTED = 127
_TICK_SECONDS = 0.25
# The worker must see its lease as over before we do, or it would blame the command for dying.
_SLACK_SECONDS = 0.2
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36
_LINUX = sys.platform == "linux"


def main(scope_path: str, grace_seconds: str, variables: str, *command: str) -> int:
    # A new session keeps signals for the worker's process group or terminal from reaching us.
    with suppress(PermissionError):
        os.setsid()
    try:
        scope = os.open(scope_path, os.O_RDONLY | os.O_NONBLOCK)
    except FileNotFoundError:
        return STOPPED
    if _seconds_left(scope) <= 0:
        return STOPPED
    signals, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    # Orphans come to us rather than to init, so even a daemon can be found.
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)
    child = _start(command, variables.split(","))

    seen: dict[int, str] = {}
    while (left := _seconds_left(scope)) > 0:
        readable, _, _ = select.select([scope, signals], [], [], min(left, _TICK_SECONDS))
        if signals in readable and set(os.read(signals, 256)) != {signal.SIGCHLD}:
            break
        ended, any_left = _reap()
        if child in ended:
            if any_left or not _LINUX:
                _end_descendants(seen, 0)
            code = os.waitstatus_to_exitcode(ended[child])
            return code if code >= 0 else 128 - code
        if not _LINUX:
            seen = _descendants(seen)
    if not float(grace_seconds):
        # The child is stopped before the slower search, so that the CLI sends no more requests.
        os.kill(child, signal.SIGSTOP)
    _end_descendants(seen, float(grace_seconds))
    return STOPPED


def _seconds_left(scope: int) -> float:
    with suppress(BlockingIOError):
        if os.read(scope, 1) == b"":
            return 0
    return os.fstat(scope).st_mtime + _SLACK_SECONDS - time.time()


def _prctl(option: int, value: int) -> None:
    if _LINUX:
        import ctypes

        ctypes.CDLL(None).prctl(option, value, 0, 0, 0)


def _start(command: tuple[str, ...], variables: list[str]) -> int:
    prefixes = tuple(name[:-1] for name in variables if name.endswith("*"))
    passed = {
        n: value for n, value in os.environ.items() if n in variables or n.startswith(prefixes)
    }
    if child := os.fork():
        return child
    try:
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        os.execvpe(command[0], command, passed)
    except OSError as error:
        print(f"{command[0]}: {error.strerror}", file=sys.stderr, flush=True)
    os._exit(_NOT_STARTED)


def _reap() -> tuple[dict[int, int], bool]:
    """The children that have ended, with their statuses, and whether any is left."""
    ended = {}
    try:
        while (waited := os.waitpid(-1, os.WNOHANG))[0]:
            ended[waited[0]] = waited[1]
    except ChildProcessError:
        return ended, False
    return ended, True


def _end_descendants(seen: dict[int, str], grace_seconds: float) -> None:
    """Kills every descendant. A grace period starts with SIGTERM, so git can remove its locks."""
    polite_until = time.monotonic() + grace_seconds
    give_up = polite_until + 5
    warned: set[int] = set()
    while (seen := _descendants(seen)) and time.monotonic() < give_up:
        polite = time.monotonic() < polite_until
        for pid in seen:
            with suppress(ProcessLookupError, PermissionError):
                if not polite:
                    os.kill(pid, signal.SIGKILL)
                elif pid not in warned:
                    os.kill(pid, signal.SIGTERM)
        warned.update(seen)
        time.sleep(0.005)
        _reap()


def _descendants(seen: dict[int, str]) -> dict[int, str]:
    """Maps live descendants, ours and `seen`'s, to start times, which guard against id reuse."""
    table = _process_table()
    found = {pid: start for pid, (_, start) in table.items() if seen.get(pid) == start}
    parents = {os.getpid(), *found}
    while parents:
        parents = {pid for pid, (parent, _) in table.items() if parent in parents} - found.keys()
        found |= {pid: table[pid][1] for pid in parents}
    return found


def _process_table() -> dict[int, tuple[int, str]]:
    """Each live process's parent and start time."""
    if not _LINUX:
        import subprocess

        command = ["/bin/ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "lstart="]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as ps:
            rows = [line.split(None, 2) for line in ps.communicate()[0].splitlines()]
        return {int(pid): (int(parent), start) for pid, parent, start in rows if int(pid) != ps.pid}
    table = {}
    for name in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as file:
            fields = file.read().rpartition(b")")[2].decode().split()
            table[int(name)] = (int(fields[1]), fields[19])
    return table


if __name__ == "__main__":
    os._exit(main(*sys.argv[1:]))
