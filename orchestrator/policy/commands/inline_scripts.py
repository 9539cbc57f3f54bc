"""Finds the files that a `sed` or `awk` script names literally."""

import re
from collections.abc import Iterator

from orchestrator.policy.effects import Use

_SED_COMMAND = re.compile(
    r"""
    (?>(?: [\s;{}!,$+~\dI] | /(?>(?:[^/\\\n]|\\.)*)/ )*)     # addresses and separators
    (?: [sy](?P<mark>[^\\\n]) (?:(?>(?:(?!(?P=mark))[^\\]|\\.)*)(?P=mark)){2} [gpiImMe\d]*+
      | (?P<verb>[wWrR]) [ \t]*+ (?P<file>[^\n]*+)
      | [aic\#] (?>(?:[^\\\n]|\\.)*)                         # text to the end of the line
      | [:btT] [^;\n]*+
      | [=dDgGhHlnNpPqQxzF]
    )
    """,
    re.VERBOSE | re.DOTALL,
)
_AWK_STRING = r'"(?>(?:[^"\\\n]|\\.){0,200})"'
_AWK_REDIRECT = re.compile(
    rf"""\b(?P<verb>printf?|getline)\b
    (?>(?: [^;{{}}"()<>\n] | {_AWK_STRING} | \([^()\n]{{0,200}}+\) ){{0,100}})
    (?: >>? | < ) \s*+ (?P<file>{_AWK_STRING})""",
    re.VERBOSE,
)


def sed_files(script: str) -> Iterator[tuple[Use, str]]:
    position = 0
    while command := _SED_COMMAND.match(script, position):
        position = command.end()
        if command["verb"]:
            yield Use.WRITE if command["verb"] in "wW" else Use.READ, command["file"]


def awk_files(script: str) -> Iterator[tuple[Use, str]]:
    for redirect in _AWK_REDIRECT.finditer(script):
        yield Use.READ if redirect["verb"] == "getline" else Use.WRITE, redirect["file"][1:-1]
