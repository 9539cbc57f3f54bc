"""Runs a ticket's shell commands, with a time limit and bounded output."""

import subprocess
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from orchestrator.domain.progress import CommandResult
from orchestrator.workspace.leash import Leash
from orchestrator.workspace.supervisor import STOPPED

_HEAD_BYTES, _TAIL_BYTES = 4_000, 12_000


@dataclass(frozen=True)
class Shell:
    leash: Leash
    launcher: Path
    """Runs a command in the sandbox."""
    folder: Path
    timeout_seconds: float

    def run(self, command: str) -> CommandResult:
        output = _BoundedOutput()
        with subprocess.Popen(
            self.leash.wrap([str(self.launcher), f"set -e; {command}"]),
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        ) as process:
            reader = threading.Thread(target=output.read, args=(process.stdout,), daemon=True)
            reader.start()
            reader.join(self.timeout_seconds)
            timed_out = reader.is_alive()
            if timed_out:
                process.terminate()
            exit_code = process.wait()
            reader.join(1)
        if exit_code != 0:
            self.leash.check_failure(by_signal=exit_code >= STOPPED or exit_code < 0)
        return CommandResult(
            command=command, exit_code=None if timed_out else exit_code, output=output.text()
        )


class _BoundedOutput:
    """Keeps the start and the end of a stream of any length."""

    def __init__(self) -> None:
        self._kept = bytearray()
        self._size = 0

    def read(self, stream: IO[bytes]) -> None:
        while chunk := stream.read(65536):
            self._size += len(chunk)
            self._kept += chunk
            del self._kept[_HEAD_BYTES:-_TAIL_BYTES]

    def text(self) -> str:
        kept = self._kept.copy()
        if self._size > len(kept):
            note = f"\n[... cut short: {self._size:,} bytes in all ...]\n"
            kept[_HEAD_BYTES:_HEAD_BYTES] = note.encode()
        return kept.decode(errors="replace")
