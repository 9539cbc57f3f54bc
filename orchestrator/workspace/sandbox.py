"""Describes what one command may touch, and makes the launcher that holds it to that."""

import glob
import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from orchestrator.domain.text import one_line
from orchestrator.workspace.environment import COMMAND_VARIABLES, cache_variables
from orchestrator.workspace.leash import write_launcher

_CONFINE = Path(__file__).with_name("confine.py")
# A read-only socket can still be connected to, and these lead to daemons outside the sandbox.
_DAEMON_SOCKETS = (
    *("/run", "/var/run/docker.sock", "/tmp/tmux-*", "/tmp/ssh-*", "/tmp/.X11-unix"),
    *("/tmp/.s.PGSQL.*", "/tmp/mysql.sock", "/tmp/cc-socks*"),
)
_NEEDED_FROM_RUN = ("/etc/resolv.conf", "/run/current-system", "/run/media")
_REMEDY = (
    "On Debian or Ubuntu: apt-get install bubblewrap socat. It also needs user namespaces, which "
    "containers and AppArmor may forbid; see docs/sandbox.md."
)


@dataclass(frozen=True)
class Sandbox:
    """With `enabled` off, only the environment is restricted."""

    enabled: bool
    folder: Path
    """A checkout, which commands may write to."""
    scratch: Path
    cache: Path
    """Stands in for the package caches in the home folder, which is read-only."""
    hidden: Sequence[Path] = ()
    readable: Sequence[Path] = ()
    """Exceptions within what is hidden."""
    writable: Sequence[Path] = ()
    variables: Sequence[str] = ()
    python_path: Sequence[Path] = ()
    """Goes in front of any PYTHONPATH that is passed on."""
    open_network: bool = False
    proxy: str | int | None = None
    """The socket or port that leads to the allowed domains."""

    def launcher(self, private: Path) -> Path:
        """An executable that takes a shell command as its one argument."""
        own = Path(tempfile.mkdtemp(prefix="sandbox-", dir=private))
        (own / "empty").touch()
        self.cache.mkdir(exist_ok=True)
        git = self.folder / ".git"
        proxy_socket = [Path(self.proxy)] if isinstance(self.proxy, str) else []
        rules = {
            "enabled": self.enabled,
            "folder": str(self.folder),
            "hidden": [*_patterns(self.hidden), *_DAEMON_SOCKETS],
            "readable": [*_patterns([*self.readable, *proxy_socket]), *_NEEDED_FROM_RUN],
            # Listing .git makes it a mount point, which cannot be swapped for another.
            "writable": _patterns([self.folder, git, self.scratch, self.cache, *self.writable]),
            # A person may run git here later, outside any sandbox.
            "frozen": _patterns([git / "config", git / "hooks"]),
            "empty_file": str(own / "empty"),
            "open_network": self.open_network,
            "proxy": self.proxy,
            "variables": [*COMMAND_VARIABLES, *self.variables],
            "environment": {"TMPDIR": str(self.scratch)}
            | (cache_variables(self.cache) if self.enabled else {}),
            "python_path": [str(folder) for folder in self.python_path],
        }
        (own / "rules.json").write_text(json.dumps(rules), encoding="utf-8")
        command = [sys.executable, "-I", "-S", str(_CONFINE), str(own / "rules.json")]
        return write_launcher(own / "shell", command)


def why_no_sandbox(*, with_network: bool) -> str | None:
    """Try one out. Returns the cause and the remedy if it does not start."""
    if sys.platform == "linux":
        for program in ("bwrap", "socat") if with_network else ("bwrap",):
            if not shutil.which(program):
                return f"{program} is not installed. {_REMEDY}"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        launcher = Sandbox(True, folder, folder, folder).launcher(folder)
        trial = subprocess.run([launcher, "true"], cwd=folder, capture_output=True, text=True)
    if trial.returncode == 0:
        return None
    return f"it did not start ({one_line(trial.stderr[-300:], 300)}). {_REMEDY}"


def _patterns(paths: Iterable[Path]) -> list[str]:
    return [glob.escape(str(path)) for path in paths]
