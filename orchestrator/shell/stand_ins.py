"""Control characters that stand for the pieces of a value that are not known."""

UNKNOWN = "\0"
FOUND = "\2"
"""`src/<FOUND>*.py` stands for whatever a search finds under `src` with such a name."""
DOWNLOADED = UNKNOWN + "\3"
FILE_TEXT = UNKNOWN + "\4"
"""Stands for the unchanged text of a file that existed before the tool call."""

_WITHOUT_STAND_INS = dict.fromkeys(range(5), "\ufffd")
_FOR_PEOPLE = {0: "…", 2: "**/", 3: "", 4: ""}


def without_stand_ins(text: str) -> str:
    """Replaces the stand-in characters in outside text, so that it cannot forge a stand-in."""
    return text.translate(_WITHOUT_STAND_INS) if any(c in text for c in "\0\1\2\3\4") else text


def shown(value: str) -> str:
    clipped = value if len(value) <= 200 else f"{value[:200]}…"
    return clipped.translate(_FOR_PEOPLE).encode(errors="replace").decode()
