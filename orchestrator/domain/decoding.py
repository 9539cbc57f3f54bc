"""Bytes into text, however an editor saved them."""

import codecs
import re

from orchestrator.domain.errors import InputError
from orchestrator.domain.text import without_colours

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
# Bell, backspace and escape are left out, because pasted terminal output has them.
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")
_NON_ASCII_RUN = re.compile(r"[^\x00-\x7f\xa0]{6,}")
_DOCUMENT_SIGNATURES = ("%PDF-", "{\\rtf")


def decode_text(data: bytes, source: str) -> str:
    """The text, with LF line ends and no byte-order mark. `source` names it in an error."""
    try:
        text = _decode(data)
    except UnicodeError:
        text = None
    if text is None or _looks_binary(text):
        raise InputError(
            f"{source}: this is a binary file, or text in an unknown encoding. "
            "Save it as plain UTF-8 text."
        )
    text = text.lstrip(_BYTE_ORDER_MARK).removesuffix(_DOS_END_OF_FILE)
    return unify_line_ends(text)


def unify_line_ends(text: str) -> str:
    # CR CR LF is what a second conversion to Windows line ends leaves behind.
    return re.sub(r"\r\r\n|\r\n?", "\n", text)


def without_paste_debris(text: str) -> str:
    """Drops terminal colours and makes no-break spaces plain, as both hide syntax from a parser."""
    return re.sub(r"[\xa0\u2007\u202f]", " ", without_colours(text))


def _decode(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data:
        return _decode_unmarked_utf16(data)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        text = _decode_windows_1252(data.removeprefix(codecs.BOM_UTF8))
    # Nearly any bytes are valid Windows-1252, so that alone is weak evidence of text.
    return None if text is None or _CONTROL.search(text) else text


def _decode_unmarked_utf16(data: bytes) -> str | None:
    """Spaces, line ends and Latin letters have a zero byte, and its side gives the byte order."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) < max(2, len(data) / 40):
        return None
    text = data.decode("utf-16-le" if odd > even else "utf-16-be")
    return None if _CONTROL.search(text) else text


def _decode_windows_1252(data: bytes) -> str | None:
    """Also reads UTF-8 into which a few Windows-1252 characters were pasted."""
    text = data.decode("utf-8", errors="surrogateescape")
    stray = len(_STRAY_BYTE.findall(text))
    valid = sum(not character.isascii() for character in text) - stray
    if valid < stray:
        text = data.decode("cp1252")
        # Western words mix accents with plain letters, unlike misread Cyrillic, Greek or CJK.
        is_misread = any(len(set(run)) > 3 for run in _NON_ASCII_RUN.findall(text))
        return None if is_misread else text
    return _STRAY_BYTE.sub(
        lambda byte: byte[0].encode(errors="surrogateescape").decode("cp1252"), text
    )


def _looks_binary(text: str) -> bool:
    if "\0" in text or text.startswith(_DOCUMENT_SIGNATURES):
        return True
    return len(_CONTROL.findall(text)) > len(text) / 10
