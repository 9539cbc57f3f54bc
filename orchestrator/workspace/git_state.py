"""What the agent has done in its `.git`, in the form that a checkpoint keeps.

The state is a zip archive in one blob, so none of the agent's objects enters the worker's clone. A
tag names the blob, and travels in the checkpoint's pack.
"""

import io
import json
import zipfile
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Self

from orchestrator.workspace.clone import Clone
from orchestrator.workspace.folders import write_whole
from orchestrator.workspace.git import AUTHOR, AUTHOR_EMAIL

STASH = "refs/stash"
PACK = "objects.pack"
_TAG_NAME = "agents-git"
_LATEST_TAG = "agents-git-tag"
_MANIFEST = "manifest.json"


@dataclass(frozen=True)
class GitState:
    start: str = ""
    head: str = ""
    """The commit that HEAD is at. Empty on a branch that has no commit yet."""
    branch: str = ""
    """The ref that HEAD names. Empty if HEAD is detached."""
    refs: dict[str, str] = field(default_factory=dict)
    """The refs that the agent made or moved, except for the stash."""
    stashes: list[str] = field(default_factory=list)
    """The lines of the stash's reflog, oldest first."""
    departures: list[str] = field(default_factory=list)
    """The lines of HEAD's reflog at which it left a detached commit."""
    fork: str = ""
    """The last commit that HEAD shares with the start. `entries` are changes to its files."""
    entries: dict[str, str] = field(default_factory=dict)
    """The mode and the id of each path that is staged or committed."""
    unmerged: list[str] = field(default_factory=list)
    """The index's conflicted entries, as `git ls-files --unmerged` prints them."""
    untracked: list[str] = field(default_factory=list)
    """Files that left the index, and are still in the working tree as they were at the start."""
    lacking_filters: list[str] = field(default_factory=list)
    """The repository's filters that the worker lacked, whose files were stored unfiltered."""
    lost: list[str] = field(default_factory=list)
    """A line for each thing that could not be kept, with the reason."""


@dataclass(frozen=True)
class SavedGit:
    state: GitState
    files: Mapping[str, bytes]
    """Files by their paths in `.git`: a pack, LFS files, and the state of a merge or a rebase."""

    def store(self, clone: Clone) -> str:
        """Writes the archive into the clone. Returns its tag's id, the same for equal content."""
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            manifest = json.dumps(asdict(self.state)).encode()
            for name, content in {_MANIFEST: manifest, **self.files}.items():
                archive.writestr(zipfile.ZipInfo(name), content)
        blob = clone.git("hash-object", "-w", "--stdin", stdin=buffer.getvalue())
        tagger = f"{AUTHOR} <{AUTHOR_EMAIL}> 0 +0000"
        tag = f"object {blob}\ntype blob\ntag {_TAG_NAME}\ntagger {tagger}\n\n"
        return clone.git("mktag", stdin=tag.encode())

    @classmethod
    def load(cls, clone: Clone, tag: str) -> Self:
        with zipfile.ZipFile(io.BytesIO(clone.git.raw("cat-file", "blob", tag))) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        return cls(GitState(**json.loads(files.pop(_MANIFEST))), files)


def latest_tag(clone: Clone) -> str | None:
    """Returns the tag of the saved state for the next checkpoint, from a ticket's own clone."""
    record = clone.folder / _LATEST_TAG
    return (record.read_text() or None) if record.exists() else None


def set_latest_tag(clone: Clone, tag: str | None) -> None:
    write_whole(clone.folder / _LATEST_TAG, tag or "")


def commit_after(reflog_line: str) -> str:
    return reflog_line.split()[1]


def commit_before(reflog_line: str) -> str:
    return reflog_line.split()[0]
