"""Models the file system as a command would see it, including the command's earlier changes."""

# This module uses strings and `os.path` because it sees every path, and pathlib is slow.
# ruff: noqa: PTH112, PTH114, PTH115, PTH118, PTH208

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from orchestrator.shell.limits import Budget
from orchestrator.shell.stand_ins import FILE_TEXT, FOUND, UNKNOWN

MAX_PATH = 4096
WILDCARD = re.compile(r"[*?\[]")
_MAX_LINKS = 40
_MAX_NAME = 255
_MAX_LISTED = 20_000
_PROCESS_LINK = re.compile(r"/proc/[^/]+/(?:task/[^/]+/)?(root|cwd)")


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(f"{folder.rstrip('/')}/")


def name_of(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]


class Disk:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._links: dict[str, str | None] = {}
        self._may_still_list = _MAX_LISTED
        self.contents: dict[str, str] = {}
        self.removed: set[str] = set()

    def resolve(self, cwd: str, path: str, *, follow: bool = True) -> str:
        """`cwd` must be resolved already. Without `follow`, a symlink at the path's end stays."""
        self._budget.spend(0, len(path) + len(cwd))
        if len(path) > MAX_PATH or (len(cwd) > MAX_PATH and path[:1] != "/"):
            return f"/{UNKNOWN}"
        resolved = "" if path.startswith(("/", UNKNOWN)) else cwd.rstrip("/")
        pending = path.split("/")[::-1]
        links_left = _MAX_LINKS
        while pending:
            self._budget.spend()
            name = pending.pop()
            if name == "..":
                if FOUND in resolved or UNKNOWN in resolved:
                    resolved += f"/{UNKNOWN}"
                else:
                    resolved = resolved.rpartition("/")[0]
            elif name and name != ".":
                entry = f"{resolved}/{name}"
                target = self.link_target(entry, cwd) if follow or pending else None
                if target is None:
                    resolved = entry
                    continue
                if not (links_left := links_left - 1):
                    return f"/{UNKNOWN}"
                pending += target.split("/")[::-1]
                resolved = "" if target.startswith(("/", UNKNOWN)) else resolved
        return resolved or "/"

    def link_target(self, path: str, cwd: str = UNKNOWN) -> str | None:
        # Reading these links on disk would describe the guard's own process, not the agent's.
        if path.startswith(("/dev/std", "/dev/fd", "/proc/")):
            found = _PROCESS_LINK.fullmatch(path)
            return found and ("/" if found[1] == "root" else cwd)
        if path not in self._links:
            try:
                self._links[path] = os.readlink(path)
            except (OSError, ValueError):
                self._links[path] = None
        return self._links[path]

    def add_link(self, path: str, target: str) -> None:
        # The command that replaces a link may fail or be skipped, so either target is possible.
        self._links[path] = target if self.link_target(path) in (None, target) else UNKNOWN

    def is_folder(self, path: str, made: frozenset[str]) -> bool:
        """Whether `path` is certain to be a folder. `made` holds those the command has created."""
        self._budget.spend(len(self.removed) // 8)
        if any(is_within(path, removed) for removed in self.removed):
            return False
        return path in made or os.path.isdir(path)

    def text_of(self, path: str) -> str:
        return self.contents.get(path, UNKNOWN if UNKNOWN in path else FILE_TEXT)

    def write(self, path: str, text: str, *, appends: bool) -> None:
        self.contents[path] = (self.text_of(path) if appends else "") + text
        self._budget.spend(0, len(self.contents[path]))

    def glob(self, cwd: str, pattern: str, *, dotfiles: bool) -> list[str]:
        """Spells matches as the shell would. Too many give one path that ends in UNKNOWN."""
        matches = [""]
        parts = pattern.split("/")
        for index, part in enumerate(parts, 1):
            self._budget.spend(len(matches) // 4)
            if not WILDCARD.search(part):
                matches = [match + part for match in matches]
            elif part == "**" and index < len(parts):
                matches = [deep for match in matches for deep in self._folders_from(cwd, match)]
                continue
            else:
                self._budget.spend(len(part))
                hidden_too = dotfiles or part.startswith(".")
                matches = [
                    match + name
                    for match in matches
                    for name in self._names(cwd, match)
                    if (hidden_too or name[0] != ".") and name_matches(name, part)
                ]
            if index < len(parts):
                matches = [f"{match}/" for match in matches]
        if self._may_still_list < 0:
            return [WILDCARD.split(pattern)[0] + UNKNOWN]
        if WILDCARD.search(parts[-1]):
            return matches
        return [match for match in matches if os.path.lexists(os.path.join(cwd, match))]

    def _names(self, cwd: str, folder: str) -> list[str]:
        if self._may_still_list < 0:
            return []
        real = self.resolve(cwd, folder)
        try:
            names = set(os.listdir(real))
        except (OSError, ValueError):
            names = set()
        made = [*self.contents, *(path for path, target in self._links.items() if target)]
        names.update(name_of(path) for path in made if path.rpartition("/")[0] == real)
        self._may_still_list -= 5 + len(names) + len(self._links) // 50
        return sorted(names)

    def _folders_from(self, cwd: str, start: str) -> Iterator[str]:
        pending = [start]
        while pending:
            yield (folder := pending.pop())
            for name in self._names(cwd, folder):
                path = os.path.join(cwd, folder, name)
                if name[0] != "." and os.path.isdir(path) and not os.path.islink(path):
                    pending.append(f"{folder}{name}/")


def name_matches(name: str, pattern: str) -> bool:
    if len(pattern) > _MAX_NAME:
        return True
    # `fnmatch` has no classes such as `[[:alpha:]]`, so each is widened to match any character.
    pattern = re.sub(r"\[[!^]?\[:\w+:\]\]", "?", pattern) if "[:" in pattern else pattern
    return fnmatchcase(name, pattern.replace("[^", "[!"))
