"""Gives the CLI's file tools, which run outside the sandbox, its view of the private folders."""

import os
import shlex
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from orchestrator.sandbox.output import BoundedOutput
from orchestrator.sandbox.sandbox import Sandbox

_MAX_BYTES = 256 * 1024 * 1024
_TIMEOUT_SECONDS = 60


@contextmanager
def redirected(
    sandbox: Sandbox, arguments: dict[str, Any], tell: Callable[[str], None]
) -> Iterator[dict[str, Any] | None]:
    """If the tool's file is in a private folder, yields arguments that name a copy instead.

    The copy has what commands see in the file. If the tool changes it, it is copied back.
    """
    key = "notebook_path" if "notebook_path" in arguments else "file_path"
    path = arguments.get(key) and os.path.realpath(sandbox.profile.checkout / arguments[key])
    if not path or not sandbox.profile.access_to(Path(path)).is_layered:
        yield None
        return
    inside = Path(sandbox.path_inside(path))
    name, folder = shlex.quote(str(inside)), shlex.quote(str(inside.parent))
    with tempfile.TemporaryDirectory(prefix="", dir=sandbox.folder) as own:
        copy = Path(own, inside.name)
        with copy.open("wb") as file:
            reading = f"test -f {name} && head -c {_MAX_BYTES} {name}"
            if sandbox.stream(reading, file.write, _TIMEOUT_SECONDS) != 0:
                copy.unlink()
        before = _content(copy)
        yield arguments | {key: str(copy)}
        if _content(copy) != before:
            complaint, writing = BoundedOutput(), f"mkdir -p {folder} && cat > {name}"
            if sandbox.stream(writing, complaint.write, _TIMEOUT_SECONDS, stdin=copy) == 0:
                tell(f"That path was a copy. The file is at {inside}. Edit cannot change it.")
            else:
                tell(f"That path was a copy, and {inside} was NOT written: {complaint.text()}")


def _content(file: Path) -> bytes | None:
    return file.read_bytes() if file.exists() else None
