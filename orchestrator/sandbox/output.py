"""Reads a command's output."""

import fcntl
import os
import socket
import struct
import termios
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import wait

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
    watched: set[int | socket.socket] = {pipe, request, caller or request}
    deadline = time.monotonic() + (timeout_seconds or float("inf"))
    try:
        while (left := deadline - time.monotonic()) > 0:
            ready = wait(watched, min(left, 60))
            if request in ready:
                (waiting,) = struct.unpack("i", fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)))
                sink(os.read(pipe, waiting) if waiting else b"")
                return True
            if caller in ready:
                break
            if pipe in ready:
                if chunk := os.read(pipe, _CHUNK_BYTES):
                    sink(chunk)
                else:
                    watched.remove(pipe)
        return False
    finally:
        threading.Thread(target=drain, args=(pipe,), daemon=True).start()


def drain(pipe: int, sink: Sink = len) -> None:
    with os.fdopen(pipe, "rb", buffering=0) as stream:
        while chunk := stream.read(_CHUNK_BYTES):
            sink(chunk)
