"""The text that a search matches. It is folded in Python, as databases fold only some letters."""

import unicodedata

from orchestrator.domain.ticket import slug

# Unicode does not decompose these letters, but people type them as plain ASCII.
_PLAIN = str.maketrans(dict(zip("łøđħŧı", "lodhti", strict=True)) | {"æ": "ae", "œ": "oe"})


def fold(text: str) -> str:
    """Returns the text without differences of letter case and accents."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    letters = letters.translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def search_text(ticket_id: str, title: str) -> str:
    return fold(" ".join(dict.fromkeys([title, ticket_id, slug(ticket_id)])))
