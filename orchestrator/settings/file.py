"""Reads a settings file into plain values."""

import os
import tomllib
from pathlib import Path
from typing import Any

from orchestrator.domain.decoding import decode_text, without_paste_debris
from orchestrator.domain.errors import InputError

FILE_NAME = "orchestrator.toml"
_MAX_FILE_BYTES = 1024 * 1024


def read_file(path: Path, *, is_named: bool = False) -> dict[str, Any]:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Name a settings file.")
        with path.open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
        if len(data) > _MAX_FILE_BYTES:
            raise InputError(f"{path} is over the limit of 1 MiB. Name a settings file.")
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
    if isinstance(url := values.get("database_url"), str):
        values["database_url"] = _from_folder(url, path.parent, is_named=is_named)
    return values


def _from_folder(url: str, folder: Path, *, is_named: bool) -> str:
    """Resolves a relative SQLite path in `url` against `folder`, which holds the settings file.

    Commands then reach the same database from every folder. As an exception, with --config, a
    database that already exists at that path from the current folder stays in use.
    """
    path = url.removeprefix("sqlite:///")
    if not path or ":" in path or path.startswith(("/", "~")):
        return url
    start = Path.cwd() if is_named and os.path.isfile(path) else folder  # noqa: PTH113
    return url.removesuffix(path) + str(start / path)


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Stray characters from pasting are removed only after parsing fails, since a value in a
        # valid file may hold a no-break space on purpose.
        return tomllib.loads(without_paste_debris(text))
