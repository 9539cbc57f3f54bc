"""Backslash escapes, as `$'...'`, `printf` and `echo -e` read them."""

import re
import sys

from orchestrator.shell.stand_ins import without_stand_ins

_ESCAPE = re.compile(
    r"\\(?:(?P<octal>[0-7]{1,3})|(?P<hex>x[0-9a-fA-F]{1,2}|u[0-9a-fA-F]{1,4}|U[0-9a-fA-F]{1,8})|.)",
    re.DOTALL,
)
_LETTERS = dict(zip("abeEfnrtv\\'\"?", "\a\b\x1b\x1b\f\n\r\t\v\\'\"?", strict=True))


def unescape(text: str, *, nul: str) -> str:
    """Replaces the backslash escapes in `text`. An escaped NUL is replaced by `nul`."""

    def character(match: re.Match[str]) -> str:
        if match["octal"]:
            code = int(match["octal"], 8) % 256
        elif match["hex"]:
            code = min(int(match["hex"][1:], 16), sys.maxunicode)
        else:
            return _LETTERS.get(match[0][1], match[0])
        return without_stand_ins(chr(code)) if code else nul

    return _ESCAPE.sub(character, text)
