"""Finds the command that gets the arguments of `npm test`."""

import json
import re
import shlex
from itertools import dropwhile

from orchestrator.workspace.tree import Tree

_OPERATOR = re.compile(r"[();<>|&]+")
_PREFIX = re.compile(r"\w+=.*|cross-env|env|npx|pnpm|yarn|exec")


def last_test_command(tree: Tree) -> str:
    """Returns the last command of the `test` script, without its variables and launchers.

    Returns "" if there is no such script, or if it ends in a pipe, a redirection or a fallback.
    """
    try:
        script = json.loads(tree.text("package.json"))["scripts"]["test"]
        lexer = shlex.shlex(script + " ", posix=True, punctuation_chars=True)
        lexer.whitespace_split, lexer.commenters = True, ""
        words = list(lexer)
    except (ValueError, KeyError, TypeError):
        return ""
    start = max((i + 1 for i, word in enumerate(words) if word in ("&&", ";")), default=0)
    if any(_OPERATOR.fullmatch(word) or word.startswith("#") for word in words[start:]):
        return ""
    return " ".join(dropwhile(_PREFIX.fullmatch, words[start:]))
