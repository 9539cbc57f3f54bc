"""Configuration: flags, then ORCHESTRATOR_* variables, then orchestrator.toml, then defaults."""

import re
import tomllib
from datetime import time
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from orchestrator.domain.decoding import decode_text, without_paste_debris
from orchestrator.domain.errors import InputError
from orchestrator.domain.text import did_you_mean

FILE_NAME = "orchestrator.toml"
_PREFIX = "ORCHESTRATOR_"
_MAX_FILE_BYTES = 1024 * 1024
_DEFAULT_MODEL = "claude-opus-5-5"


def _compiles(pattern: str) -> str:
    if "\b" in pattern:
        raise ValueError(r"in double quotes, \b is a backspace. Put the pattern in single quotes")
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from None
    return pattern


def _is_http(url: str) -> str:
    if not re.match(r"https?://[^/\s]+\S*$", url):
        raise ValueError("it must be a URL that starts with http:// or https://")
    return url


def _as_list(value: object) -> object:
    return value.splitlines() if isinstance(value, str) else value


def _as_commands(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _without_blanks(items: tuple[str, ...]) -> tuple[str, ...]:
    """A blank command would pass as a check, and a blank pattern would block everything."""
    return tuple(item for item in items if item.strip())


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("it must be a number, not true or false")
    return value


def _as_word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError(f"{path} starts with the home folder of an unknown user") from None


def _fits_a_header(token: str) -> str:
    if not re.fullmatch(r"[!-~]+", token):
        raise ValueError("it must be ASCII with no spaces. `openssl rand -hex 24` makes a good one")
    return token


def _is_owner_and_name(text: str) -> str:
    if not re.fullmatch(r"[\w-]+/[\w.-]+", text, re.ASCII):
        raise ValueError(f"write {text!r} as owner/name")
    return text.lower()


def _web_url(api_url: str) -> str:
    """GitHub's pages are at the API's host without `api.`, or on Enterprise Server at its own."""
    url = urlsplit(api_url)
    host = url.netloc if url.path.strip("/") else url.netloc.removeprefix("api.")
    return f"{url.scheme}://{host}"


def _are_paths(paths: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(str(_expanded(Path(path))) for path in paths)


def _are_domains(domains: tuple[str, ...]) -> tuple[str, ...]:
    for domain in domains:
        if not re.fullmatch(r"(\*|(\*\.)?[\w.-]+)(:\d+)?", domain):
            raise ValueError(f"write {domain!r} as example.com, *.example.com or example.com:8080")
    return domains


_NUMBER, _FILLED = BeforeValidator(_not_boolean), AfterValidator(_without_blanks)
Amount = Annotated[float, Field(gt=0, allow_inf_nan=False), _NUMBER]
AmountOrZero = Annotated[float, Field(ge=0, allow_inf_nan=False), _NUMBER]
Count = Annotated[int, Field(ge=1, lt=2**31), _NUMBER]
Name = Annotated[str, Field(min_length=1)]
File = Annotated[Path, AfterValidator(_expanded)]
Commands = Annotated[tuple[str, ...], BeforeValidator(_as_commands), _FILLED]
Lines = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_as_list), _FILLED]
Pattern = Annotated[str, AfterValidator(_compiles)]
Patterns = Annotated[tuple[Pattern, ...], NoDecode, BeforeValidator(_as_list), _FILLED]


