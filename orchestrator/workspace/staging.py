"""What the agent's index means for its change.

The working tree gives each file's content. The index adds what a working tree cannot say: that an
ignored file belongs to the change, that a file which is still there does not, and a file's mode.
"""

import os

from orchestrator.workspace.agents_git import AgentsGit
from orchestrator.workspace.by_products import ByProducts
from orchestrator.workspace.clone import Clone
from orchestrator.workspace.git import Git, PlainNoError, nul_separated
from orchestrator.workspace.tree import DELETED, EXECUTABLE, PLAIN, blob_of, removal
from orchestrator.workspace.untrusted_folder import UntrustedFolder


class Staging:
    def __init__(
        self, git: Git, clone: Clone, start: str, agents_git: AgentsGit, by_products: ByProducts
    ) -> None:
        """`git` is the worker's own git, with the agent's files as its working tree."""
        self._git, self._clone, self._start = git, clone, start
        self._agents_git, self._by_products = agents_git, by_products
        self._modes_set: set[str] = set()
        """The files whose mode was taken from the index."""
        self.added: set[str] = set()
        """New paths that the agent has staged or committed."""
        self.setups_own: set[str] = set()
        """Staged files that are still as `setup` made them, which `git add --all` picks up."""

    def read(self) -> bool:
        """Rereads the agent's index, and returns whether the agent's `.git` has changed."""
        before = self._agents_git.entries
        if has_changed := self._agents_git.read():
            self._apply_modes(before)
        staged = (path for path, entry in self._agents_git.entries.items() if blob_of(entry))
        new = {path for path in staged if path not in self._at_start}
        made = new & self._by_products.made.keys()
        self.setups_own = set(filter(self._by_products.is_as_setup_left_it, made))
        self.added = new - self.setups_own
        return has_changed

    def removals(self) -> tuple[set[str], list[str]]:
        """Returns the files that count as deleted though still on disk, and the unedited ones.

        These files were removed from the index, as by `git rm --cached`. One whose content has
        changed counts as a replacement instead, unless it is ignored or as `setup` left it.
        """
        paths = [path for path in self._removed if self._is_file(path) and path in self._at_start]
        if not paths:
            return set(), []
        git = self._git.with_empty_index(self._clone.folder / "removals-index")
        git.set_entries({path: self._at_start[path] for path in paths})
        git("update-index", "-q", "--refresh")
        edited = set(git.paths("ls-files", "--modified"))
        unedited = [path for path in paths if path not in edited]
        by_setup = filter(self._by_products.is_as_setup_left_it, paths)
        return {*unedited, *by_setup, *self._ignored(paths)}, unedited

    def unwanted(self, tree: str) -> list[str]:
        """New files of an earlier snapshot that have been ignored or unstaged since."""
        new = self._clone.changed_paths(self._start, tree, "A")
        return self._hidden([path for path in new if path not in self.added])

    def agree_with(self, checkpoint: str) -> None:
        """Stages what it takes for the next snapshot to have the files of a restored checkpoint."""
        self._agents_git.read()
        staged = self._agents_git.entries
        new = self._clone.changed_paths(self._start, checkpoint, "A")
        wanted = self._hidden([p for p in new if p not in staged]) + self._ignored(self._removed)
        self._stage_from(checkpoint, [p for p in wanted if p in self._entries_of(checkpoint)])

    def unstage(self, paths: list[str]) -> None:
        self._stage_from(self._start, [p for p in paths if p in self._agents_git.entries])

    def _stage_from(self, commit: str, paths: list[str]) -> None:
        """Gives the paths the commit's entries in the agent's index, which must have been read."""
        view = self._agents_git.view
        if paths and view.take_index():
            view.stage({p: self._entries_of(commit).get(p, removal(commit)) for p in paths})
        self._agents_git.read()

    def _apply_modes(self, before: dict[str, str]) -> None:
        """A mode that changes in the index alone is given to the file, so that the two agree."""
        now, fork = self._agents_git.entries, self._agents_git.state.fork
        files = UntrustedFolder(self._git.folder)
        for path in now.keys() | self._modes_set:
            usual = self._entries_of(fork).get(path, PLAIN)
            was, mode = before.get(path, usual)[:6], now.get(path, usual)[:6]
            is_chmod = mode != was and mode in (PLAIN, EXECUTABLE) and was != DELETED
            if is_chmod and files.set_executable(path, mode == EXECUTABLE):
                self._modes_set.add(path)

    def _hidden(self, paths: list[str]) -> list[str]:
        """Returns the paths that are ignored or made by `setup`, and so count only when staged."""
        return [*{*self._ignored(paths), *(self._by_products.made.keys() & paths)}]

    def _ignored(self, paths: list[str]) -> list[str]:
        # The prefix keeps git from taking a leading colon for pathspec magic.
        if not (asked := nul_separated(f"./{path}" for path in paths if self._is_file(path))):
            return []
        try:
            found = self._git.paths("check-ignore", "--no-index", "--stdin", stdin=asked)
        except PlainNoError:
            return []
        return [path.removeprefix("./") for path in found]

    def _is_file(self, path: str) -> bool:
        """Whether a file or a link is there, with no link on the way to it."""
        file = self._git.folder / path
        is_there = os.path.islink(file) or os.path.isfile(file)  # noqa: PTH113, PTH114
        return is_there and os.path.realpath(file.parent) == str(file.parent)

    def _entries_of(self, commit: str) -> dict[str, str]:
        return self._clone.files_of(commit).entries

    @property
    def _removed(self) -> list[str]:
        return [p for p, entry in self._agents_git.entries.items() if entry.startswith(DELETED)]

    @property
    def _at_start(self) -> dict[str, str]:
        return self._entries_of(self._start)
