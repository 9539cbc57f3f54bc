"""The worker's own bare clone of a ticket's repository.

The agent works in a second clone. Its files are read through this one, so that no hook or
configuration that the agent wrote is obeyed.
"""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from orchestrator.domain.errors import GitError, RemoteError
from orchestrator.domain.text import storable
from orchestrator.workspace import lfs
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.git import AUTHOR, AUTHOR_EMAIL, Git, as_options
from orchestrator.workspace.lfs import LargeFiles
from orchestrator.workspace.process_scope import ProcessScope
from orchestrator.workspace.submodules import check_out_submodules

_ENDS_IN_TRAILER = re.compile(r"\n[\w-]+: .*\n\Z")
_SIGNING_SECONDS = 60

_briefly_retried = retry(
    retry=retry_if_exception_type(RemoteError),
    stop=stop_after_attempt(3),
    wait=wait_exponential(0.2),
    reraise=True,
)


@dataclass(frozen=True)
class FileChange:
    status: str
    """A for added, D for deleted, M or T for modified."""
    path: str


@dataclass(frozen=True)
class Committer:
    """Who makes the commits that are delivered."""

    identity: str = f"{AUTHOR} <{AUTHOR_EMAIL}>"
    signs: bool = False
    signs_off: bool = False

    @property
    def variables(self) -> dict[str, str]:
        name, _, email = self.identity.removesuffix(">").partition("<")
        values = {"NAME": name.strip(), "EMAIL": email}
        return {f"GIT_{role}_{k}": v for role in ("AUTHOR", "COMMITTER") for k, v in values.items()}


