"""Reads a command's output."""

import fcntl
import os
import select
import socket
import sys
import termios
import threading
import time
from collections.abc import Callable

Sink = Callable[[bytes], object]
_CHUNK_BYTES = 65536


class BoundedOutput:
    """Keeps the start and the end of a stream of any length."""

    def __init__(self, head_bytes: int = 4_000, tail_bytes: int = 12_000) -> None:
        self._head, self._tail = head_bytes, tail_bytes
        self._kept = bytearray()
        self.size = 0

    def write(self, chunk: bytes) -> None:
        self.size += len(chunk)
        self._kept += chunk
        del self._kept[self._head : -self._tail]

    def text(self) -> str:
        kept = self._kept.copy()
        if self.size > len(kept):
            note = f"\n[... cut short: {self.size:,} bytes in all ...]\n"
            kept[self._head : self._head] = note.encode()
        return kept.decode(errors="replace")


def follow(
    pipe: int,
    sink: Sink,
    request: socket.socket,
    caller: socket.socket | None,
    timeout_seconds: float | None,
) -> bool:
    """Copies from the pipe to `sink` until the command ends.

    Returns False if time ran out or the caller hung up. The pipe is then drained until its last
    writer has gone, so that a background server which holds it is not killed by SIGPIPE.
    """
    poller = select.poll()
    for source in (pipe, request.fileno(), (caller or request).fileno()):
        poller.register(source, select.POLLIN)
    deadline = time.monotonic() + (timeout_seconds or float("inf"))
    try:
        while (left := deadline - time.monotonic()) > 0:
            ready = {number for number, _ in poller.poll(min(left, 60) * 1000)}
            if request.fileno() in ready:
                waiting = int.from_bytes(
                    fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder
                )
                sink(os.read(pipe, waiting) if waiting else b"")
                return True
            if caller and caller.fileno() in ready:
                break
            if pipe in ready:
                if chunk := os.read(pipe, _CHUNK_BYTES):
                    sink(chunk)
                else:
                    poller.unregister(pipe)
        return False
    finally:
        threading.Thread(target=drain, args=(pipe,), daemon=True).start()


def drain(pipe: int, sink: Sink = len) -> None:
    with os.fdopen(pipe, "rb", buffering=0) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            sink(chunk)
