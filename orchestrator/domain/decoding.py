"""Bytes into text, however an editor saved them."""

import re

import charset_normalizer

from orchestrator.domain.errors import InputError
from orchestrator.domain.text import without_colours

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_NOT_PLAIN_TEXT = re.compile(r"\A(%PDF-|\{\\rtf)|\0")


def decode_text(data: bytes, source: str) -> str:
    """The text, with LF line ends and no byte-order mark. `source` names it in an error."""
    best = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS).best()
    if best is None or _NOT_PLAIN_TEXT.search(str(best)):
        raise InputError(
            f"{source}: this is a binary file, or text in an unknown encoding. "
            "Save it as plain UTF-8 text."
        )
    # Some Windows tools end a file with Ctrl-Z.
    return unify_line_ends(str(best).lstrip("\ufeff").removesuffix("\x1a"))


def unify_line_ends(text: str) -> str:
    # CR CR LF is what a second conversion to Windows line ends leaves behind.
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def without_paste_debris(text: str) -> str:
    """Drops terminal colours and makes no-break spaces plain, as both hide syntax from a parser."""
    return re.sub(r"[\xa0\u2007\u202f]", " ", without_colours(text))
