"""Finds out whether a sandbox starts on this machine."""

import shutil
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from orchestrator.domain.errors import SandboxError
from orchestrator.domain.text import one_line
from orchestrator.sandbox.environment import passed_variables
from orchestrator.sandbox.profile import Profile
from orchestrator.sandbox.sandbox import open_sandbox
from orchestrator.workspace.layout import TRIAL_PREFIX
from orchestrator.workspace.process_scope import ProcessScope

_SECONDS = 60
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_APPARMOR_REMEDY = """AppArmor restricts user namespaces here. As root, save this as \
/etc/apparmor.d/bwrap and run `apparmor_parser -r /etc/apparmor.d/bwrap`:

abi <abi/4.0>,
include <tunables/global>
profile bwrap {program} flags=(unconfined) {{
  userns,
}}"""
_REMEDY = (
    "On Debian or Ubuntu: apt-get install bubblewrap. It also needs user namespaces, which "
    "containers may forbid, and on Ubuntu 24.04 an AppArmor profile; see docs/sandbox.md."
)


@dataclass(frozen=True)
class Trial:
    problem: str | None = None
    """The cause and the remedy, if it does not start."""
    overlays_home: bool = False


def try_sandbox(workspaces: Path) -> Trial:
    """It is tried where the real ones will be, as not every file system takes an overlay."""
    if sys.platform == "linux" and not shutil.which("bwrap"):
        return Trial(f"bwrap is not installed. {_REMEDY}")
    workspaces.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=TRIAL_PREFIX, dir=workspaces) as name:
        folder = Path(name)
        profile = Profile(
            True, folder, folder / "layer", folder, passed_variables(()), [workspaces]
        )
        try:
            scope = ProcessScope(folder, time.time() + _SECONDS)
            with scope, open_sandbox(profile, scope, folder) as sandbox:
                result = sandbox.run("true", _SECONDS)
        except SandboxError as error:
            return Trial(f"{error}. {_remedy()}")
    if not result.passed:
        return Trial(f"it runs no command ({one_line(result.output[-300:], 300)}). {_remedy()}")
    return Trial(overlays_home=any(map(Path.home().resolve().is_relative_to, sandbox.overlaid)))


def _remedy() -> str:
    if _APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_text().strip() == "1":
        return _APPARMOR_REMEDY.format(program=Path(shutil.which("bwrap") or "").resolve())
    return _REMEDY
