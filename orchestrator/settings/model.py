"""Every setting, with its default. docs/settings.md says what each does."""

from datetime import time
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from orchestrator.settings.kinds import (
    Amount,
    AmountOrZero,
    Commands,
    Count,
    CountOrZero,
    Domains,
    File,
    HttpUrl,
    Lines,
    Name,
    OwnerAndName,
    Paths,
    Pattern,
    Patterns,
    SandboxMode,
    Token,
    expanded,
)

PREFIX = "ORCHESTRATOR_"
_DEFAULT_MODEL = "claude-opus-5-5"


class Repository(BaseModel):
    """Defaults for the tickets of one repository."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    location: Name
    base: str | None = None
    acceptance: Commands = ()
    setup: Commands = ()
    github: OwnerAndName | None = None
    label: Name = "orchestrator"
    max_open_pulls: Count | None = None


class _RuleTable(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: Name
    tools: Annotated[Commands, Field(min_length=1)] | None = None
    files: Annotated[Commands, Field(min_length=1)] | None = None


class GuardTable(_RuleTable):
    """Denies every call that meets its conditions."""

    command: Pattern | None = None
    reason: Name


class CheckTable(_RuleTable):
    command: Name
    on_stop: bool = False
    timeout_seconds: Amount = 120


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="forbid", frozen=True
    )

    config: Path | None = None
    home: Annotated[Path, AfterValidator(lambda path: expanded(path).resolve())] = Field(
        default_factory=lambda: platformdirs.user_state_path("orchestrator")
    )
    database_url: str | None = None

    github_api_url: HttpUrl = "https://api.github.com"
    github_token: str | None = None
    github_app_id: Count | Name | None = None
    github_app_key_file: File | None = None
    github_webhook_secret: Name | None = None
    github_poll_seconds: Amount = 60
    max_follow_ups: CountOrZero = 3
    repos: dict[str, Repository] = {}

    model: Name = _DEFAULT_MODEL
    max_turns: Count = 40
    max_usd: Amount = 5
    max_ticket_usd: Amount = 15
    max_daily_usd: AmountOrZero | None = None
    max_rounds: CountOrZero = 2
    reviewer_model: Name = _DEFAULT_MODEL
    reviewer_max_turns: Count = 10
    reviewer_max_usd: Amount = 1.5

    concurrency: Count = 2
    lease_seconds: Annotated[Amount, Field(ge=3)] = 30
    retry_base_seconds: Amount = 15
    max_crashes: Count = 5
    command_timeout_seconds: Amount = 900
    stall_seconds: Amount = 900
    max_run_seconds: Amount = 7200
    max_change_mb: Amount = 25
    keep_days: AmountOrZero = 14
    webhook_url: HttpUrl | None = None

    digest_hours: Annotated[Amount, Field(ge=0.1, le=24 * 31)] | None = None
    digest_at: time = time(7)
    api_token: Token | None = None

    temporal_address: Name | None = None
    temporal_namespace: Name = "default"
    temporal_task_queue: Name = "orchestrator"
    temporal_api_key: Name | None = None
    temporal_tls: bool = False
    temporal_ca_file: File | None = None
    temporal_cert_file: File | None = None
    temporal_key_file: File | None = None
    heartbeat_file: File | None = None

    stop_loops: bool = True
    stop_denied_retries: bool = True
    remind_after_compaction: bool = True
    bound_output: bool = True
    inform_reviewer: bool = True
    hold_poisoned: bool = True
    fresh_retries: bool = True

    sandbox: SandboxMode = "auto"
    allowed_domains: Domains = ()
    sandbox_readable: Paths = ()
    sandbox_writable: Paths = ()
    pass_env: Lines = ()
    blocked_patterns: Patterns = ()
    extra_tools: Lines = ()
    extensions: Lines = ()
    guards: tuple[GuardTable, ...] = ()
    checks: tuple[CheckTable, ...] = ()

    @field_validator("repos", mode="before")
    @classmethod
    def _locate_on_github(cls, repos: Any, info: ValidationInfo) -> Any:
        if not isinstance(repos, dict):
            return repos
        web = _web_url(info.data.get("github_api_url", ""))
        return {
            name: {"location": f"{web}/{table['github']}.git"} | table
            if isinstance(table, dict) and "github" in table
            else table
            for name, table in repos.items()
        }

    @property
    def on_github(self) -> dict[str, str]:
        """The names of the repositories that are on GitHub, by their `owner/name` there."""
        return {repo.github: name for name, repo in self.repos.items() if repo.github}

    @property
    def github_host(self) -> str:
        return urlsplit(_web_url(self.github_api_url)).netloc.lower()

    @property
    def database(self) -> str:
        return self.database_url or str(self.home / "orchestrator.db")

    @property
    def workspaces(self) -> Path:
        return (self.home / "workspaces").resolve()

    @property
    def folder(self) -> Path:
        """What relative paths in the settings start from."""
        return self.config.parent if self.config else Path.cwd()


def _web_url(api_url: str) -> str:
    """GitHub's pages are at the API's host without `api.`, or on Enterprise Server at its own."""
    url = urlsplit(api_url)
    host = url.netloc if url.path.strip("/") else url.netloc.removeprefix("api.")
    return f"{url.scheme}://{host}"
