"""The change as the reviewer gets it: what fits in its prompt, and the rest as files."""

import re
from dataclasses import dataclass
from pathlib import Path

from orchestrator.workspace.folders import remove_tree
from orchestrator.workspace.patches import Patch

_BUDGET = 150_000
# This hard limit is needed because every file shows at least its header, and thousands of headers
# would not fit in the prompt either.
_MAX_LENGTH = 200_000


@dataclass(frozen=True)
class ReviewDiff:
    shown: str
    folder: Path
    cut: dict[str, Path]
    """The paths whose diff is not all shown, each with the file that has the whole of it."""


def prepare_diff(patch: Patch, folder: Path) -> ReviewDiff:
    remove_tree(folder)
    folder.mkdir()
    shown, cut, length = [], {}, 0
    for number, (file, share) in enumerate(patch.shares(_BUDGET), 1):
        text = file.start(share)
        length += len(text)
        shown += [text] if length <= _MAX_LENGTH else []
        if length > _MAX_LENGTH or not file.fits(share):
            name = re.sub(r"[^A-Za-z0-9.]+", "-", file.path)[-100:]
            cut[file.path] = folder / f"{number}-{name}.diff"
            with cut[file.path].open("w", encoding="utf-8") as copy:
                copy.writelines(file.blocks())
    return ReviewDiff("".join(shown), folder, cut)
