"""Decodes bytes into text, whichever encoding an editor saved them in."""

import logging
import re

import chardet

from orchestrator.domain.errors import InputError
from orchestrator.domain.text import without_colours

log = logging.getLogger(__name__)
_ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1252", "cp1251", "gb18030", "cp932", "cp949"),
]
# Pasted terminal output has these control characters, for which chardet would call it binary.
_CONTROLS_AS_SPACES = bytes.maketrans(b"\a\b\v\f\x1a\x1b", b" " * 6)
_NOT_PLAIN_TEXT = re.compile(r"\A(%PDF-|\{\\rtf)|\0")


def decode_text(data: bytes, source: str) -> str:
    """Returns text with LF line ends and no byte-order mark. `source` names the file in errors."""
    if not data:
        return ""
    encoding = chardet.detect(
        data.translate(_CONTROLS_AS_SPACES), max_bytes=len(data), include_encodings=_ENCODINGS
    )["encoding"]
    refusal = InputError(
        f"{source}: this is a binary file, or text in an unknown encoding. "
        "Save it as plain UTF-8 text."
    )
    try:
        if encoding is None or _NOT_PLAIN_TEXT.search(text := data.decode(encoding)):
            raise refusal
    except UnicodeDecodeError:
        raise refusal from None
    if not (encoding.lower().startswith("utf") or text.isascii()):
        log.warning(
            "warning: %s is not UTF-8, and was read as %s. If that garbles it, save it as UTF-8.",
            source,
            encoding,
        )
    # Some Windows tools end a file with Ctrl-Z.
    return unify_line_ends(text.lstrip("\ufeff").removesuffix("\x1a"))


def unify_line_ends(text: str) -> str:
    # CR CR LF is what a second conversion to Windows line ends leaves behind.
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def without_paste_debris(text: str) -> str:
    """Drops terminal colours and makes no-break spaces plain, as both hide syntax from a parser."""
    return re.sub(r"[\xa0\u2007\u202f]", " ", without_colours(text))
