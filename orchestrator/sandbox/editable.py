"""Finds Python environments that import a project from the user's own checkout of it.

With one of those, tests that run in a ticket's clone would test the user's files instead.
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

_PACKAGES = "lib/python3*/*-packages"


def editable_folders(repo: Path) -> list[Path]:
    """The folders that `pip install -e` has made importable, relative to the repository."""
    found: list[Path] = []
    for packages in _package_folders(repo):
        named = list(_in_path_files(packages))
        # Some tools install an import hook instead, and then only the project's root is known.
        roots = _project_roots(packages)
        named += [root for root in roots if not any(path.is_relative_to(root) for path in named)]
        found += [folder.relative_to(repo) for folder in named if folder.is_relative_to(repo)]
    return list(dict.fromkeys(found))


def _package_folders(repo: Path) -> Iterator[Path]:
    places = [(repo, "*/"), (Path.home() / ".local", "")]
    for programs in map(Path, os.get_exec_path()):
        places.append((programs.parent, "versions/*/" if programs.name == "shims" else ""))
    for place, environments in dict.fromkeys(places):
        with suppress(OSError):
            yield from place.glob(environments + _PACKAGES)


def _in_path_files(packages: Path) -> Iterator[Path]:
    for file in packages.glob("*.pth"):
        with suppress(OSError, ValueError):
            lines = file.read_text(encoding="utf-8").splitlines()
            yield from (Path(line.strip()).resolve() for line in lines if line.startswith("/"))


def _project_roots(packages: Path) -> Iterator[Path]:
    for file in packages.glob("*.dist-info/direct_url.json"):
        with suppress(OSError, ValueError, KeyError):
            origin = json.loads(file.read_bytes())
            if origin["dir_info"]["editable"]:
                yield Path(unquote(urlsplit(origin["url"]).path)).resolve()
