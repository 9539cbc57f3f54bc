"""Keeps a file that git must filter, as git-crypt's are, from being committed in the clear."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from orchestrator.domain.errors import GitError
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.git import Git, filter_off, nul_separated
from orchestrator.workspace.tree import blob_of

_NO_FILTER = ("unspecified", "unset", "set", "")
_LFS = "lfs"


class Filters:
    def __init__(self, clone: Clone, folder: Path) -> None:
        """`folder` is the agent's working tree."""
        self._clone, self._git = clone, clone.on(folder)

    @cached_property
    def _available(self) -> set[str]:
        """The filters that have a command in the worker's git settings."""
        settings = self._git.settings(r"^filter\..*\.(clean|process)$")
        return {key[7:].rpartition(".")[0] for key, command in settings.items() if command}

    def lacking_for(self, commit: str) -> list[str]:
        """The filters that the commit's attributes mention, and that the worker lacks."""
        mentioned = self._mentioned_in(commit)
        return sorted(mentioned - self._available) if mentioned else []

    def without(self, names: Iterable[str]) -> Git:
        """Git on the working files, with these filters turned off."""
        return self._git.with_settings([each for name in names for each in filter_off(name)])

    def apply_anew(self, paths: Sequence[str]) -> list[str]:
        """Filters the files into the worker's index once more. Returns a line for each failure.

        A file may have been indexed before its filter or its attribute existed. Also, when a filter
        fails, git indexes the file unfiltered, unless the filter is `required`.
        """
        named = _filters(self._git, paths)
        named = {path: name for path, name in named.items() if name in self._available}
        if not named:
            return []
        git = self._git.with_settings([f"filter.{n}.required=true" for n in set(named.values())])
        # An entry that is set again has no size or time, so git must read its file.
        entries = {p: e for p, e in git.entries("ls-files", "--stage").items() if p in named}
        git.set_entries(entries)
        with suppress(GitError):
            git.update_index(entries)
            return []
        failures = []
        for path in entries:
            try:
                git.update_index([path])
            except GitError as error:
                failures.append(
                    f"{path} needs the filter `{named[path]}`, which fails on this worker "
                    f"({error}). Mend the filter in the worker's global git settings."
                )
        return failures

    def are_in_use(self, *commits: str) -> bool:
        return any(self._mentioned_in(commit) for commit in commits)

    def problems(self, origin: str, start: str, tree: str) -> Iterator[str]:
        """A line for each path of the change from `start` to `tree` that must not be pushed.

        The attributes from before the change count too, so that removing one opens no way round.
        """
        old, new = (self._clone.files_of(each).entries for each in (start, tree))
        paths = self._clone.changed_paths(start, tree)
        after = self._named_in(tree, paths)
        before = self._named_in(origin, paths) | self._named_in(start, paths)
        stored = {(blob_of(old[path]), name): path for path, name in before.items() if path in old}
        moved = {}  # each deleted file's path, by the id that its content would have unfiltered
        for path in (path for path in before if path not in new):
            if before[path] not in self._available:
                moved[blob_of(old[path])] = path
            elif before[path] != _LFS:
                content = self._git.raw("cat-file", "--filters", f"{start}:{path}")
                moved[self._git("hash-object", "--stdin", stdin=content)] = path
        for path in (path for path in paths if new.get(path, "").startswith("100")):
            blob, name = blob_of(new[path]), after.get(path) or before.get(path)
            if (blob, name) in stored or blob == self._empty_blob:
                continue  # the repository holds this very content already, or there is none
            if name and name not in self._available:
                yield f"{path} needs the filter `{name}`, which this worker lacks. {_remedy(name)}"
            elif before.get(path, _LFS) not in (_LFS, after.get(path)):
                yield (
                    f"The change takes the filter `{before[path]}` off {path}. Keep its "
                    "line in .gitattributes, or make this change by hand."
                )
            elif not name and blob in moved:
                yield (
                    f"{path} was moved from {moved[blob]}, and so would be pushed without the "
                    f"filter `{before[moved[blob]]}`. Give it that filter in .gitattributes, or "
                    "move it by hand."
                )

    def overridden(self, tree: str, paths: Sequence[str]) -> Iterator[str]:
        """A line for each path whose filter an uncommitted `.gitattributes` turns off."""
        applied = _filters(self._git, paths)
        for path, name in self._named_in(tree, paths).items():
            if applied.get(path) != name:
                yield (
                    f"{path} needs the filter `{name}`, which a .gitattributes that is no part of "
                    "the change turns off. Have the agent delete that file."
                )

    @cached_property
    def _empty_blob(self) -> str:
        return self._clone.git("hash-object", "--stdin")

    def _mentioned_in(self, commit: str) -> set[str]:
        files = self._clone.files_of(commit)
        texts = map(files.text, files.attribute_files)
        return {name for text in texts for name in re.findall(r"\bfilter=(\S+)", text)}

    def _named_in(self, commit: str, paths: Sequence[str]) -> dict[str, str]:
        """Asks git for each path's filter in the commit, so that macros and their order count."""
        git = self._git.with_empty_index(self._clone.folder / "attributes-index")
        git.set_entries(self._clone.files_of(commit).attribute_files)
        return _filters(git, paths, "--cached")


def _filters(git: Git, paths: Sequence[str], *flags: str) -> dict[str, str]:
    fields = git.paths("check-attr", *flags, "--stdin", "filter", stdin=nul_separated(paths))
    named = zip(fields[::3], fields[2::3], strict=True)
    return {path: name for path, name in named if name not in _NO_FILTER}


def _remedy(name: str) -> str:
    if name == _LFS:
        return "Install git-lfs on the worker."
    return (
        f"Set filter.{name}.clean and filter.{name}.smudge in the worker's global git settings, "
        "or change that file by hand."
    )