class Clone:
    def __init__(
        self,
        folder: Path,
        repo: str,
        scope: ProcessScope,
        login: Callable[[], Mapping[str, str]] = dict,
        committer: Committer = Committer(),
    ) -> None:
        self._committer = committer
        self.folder = folder
        self._repo = repo
        self._scope = scope
        self._login = login
        self.git = Git(folder, scope, [f"--git-dir={folder}"], login=login)
        self.large_files = LargeFiles(self.git, repo)

    def on(self, files: Path) -> Git:
        """This clone's git, with someone else's files as its working tree."""
        places = [f"--git-dir={self.folder}", f"--work-tree={files}", "-c", "core.bare=false"]
        settings = [
            "core.splitIndex=true",  # so the index is not written whole for each change
            f"core.excludesFile={os.devnull}",  # what the operator ignores may be a ticket's work
            *self.large_files.filter_settings,
        ]
        return Git(files, self._scope, places).with_settings(settings)

    @_briefly_retried
    def create(self) -> None:
        remove_tree(self.folder)
        self._clone("--bare", "--no-hardlinks", "--", self._repo, str(self.folder), remote=True)

    def create_with_objects_of(self, other: Path) -> None:
        remove_tree(self.folder)
        lent = (f"--reference-if-able={other}", "--dissociate")
        self._clone("--bare", *lent, "--", self._repo, str(self.folder), remote=True)

    def find_commit(self, name: str) -> str | None:
        return self._ask("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")

    def is_whole(self, commit: str) -> bool:
        """Whether the clone has the commit, with all its files and history."""
        listed = ("rev-list", "--objects", "--quiet", commit, "--not", "--all")
        return self._ask(*listed, "--") is not None

    def is_on_a_branch(self, commit: str) -> bool:
        return self.git.maybe("rev-list", "-1", commit, "--not", "--branches", "--") == ""

    def history(self, commit: str, base: str) -> dict[str, tuple[str, ...]]:
        """Each commit that it adds to the base, with its parents."""
        lines = self.git("rev-list", "--parents", commit, f"^{base}", "--").splitlines()
        return {each: tuple(parents) for each, *parents in map(str.split, lines)}

    def has_commit(self, commit_id: str) -> bool:
        """The id goes through stdin, so it may be a secret."""
        if not re.fullmatch(r"[0-9a-f]+", commit_id):
            return False
        return " commit " in self.git("cat-file", "--batch-check", stdin=commit_id.encode())

    def contains(self, commit: str, ancestor: str) -> bool:
        return self._ask("merge-base", "--is-ancestor", ancestor, commit, has=[commit]) is not None

    def head_of(self, branch: str) -> str | None:
        return self.find_commit(f"refs/heads/{branch}")

    def heads(self) -> dict[str, str]:
        listed = self.git(
            "for-each-ref", "--format=%(objectname) %(refname:lstrip=2)", "refs/heads"
        )
        return {line.partition(" ")[2]: line.partition(" ")[0] for line in listed.splitlines()}

    def tree_of(self, commit: str) -> str:
        return self.git("rev-parse", f"{commit}^{{tree}}")

    def message(self, commit: str) -> str:
        return self.git("cat-file", "commit", commit).partition("\n\n")[2] + "\n"

    def fork_point(self, one: str, other: str) -> str | None:
        return self.git.maybe("merge-base", one, other)

    def checkpoint(self, tree: str, parents: list[str]) -> str:
        """A commit that is never delivered."""
        return self.git("commit-tree", *_as_flags(parents), "-m", "Checkpoint", tree)

    def commit(self, tree: str, parents: list[str], message: str) -> str:
        committer, text = self._committer, storable(message).rstrip() + "\n"
        if committer.signs_off and (line := f"Signed-off-by: {committer.identity}\n") not in text:
            text += line if _ENDS_IN_TRAILER.search(text) else f"\n{line}"
        # A key that asks for its passphrase would wait for ever.
        git = replace(self.git, variables=committer.variables, timeout_seconds=_SIGNING_SECONDS)
        flags = [*_as_flags(parents), *(["--gpg-sign"] if committer.signs else [])]
        return git("commit-tree", *flags, tree, stdin=text.encode())

    def pack(self, commit: str, *known: str) -> bytes:
        """All that the commit adds to the known ones."""
        added = [commit, *(f"^{each}" for each in known)]
        wanted = "\n".join([*added, *self.large_files.as_blobs(added), ""]).encode()
        return self.git.raw("pack-objects", "--revs", "--stdout", "--quiet", stdin=wanted)

    def unpack(self, pack: bytes) -> None:
        name = self.git("index-pack", "--stdin", stdin=pack).split()[-1]
        self.large_files.restore_from(self.folder / f"objects/pack/pack-{name}.idx")

    def check_out(self, folder: Path, branch: str, start: str, commit: str) -> None:
        """A new clone with exactly that commit's files, which borrows this one's objects."""
        remove_tree(folder)
        self._clone(
            *("--shared", "--no-checkout", "--origin=origin"),
            *("-c", f"user.name={AUTHOR}", "-c", f"user.email={AUTHOR_EMAIL}"),
            *as_options(lfs.FILTER if lfs.is_installed() else ()),
            *("--", str(self.folder), str(folder)),
        )
        for each in {start, commit}:
            _briefly_retried(self.large_files.fetch)(each)
        git = Git(folder, self._scope).with_settings(self.large_files.filter_settings)
        (folder / ".git/hooks").mkdir(exist_ok=True)  # installers of hooks expect it
        if (self.folder / "shallow").exists():
            # Git copies a shallow clone rather than share it, and leaves unnamed commits behind.
            (folder / ".git/objects/info/alternates").write_text(f"{self.folder}/objects\n")
        git("checkout", "-B", branch, start)
        # Only ever at the start commit: the agent must not choose what the worker fetches.
        _briefly_retried(check_out_submodules)(folder, self._repo, self._scope)
        if commit != start:
            git("checkout", "-B", branch, commit)

    def changes(self, start: str, tree: str) -> list[FileChange]:
        fields = self.git.paths("diff-tree", "-r", "--name-status", "--no-renames", start, tree)
        return [FileChange(*pair) for pair in zip(fields[::2], fields[1::2], strict=True)]

    def mentions(self, commit: str, text: str) -> bool:
        """The text goes through stdin, so it may be a secret."""
        try:
            self.git(
                "grep", "--quiet", "--fixed-strings", "-f", "-", commit, stdin=os.fsencode(text)
            )
        except GitError:
            return False
        return True

    def fetch_branch(self, branch: str | None) -> str | None:
        """The commit at which the ticket's repository has the branch now, if it has it.

        None names its default branch.
        """
        ref = "HEAD" if branch is None else f"refs/heads/{branch}"
        head = self._list(ref).get(ref)
        if head and self.find_commit(head) is None:
            _briefly_retried(self.git)("fetch", "--no-tags", "--", self._repo, ref, remote=True)
        return head

    @_briefly_retried
    def fetch_all(self) -> None:
        """Commits that the repository has dropped since stay in the clone."""
        branches = "+refs/heads/*:refs/heads/*"
        self.git("fetch", "--prune", "--update-head-ok", "--", self._repo, branches, remote=True)

    def branch_in_the_way(self, branch: str) -> str | None:
        """Git cannot have both `a` and `a/b`."""
        for name in self.heads():
            if branch.startswith(f"{name}/") or name.startswith(f"{branch}/"):
                return name
        return None

    @_briefly_retried
    def _list(self, ref: str) -> dict[str, str]:
        listed = self.git("ls-remote", "--", self._repo, ref, remote=True)
        return {name: commit for commit, name in map(str.split, listed.splitlines())}

    def push(self, commit: str, branch: str, base: str) -> None:
        self.large_files.push(commit, base)
        only_this = ("--no-follow-tags", "--recurse-submodules=no", "--no-signed")
        self.git("push", *only_this, "--", self._repo, f"{commit}:refs/heads/{branch}", remote=True)

    def _ask(self, *question: str, has: Sequence[str] = ()) -> str | None:
        """A damaged clone says no to everything, so a no counts only if its commits can be read."""
        if (answer := self.git.maybe(*question)) is None:
            self.git("rev-list", "--no-walk", "--quiet", "--all", *has, "--")
        return answer

    def _clone(self, *arguments: str, remote: bool = False) -> None:
        git = Git(self.folder.parent, self._scope, login=self._login)
        git("clone", "--quiet", "--template=", *arguments, remote=remote)


def _as_flags(parents: list[str]) -> list[str]:
    return [part for parent in parents for part in ("-p", parent)]
