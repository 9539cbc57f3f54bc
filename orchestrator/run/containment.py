"""Decides what an attempt's commands may touch."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from orchestrator.policy.secrets import HOME_SECRETS, is_env_file
from orchestrator.run.rules import Rules
from orchestrator.settings import Settings
from orchestrator.workspace.editable import editable_folders
from orchestrator.workspace.layout import Workspace
from orchestrator.workspace.repository import is_url
from orchestrator.workspace.sandbox import Sandbox

_NPM_LOGIN = re.compile(rb"_auth|_password")
_ENV_FILE_PLACES = (".env*", "*/.env*", "*/*/.env*")
_CREDENTIAL_FILE_VARIABLES = (
    *("CLAUDE_CONFIG_DIR", "GOOGLE_APPLICATION_CREDENTIALS", "SSH_AUTH_SOCK", "PGPASSFILE"),
    *("AWS_SHARED_CREDENTIALS_FILE", "AWS_WEB_IDENTITY_TOKEN_FILE"),
)


@dataclass(frozen=True)
class Containment:
    settings: Settings
    rules: Rules
    workspace: Workspace
    repo: str
    private: Path
    """The attempt's temporary folder."""
    proxy: str | int | None

    def secret_paths(self) -> list[Path]:
        """Beyond those in the home folder, which the guard knows by itself."""
        named = filter(None, map(os.environ.get, _CREDENTIAL_FILE_VARIABLES))
        return [*self.rules.private_paths, *(Path(path).absolute() for path in named)]

    def scratch(self, checkout: Path) -> Path:
        """Each checkout has its own, so the agent can leave nothing for the check to find."""
        folder = self.private / f"{checkout.name}-tmp"
        folder.mkdir(exist_ok=True)
        return folder

    def launcher(self, checkout: Path, *, for_setup: bool = False) -> Path:
        settings = self.settings
        allowed = [checkout / path for path in settings.sandbox_readable]
        hidden = [*self.secret_paths(), *_home_secrets(), *_env_files(Path(self.repo))]
        if not for_setup:
            # A suite's own settings, committed for anyone to read, are not worth breaking it for.
            hidden += [
                path for path in _env_files(checkout) if not path.name.startswith(".env.test")
            ]
        return Sandbox(
            enabled=self.rules.sandboxed,
            folder=checkout,
            scratch=self.scratch(checkout),
            cache=self.workspace.cache(checkout),
            hidden=[path for path in hidden if path not in allowed],
            # The checkout borrows these objects.
            readable=[self.workspace.clone / "objects", *(p for p in allowed if p not in hidden)],
            writable=[settings.folder / path for path in settings.sandbox_writable],
            variables=settings.pass_env,
            python_path=[checkout / folder for folder in self._editable_folders],
            open_network=for_setup,
            proxy=None if for_setup else self.proxy,
        ).launcher(self.private)

    @cached_property
    def _editable_folders(self) -> list[Path]:
        return [] if is_url(self.repo) else editable_folders(Path(self.repo))


def _home_secrets() -> Iterator[Path]:
    yield from (Path.home() / name for name in HOME_SECRETS)
    # It also says where packages come from, so it is hidden only if it holds a login.
    with suppress(OSError):
        if _NPM_LOGIN.search((Path.home() / ".npmrc").read_bytes()):
            yield Path.home() / ".npmrc"


def _env_files(root: Path) -> list[Path]:
    found = (path for place in _ENV_FILE_PLACES for path in root.glob(place))
    return [path for path in found if is_env_file(path.name) and path.is_file()]
