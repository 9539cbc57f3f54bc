"""Reads the settings from their sources, and explains what is wrong with them."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from pydantic_settings import EnvSettingsSource

from orchestrator.domain.errors import InputError
from orchestrator.domain.text import did_you_mean
from orchestrator.settings.finding import FILE_NAME, find_file, read_file
from orchestrator.settings.kinds import expanded
from orchestrator.settings.known_files import Source, is_gone, queue_key
from orchestrator.settings.model import PREFIX, Settings, default_home

log = logging.getLogger(__name__)


def load_settings(**flags: Any) -> Settings:
    """A flag that is None is ignored."""
    given = {name: value for name, value in flags.items() if value is not None}
    source = replace(_source(_read_environment() | given), flags=given)
    settings = _load(source)
    for file in source.passed_over:
        log.warning(
            f"warning: {file} is passed over, since you have never used it and a settings file can "
            "run code. To use it, name it with --config on one `enqueue` or `worker`."
        )
    if source.gone:
        log.warning("warning: %s", is_gone(source.gone))
    queues = {each.path: each.queue for each in source.known}
    if source.instead_of and queues[source.instead_of] == queue_key(settings.database):
        log.warning(
            f"warning: This folder's {source.file} is used, and not the queue's own "
            f"{source.instead_of}. To use that one, name it with --config."
        )
    return settings


def load_again(settings: Settings, file: Path) -> Settings:
    """Loads the settings anew from `file`, with the flags that `settings` were loaded with."""
    assert settings.source, "only settings that were loaded can be loaded again"
    return _load(replace(settings.source, file=file, gone=None))


def _source(outside: dict[str, Any]) -> Source:
    """Chooses the settings file, given `outside`: the values from flags and the environment."""
    try:
        home = expanded(Path(outside.get("home") or default_home())).resolve()
    except ValueError:
        home = default_home()  # Validation reports the bad path later, with any other problem.
    if not (named := outside.get("config")):
        return find_file(home, outside.get("database_url"))
    try:
        return Source(home=home, file=expanded(Path(named)).absolute(), is_named=True)
    except ValueError as error:
        raise InputError(f"{error}. Give the settings file's full path.") from None


def _load(source: Source) -> Settings:
    path, given, from_environment = source.file, dict(source.flags), _read_environment()
    from_file = read_file(path, is_named=source.is_named) if path else {}
    try:
        settings = Settings.model_validate(from_file | from_environment | given | {"config": path})
    except ValidationError as error:
        origins = {key: PREFIX + key.upper() for key in from_environment}
        origins |= {key: "--" + key.replace("_", "-") for key in given}
        # Pydantic also reports each default that it could not compute from an invalid setting.
        problems = [e for e in error.errors() if e["type"] != "default_factory_not_called"]
        lines = (f"{origins.get(str(e['loc'][0]), path)}: {_explain(e)}" for e in problems)
        raise InputError("\n".join(lines)) from None
    settings._source = source
    return settings


def _read_environment() -> dict[str, Any]:
    try:
        return EnvSettingsSource(Settings)()
    except ValueError as error:
        raise InputError(f"{error}. Put tables in {FILE_NAME}, not in a variable.") from None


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
