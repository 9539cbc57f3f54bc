"""Globs as users write them: with `**`, braces and dotfiles."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from orchestrator.domain.errors import InputError

_MAGIC = re.compile(r"[*?\[{]")


def is_glob(text: str) -> bool:
    return _MAGIC.search(text) is not None


def escape(text: str) -> str:
    return re.sub(r"[*?\[\]{}\\]", r"\\\g<0>", text)


def expand_home(pattern: str) -> str:
    if pattern == "~" or pattern.startswith("~/"):
        return escape(str(Path.home())) + pattern[1:]
    return pattern


def compile_globs(patterns: Iterable[str]) -> Callable[[str], bool]:
    """Returns a function that tests whether a path matches any of the patterns."""
    patterns = list(patterns)
    if not patterns:
        return lambda path: False
    # wcmatch is imported late because it is slow to load, and most guards have no glob.
    from wcmatch import glob

    try:
        return glob.compile(patterns, flags=glob.GLOBSTAR | glob.BRACE | glob.DOTGLOB).match
    except Exception as error:
        raise InputError(f"Cannot use the glob {', '.join(patterns)}: {error}") from error


def without_braces(patterns: list[str]) -> list[str]:
    """Expands the braces in each pattern, so that `a/{b,c}` becomes `a/b` and `a/c`."""
    if not any("{" in pattern for pattern in patterns):
        return patterns
    import bracex  # bracex comes with wcmatch, which uses it for braces.

    return [each for pattern in patterns for each in bracex.expand(pattern, keep_escapes=True)]
