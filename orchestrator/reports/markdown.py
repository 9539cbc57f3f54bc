"""Writes Markdown in which other people's text stays text."""

import re
from collections.abc import Iterable, Sequence

from orchestrator.domain.text import printable

# An underscore within a word is plain, and escaping it would make names hard to search for.
_SYNTAX = re.compile(r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])|(?<=:)/(?=/)|(?<=www)\.")


def escape(text: str) -> str:
    """One line with no markup, no link and no mention."""
    escaped = _SYNTAX.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return escaped.replace("@", "@\u2060")


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headers, ["---"] * len(headers), *([escape(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