class Repository(BaseModel):
    """Defaults for the tickets of one repository."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    location: Name
    base: str | None = None
    acceptance: Commands = ()
    setup: Commands = ()
    github: Annotated[str, AfterValidator(_is_owner_and_name)] | None = None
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
        env_prefix=_PREFIX, env_ignore_empty=True, extra="forbid", frozen=True
    )

    config: Path | None = None
    home: Annotated[Path, AfterValidator(lambda path: _expanded(path).resolve())] = Field(
        default_factory=lambda: platformdirs.user_state_path("orchestrator")
    )
    database_url: str | None = None

    github_api_url: Annotated[str, AfterValidator(_is_http)] = "https://api.github.com"
    github_token: str | None = None
    github_app_id: Count | Name | None = None
    github_app_key_file: File | None = None
    github_webhook_secret: Name | None = None
    github_poll_seconds: Amount = 60
    max_follow_ups: Annotated[int, Field(ge=0), _NUMBER] = 3
    repos: dict[str, Repository] = {}

    model: Name = _DEFAULT_MODEL
    max_turns: Count = 40
    max_usd: Amount = 5
    max_ticket_usd: Amount = 15
    max_daily_usd: AmountOrZero | None = None
    max_rounds: Annotated[int, Field(ge=0), _NUMBER] = 2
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
    webhook_url: Annotated[str, AfterValidator(_is_http)] | None = None

    digest_hours: Annotated[Amount, Field(ge=0.1, le=24 * 31)] | None = None
    digest_at: time = time(7)
    api_token: Annotated[str, Field(min_length=8), AfterValidator(_fits_a_header)] | None = None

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

    sandbox: Annotated[Literal["auto", "required", "off"], BeforeValidator(_as_word)] = "auto"
    allowed_domains: Annotated[Lines, AfterValidator(_are_domains)] = ()
    sandbox_readable: Annotated[Lines, AfterValidator(_are_paths)] = ()
    sandbox_writable: Annotated[Lines, AfterValidator(_are_paths)] = ()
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


def load_settings(**flags: Any) -> Settings:
    """Flags that are None were not given."""
    given = {name: value for name, value in flags.items() if value is not None}
    from_environment = _read_environment()
    named = given.get("config") or from_environment.get("config")
    try:
        path = _expanded(Path(named or FILE_NAME)).absolute()
    except ValueError as error:
        raise InputError(f"{error}. Give the settings file's full path.") from None
    found = path if named or path.exists() else None
    from_file = _read_file(found) if found else {}
    try:
        return Settings.model_validate(from_file | from_environment | given | {"config": found})
    except ValidationError as error:

        def origin(key: str) -> str:
            if key in given:
                return "--" + key.replace("_", "-")
            return _PREFIX + key.upper() if key in from_environment else str(path)

        raise InputError(
            "\n".join(f"{origin(str(e['loc'][0]))}: {_explain(e)}" for e in error.errors())
        ) from None


def _read_environment() -> dict[str, Any]:
    try:
        return EnvSettingsSource(Settings)()
    except ValueError as error:
        raise InputError(f"{error}. Put tables in {FILE_NAME}, not in a variable.") from None


def _read_file(path: Path) -> dict[str, Any]:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Name a settings file.")
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
        if len(data) > _MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of 1 MiB. Is it a settings file?")
        written = _parse(decode_text(data, str(path)))
    except OSError as error:
        raise InputError(
            f"{path}: {error.strerror}. `orchestrator init` writes a settings file."
        ) from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(
            f"{path} is not valid TOML: {error}. Text needs plain quotes around it, and single "
            "quotes if it holds a backslash."
        ) from None
    values = {key.lower().replace("-", "_"): value for key, value in written.items()}
    if hidden := [key for key in values if key.startswith("_") or key == "config"]:
        raise InputError(f"{path}: unknown key {hidden[0]!r}. Remove it.")
    if len(values) < len(written):
        raise InputError(f"{path} sets one key twice, in two spellings. Remove one.")
    if isinstance(home := values.get("home"), str) and not home.startswith("~"):
        values["home"] = path.parent / home
    return values


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Only now, since a value in a valid file may hold a no-break space on purpose.
        return tomllib.loads(without_paste_debris(text))


def _explain(problem: ErrorDetails) -> str:
    *parents, key = problem["loc"]
    name = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        if parents and key in Settings.model_fields:
            return f"unknown key {name!r}. To set {key} for all, move it above the first table."
        return f"unknown key {name!r}.{did_you_mean(str(key), _keys_under(parents))}"
    return f"{name}: {problem['msg'].removeprefix('Value error, ')}."


def _keys_under(parents: list[int | str]) -> list[str]:
    model: type[BaseModel] = Settings
    for parent in parents:
        # A parent may also be a name that the user chose, even one that is spelled like a key.
        if field := model.model_fields.get(str(parent)):
            for inner in (field.annotation, *get_args(field.annotation)):
                if isinstance(inner, type) and issubclass(inner, BaseModel):
                    model = inner
    return list(model.model_fields)
