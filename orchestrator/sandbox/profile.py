"""What one checkout's commands may touch."""

import os
import pwd
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from typing import Self

from orchestrator.sandbox.logins import Logins

TEMPORARY_FOLDERS = (Path("/tmp"), Path("/var/tmp"))
# A read-only socket can still be connected to, and these lead to daemons outside the sandbox.
_DAEMON_SOCKETS = (
    *("/run", "/var/run/docker.sock", "/tmp/tmux-*", "/tmp/ssh-*", "/tmp/.X11-unix"),
    *("/tmp/.s.PGSQL.*", "/tmp/mysql.sock", "/tmp/cc-socks*"),
)
_NEEDED_FROM_RUN = (Path("/etc/resolv.conf"), Path("/run/current-system"), Path("/run/media"))
_NAMES_A_FOLDER = re.compile(r"(HOME|DIR|FOLDER|CACHE|GOPATH)$", re.IGNORECASE)
_NOT_A_TOOLS_FOLDER = ("TMPDIR", "SSL_CERT_DIR", "JAVA_HOME")


class Access(Enum):
    HIDDEN = auto()
    READABLE = auto()
    WRITABLE = auto()
    PRIVATE = auto()
    """Reads as on the machine, and what is written stays in the checkout's layer."""


@dataclass(frozen=True)
class Profile:
    """With `enabled` off, only the environment is restricted."""

    enabled: bool
    checkout: Path
    layer: Path
    """Keeps what commands write to private folders, for as long as the checkout lasts."""
    scratch: Path
    environment: Mapping[str, str]
    hidden: Sequence[Path] = ()
    readable: Sequence[Path] = ()
    """Exceptions within what is hidden or private."""
    writable: Sequence[Path] = ()
    logins: Logins = field(default_factory=Logins)
    open_network: bool = False
    allowed_domains: Sequence[str] = ()
    forward_ports: Sequence[int] = ()

    @cached_property
    def private_folders(self) -> list[Path]:
        """Outermost first: the home folder, /tmp, and where a variable moves a tool's files."""
        named = [
            Path(value)
            for name, value in self.environment.items()
            if _NAMES_A_FOLDER.search(name) and name not in _NOT_A_TOOLS_FOLDER and value[:1] == "/"
        ]
        # Without mounts, only a folder that a variable names can be put elsewhere.
        usual = [*home_folders(), *TEMPORARY_FOLDERS] if sys.platform == "linux" else []
        fixed = self._fixed_rules()
        return sorted(
            folder
            for folder in {_real(path) for path in (*usual, *named)}
            if folder.name
            and os.access(f"{folder}/", os.W_OK)
            and closest_rule(folder, fixed) is None
        )

    def rules(self) -> dict[Path, Access]:
        """Outermost first, so that the closest wins. Asked anew, since files come and go."""
        private = dict.fromkeys(self.private_folders, Access.PRIVATE)
        return dict(sorted((private | self._fixed_rules()).items()))

    def with_writable(self, more: Iterable[Path]) -> Self:
        return replace(self, writable=[*self.writable, *more])

    def lets_write(self, path: str) -> bool:
        """Whether a command may change a real path that is not in the checkout."""
        return self.access_to(Path(path)) in (Access.PRIVATE, Access.WRITABLE)

    def access_to(self, path: Path) -> Access:
        """A folder that holds the checkout or the home is read-only, as it cannot be removed."""
        if not self.enabled or any(p.is_relative_to(path) for p in (self.checkout, Path.home())):
            return Access.READABLE
        return closest_rule(path, self.rules()) or Access.READABLE

    def _fixed_rules(self) -> dict[Path, Access]:
        sockets = [path for pattern in _DAEMON_SOCKETS for path in Path("/").glob(pattern[1:])]
        kinds = {
            Access.HIDDEN: [*self.hidden, *sockets],
            Access.READABLE: [*self.readable, *_NEEDED_FROM_RUN],
            Access.WRITABLE: [self.checkout, self.scratch, *self.writable],
        }
        return {_real(path): access for access, paths in kinds.items() for path in paths}


def closest_rule(path: Path, rules: Mapping[Path, Access]) -> Access | None:
    return next((rules[each] for each in (path, *path.parents) if each in rules), None)


def home_folders() -> list[Path]:
    """Java and SSH go by the user's account, whatever HOME says."""
    with suppress(KeyError):
        return list(dict.fromkeys([Path.home(), Path(pwd.getpwuid(os.getuid()).pw_dir)]))
    return [Path.home()]


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
