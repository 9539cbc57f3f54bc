"""The change as the reviewer gets it: what fits in its prompt, and the rest as files."""

import re
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from orchestrator.domain import diffs
from orchestrator.workspace.folders import remove_tree

_BUDGET = 150_000
# Each file has at least its header, and thousands of those would not fit either.
_MAX_LENGTH = 200_000


@dataclass(frozen=True)
class ReviewDiff:
    whole: str
    shown: str
    folder: Path
    cut: dict[str, Path]
    """The paths whose diff is not all shown, each with the file that has the whole of it."""


def prepare_diff(diff: str, folder: Path) -> ReviewDiff:
    remove_tree(folder)
    folder.mkdir()
    patches, shown, cut = diffs.cut(diff, _BUDGET), [], {}
    lengths = accumulate(len(patch.shown) for patch in patches)
    for number, (patch, length) in enumerate(zip(patches, lengths, strict=True), 1):
        shown += [patch.shown] if length <= _MAX_LENGTH else []
        if length > _MAX_LENGTH or patch.shown != patch.whole:
            name = re.sub(r"[^A-Za-z0-9.]+", "-", patch.path)[-100:]
            cut[patch.path] = folder / f"{number}-{name}.diff"
            cut[patch.path].write_text(patch.whole, encoding="utf-8")
    return ReviewDiff(diff, "".join(shown), folder, cut)
