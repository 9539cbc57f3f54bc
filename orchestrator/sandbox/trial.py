"""Finds out whether a sandbox starts on this machine."""

import os
import shutil
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from orchestrator.domain.errors import SandboxError
from orchestrator.domain.text import one_line
from orchestrator.sandbox.environment import passed_variables
from orchestrator.sandbox.home import find_visible
from orchestrator.sandbox.profile import Profile
from orchestrator.sandbox.sandbox import open_sandbox
from orchestrator.workspace.layout import TRIAL_PREFIX
from orchestrator.workspace.process_scope import ProcessScope

_SECONDS = 60
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_APPARMOR_FOLDER = Path("/etc/apparmor.d")
# Ubuntu 25.04 ships this profile. It lets bubblewrap start, but not a second one within it.
_UBUNTUS_PROFILE = "bwrap-userns-restrict"
_INSTALL_COMMANDS = {
    "apt-get": "apt-get install bubblewrap",
    "dnf": "dnf install bubblewrap",
    "pacman": "pacman -S bubblewrap",
    "zypper": "zypper install bubblewrap",
    "apk": "apk add bubblewrap",
}


@dataclass(frozen=True)
class Trial:
    problem: str | None = None
    """The cause and the remedy, if the sandbox does not start."""
    has_overlays: bool = False


def try_sandbox(workspaces: Path) -> Trial:
    """The trial is in `workspaces`, like real sandboxes, as not every disk takes an overlay."""
    if sys.platform == "linux" and not shutil.which("bwrap"):
        return Trial(f"bwrap is not installed. {_remedy()}")
    workspaces.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=TRIAL_PREFIX, dir=workspaces) as name:
        folder = Path(name)
        variables = passed_variables(())
        visible = find_visible(variables, [workspaces])
        profile = Profile(
            True, folder, folder / "layer", folder, variables, [workspaces], visible=visible
        )
        try:
            scope = ProcessScope(folder, time.time() + _SECONDS)
            with scope, open_sandbox(profile, scope, folder) as sandbox:
                result = sandbox.run("true", _SECONDS)
        except SandboxError as error:
            return Trial(f"{error}. {_remedy()}")
    if not result.passed:
        complaint = one_line(result.output[-300:], 300)
        return Trial(f"no command runs in the sandbox ({complaint}). {_remedy()}")
    wanted = (visible.toolchains | visible.caches) & set(profile.private_folders)
    return Trial(has_overlays=sandbox.has_namespaces and wanted <= set(sandbox.overlaid))


def _remedy() -> str:
    """The advice is one shell command where possible."""
    if sys.platform != "linux":
        return "Outside Linux, the sandbox needs macOS's sandbox-exec; see docs/sandbox.md."
    program, steps = shutil.which("bwrap"), []
    if program is None:
        known = (command for name, command in _INSTALL_COMMANDS.items() if shutil.which(name))
        steps.append(next(known, _INSTALL_COMMANDS["apt-get"]))
    if is_restricted := _APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_text().strip() == "1":
        steps += _apparmor_steps(Path(program or "/usr/bin/bwrap").resolve())
    if not steps:
        return (
            "The sandbox needs user namespaces, which a container may forbid; see docs/sandbox.md."
        )
    sudo = "sudo " if os.getuid() else ""
    command = " && ".join(sudo + step for step in steps)
    why = "AppArmor also restricts user namespaces here. " * is_restricted
    return f"{why}This mends it:\n\n  {command}\n"


def _apparmor_steps(program: Path) -> list[str]:
    ubuntus, ours, steps = _APPARMOR_FOLDER / _UBUNTUS_PROFILE, _APPARMOR_FOLDER / "bwrap", []
    if ubuntus.exists() and not (_APPARMOR_FOLDER / "disable" / _UBUNTUS_PROFILE).exists():
        steps += [f"apparmor_parser -R {ubuntus}", f"ln -sf {ubuntus} {_APPARMOR_FOLDER}/disable/"]
    profile = rf"abi <abi/4.0>,\nprofile bwrap {program} flags=(unconfined) {{\n  userns,\n}}\n"
    return [*steps, f"sh -c \"printf '{profile}' > {ours}\"", f"apparmor_parser -r {ours}"]
