"""Finds editable installs of the user's checkout, which tests would import in place of a clone."""

import json
import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit


def editable_folders(repo: Path) -> list[Path]:
    """The folders that `pip install -e` has made importable, relative to the repository."""
    places = [(repo, "*/"), (Path.home() / ".local", "")]
    for programs in map(Path, os.get_exec_path()):
        places.append((programs.parent, "versions/*/" if programs.name == "shims" else ""))
    found: list[Path] = []
    for place, environments in dict.fromkeys(places):
        with suppress(OSError):
            for packages in place.glob(f"{environments}lib/python3*/*-packages"):
                found += _importable(packages)
    return [path.relative_to(repo) for path in dict.fromkeys(found) if path.is_relative_to(repo)]


def _importable(packages: Path) -> list[Path]:
    named = []
    for file in packages.glob("*.pth"):
        with suppress(OSError, ValueError):
            lines = file.read_text(encoding="utf-8").splitlines()
            named += [Path(line.strip()).resolve() for line in lines if line.startswith("/")]
    # Some tools install an import hook instead, and then only the project's root is known.
    roots = []
    for file in packages.glob("*.dist-info/direct_url.json"):
        with suppress(OSError, ValueError, KeyError):
            origin = json.loads(file.read_bytes())
            if origin["dir_info"]["editable"]:
                roots.append(Path(unquote(urlsplit(origin["url"]).path)).resolve())
    return named + [root for root in roots if not any(path.is_relative_to(root) for path in named)]
