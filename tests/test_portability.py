"""What would work with this Python, and not with every one that is supported."""

import re
from pathlib import Path

import orchestrator

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)([*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python 3.11.2 mismatches `(?:x)*+`. Write `(?>(?:x)*)`."""
    sources = Path(orchestrator.__file__).parent.rglob("*.py")
    assert [path for path in sources if POSSESSIVE_GROUP.search(path.read_text("utf-8"))] == []
