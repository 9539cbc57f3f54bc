"""The worker's own bare clone of a ticket's repository.

The agent works in a second clone. The worker never runs git on that one's `.git`, so no hook or
configuration that the agent wrote is ever obeyed.
"""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from orchestrator.domain.errors import GitError, RemoteError
from orchestrator.domain.text import storable
from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.git import AUTHOR, AUTHOR_EMAIL, Git
from orchestrator.workspace.leash import Leash
from orchestrator.workspace.submodules import check_out_submodules

_PLAIN_DIFF = ("-r", "-M", "--no-ext-diff", "--no-textconv", "--no-color")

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


class Clone:
    def __init__(
        self, folder: Path, repo: str, leash: Leash, login: Callable[[], Mapping[str, str]] = dict
    ) -> None:
        self.folder = folder
        self._repo = repo
        self._leash = leash
        self._login = login
        self.git = Git(folder, leash, [f"--git-dir={folder}"], login=login)

    def on(self, files: Path) -> Git:
        """This clone's git, with someone else's files as its working tree."""
        places = [f"--git-dir={self.folder}", f"--work-tree={files}", "-c", "core.bare=false"]
        # Split, the index is not written whole for each change.
        return Git(files, self._leash, [*places, "-c", "core.splitIndex=true"])

    @_briefly_retried
    def create(self) -> None:
        remove_tree(self.folder)
        self._clone("--bare", "--no-hardlinks", "--", self._repo, str(self.folder), remote=True)

    def find_commit(self, name: str) -> str | None:
        return self.git.maybe("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")

    def contains(self, commit: str, ancestor: str) -> bool:
        return self.git.maybe("merge-base", "--is-ancestor", ancestor, commit) is not None

    def message(self, commit: str) -> str:
        return self.git("cat-file", "commit", commit).partition("\n\n")[2] + "\n"

    def fork_point(self, one: str, other: str) -> str | None:
        return self.git.maybe("merge-base", one, other)

    def commit(self, tree: str, parents: list[str], message: str) -> str:
        flags = [part for parent in parents for part in ("-p", parent)]
        return self.git("commit-tree", *flags, tree, stdin=storable(message).encode())

    def merge(self, ours: str, theirs: str, message: str) -> str | None:
        """The merge commit, or None if the two conflict."""
        if self.contains(ours, theirs):
            return ours
        if self.contains(theirs, ours):
            return theirs
        files = self.folder.with_name("merge")
        files.mkdir()
        git = self.on(files)
        try:
            git("checkout", "--force", "--detach", ours)
            try:
                git("merge", "--no-ff", "--no-verify-signatures", "-m", message, theirs)
            except GitError:
                if git("ls-files", "--unmerged"):
                    return None
                raise
            return git("rev-parse", "HEAD")
        finally:
            remove_tree(files)

    def pack(self, commit: str, base: str) -> bytes:
        wanted = f"{commit}\n^{base}\n".encode()
        return self.git.raw("pack-objects", "--revs", "--stdout", "--quiet", stdin=wanted)

    def unpack(self, pack: bytes) -> None:
        self.git("index-pack", "--stdin", stdin=pack)

    def check_out(self, folder: Path, branch: str, start: str, commit: str) -> None:
        """A new clone with exactly that commit's files, which borrows this one's objects."""
        remove_tree(folder)
        self._clone(
            *("--shared", "--no-checkout", "--origin=origin"),
            *("-c", f"user.name={AUTHOR}", "-c", f"user.email={AUTHOR_EMAIL}"),
            *("--", str(self.folder), str(folder)),
        )
        git = Git(folder, self._leash)
        (folder / ".git/hooks").mkdir(exist_ok=True)  # so that the sandbox can seal it
        if (self.folder / "shallow").exists():
            # Git copies a shallow clone rather than share it, and leaves unnamed commits behind.
            (folder / ".git/objects/info/alternates").write_text(f"{self.folder}/objects\n")
        git("checkout", "-B", branch, start)
        # Only ever at the start commit: the agent must not choose what the worker fetches.
        _briefly_retried(check_out_submodules)(folder, self._repo, self._leash)
        if commit != start:
            git("checkout", "-B", branch, commit)

    def changes(self, start: str, tree: str) -> list[FileChange]:
        fields = self.git.paths("diff-tree", "-r", "--name-status", "--no-renames", start, tree)
        return [FileChange(*pair) for pair in zip(fields[::2], fields[1::2], strict=True)]

    def diff(self, start: str, commit: str) -> str:
        return self.git("diff-tree", "--patch", *_PLAIN_DIFF, start, commit)

    def diff_stat(self, start: str, commit: str) -> str:
        stat = self.git("diff-tree", "--stat=100,70,100", *_PLAIN_DIFF, start, commit)
        return "\n".join(line.strip() for line in stat.split("\n"))

    def mentions(self, commit: str, text: str) -> bool:
        """The text goes through stdin, so it may be a secret."""
        try:
            self.git(
                "grep", "--quiet", "--fixed-strings", "-f", "-", commit, stdin=os.fsencode(text)
            )
        except GitError:
            return False
        return True

    def read_file(self, commit: str, path: str) -> str | None:
        """A file's text at a commit, through any symbolic links within the repository."""
        question = f"{commit}:{path}\n".encode(errors="surrogateescape")
        answer = self.git("cat-file", "--batch", "--follow-symlinks", stdin=question)
        header, _, content = answer.partition("\n")
        return content if header.split()[1:2] == ["blob"] else None

    @_briefly_retried
    def fetch_branch(self, branch: str) -> str | None:
        """The commit at which the ticket's repository has the branch now, if it has it."""
        ref = f"refs/heads/{branch}"
        listed = self.git("ls-remote", "--", self._repo, ref, remote=True)
        heads = [line.split()[0] for line in listed.splitlines() if line.split()[1] == ref]
        if heads and self.find_commit(heads[0]) is None:
            self.git("fetch", "--no-tags", "--", self._repo, ref, remote=True)
        return heads[0] if heads else None

    def push(self, commit: str, branch: str) -> None:
        only_this = ("--no-follow-tags", "--recurse-submodules=no", "--no-signed")
        self.git("push", *only_this, "--", self._repo, f"{commit}:refs/heads/{branch}", remote=True)

    def _clone(self, *arguments: str, remote: bool = False) -> None:
        git = Git(self.folder.parent, self._leash, login=self._login)
        git("clone", "--quiet", "--template=", *arguments, remote=remote)
