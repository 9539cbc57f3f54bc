"""Checks a repository's submodules out, and notices edits in them, which no commit can hold."""

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from orchestrator.workspace.folders import digest
from orchestrator.workspace.git import Git
from orchestrator.workspace.process_scope import ProcessScope
from orchestrator.workspace.repository import is_partial_clone, is_url, upstream_of
from orchestrator.workspace.tree import SUBMODULE


def check_out_submodules(folder: Path, source: str, scope: ProcessScope) -> None:
    """`folder` is a clone of `source`. A user's checkout lends its own submodules, if it can."""
    if not (folder / ".gitmodules").is_file():
        return
    is_local = not is_url(source)
    git = Git(folder, scope, ["-c", "protocol.file.allow=always"] if is_local else [])
    git = git.with_settings([f"remote.origin.url={upstream_of(source) if is_local else source}"])
    # Submodules are named one by one, or a gitlink that .gitmodules lacks would fail them all.
    if not (listed := _modules(git)):
        return
    git("--literal-pathspecs", "submodule", "init", "--", *listed.values())
    sources = {}
    for url_key, path in listed.items():
        # The user's copy needs no network or login, and has the commits that were never pushed.
        own = Path(source, path)
        lends = is_local and _can_lend(own, git("rev-parse", f"HEAD:{path}"))
        sources[path] = url = str(own) if lends else git("config", url_key)
        if url.startswith("/"):
            # From a path git would hard-link the objects, which the agent could then write to.
            git("config", url_key, Path(url).as_uri())
    git("--literal-pathspecs", "submodule", "update", "--", *sources, remote=True)
    for path, url in sources.items():
        check_out_submodules(folder / path, url, scope)


def _modules(git: Git) -> dict[str, str]:
    """Maps the config key of each active submodule's URL to the submodule's path."""
    settings, gitlinks = git.settings(r"^submodule\.", "-f", ".gitmodules"), _gitlinks(git)
    modules = {}
    for key, path in settings.items():
        name, _, setting = key.rpartition(".")
        is_active = settings.get(f"{name}.url") and settings.get(f"{name}.update") != "none"
        if setting == "path" and path in gitlinks and is_active:
            modules[f"{name}.url"] = path
    return modules


def _gitlinks(git: Git) -> set[str]:
    entries = git.entries("ls-files", "--stage")
    return {path for path, entry in entries.items() if entry.startswith(SUBMODULE)}


def _can_lend(folder: Path, commit: str) -> bool:
    is_whole = (folder / ".git").exists() and not is_partial_clone(folder)
    return is_whole and Git(folder).maybe("cat-file", "-e", commit) is not None


class SubmoduleFiles:
    """Detects edits by digests, since a submodule's git obeys settings that the agent can write."""

    def __init__(self, folder: Path, git_on: Callable[[Path], Git], record: Path) -> None:
        self._folder, self._git_on, self._record = folder, git_on, record
        self._roots: list[str] = []
        self._tracked: set[str] = set()

    @property
    def is_known(self) -> bool:
        return self._record.exists()

    def list_in_new_checkout(self) -> None:
        git = Git(self._folder)
        self._roots = sorted(_gitlinks(git))
        if self._roots:
            everything = git.paths("ls-files", "--recurse-submodules")
            self._tracked = set(everything).difference(git.paths("ls-files"))

    def remember(self) -> None:
        digests = {path: digest(self._folder / path) for path in self._tracked}
        present = list(self._files_in(self._roots))
        self._record.write_text(json.dumps([self._roots, digests, present]))

    def edited(self) -> list[str]:
        """Tracked files that have changed since `setup`, and new ones that are not ignored."""
        roots, digests, present = json.loads(self._record.read_text())
        changed = {path for path, was in digests.items() if digest(self._folder / path) != was}
        return sorted(changed | set(self._files_in(roots)).difference(present))

    def _files_in(self, folders: Iterable[str]) -> Iterator[str]:
        for name in folders:
            folder = self._folder / name
            if folder.is_dir() and folder.resolve() == folder:
                git = self._git_on(folder).with_empty_index(self._record.with_name("no-index"))
                for path in git.paths("ls-files", "--others", "--exclude-standard"):
                    inside = posixpath.join(name, path)
                    yield from self._files_in([inside]) if path.endswith("/") else [inside]
