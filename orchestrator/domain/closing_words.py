"""Rewords the phrases by which a commit or a pull request would close or move an issue."""

import re

_VERB = (
    r"\b(?P<verb>(?:clos|resolv|complet)(?:e[sd]?|ing)|fix(?:e[sd]|ing)?"
    r"|(?:implement|reopen)(?:s|ed|ing)?)(?P<colon>:)?"
)
_NUMBERED = (
    r"(?:[\w./-]*[#!]|G[HL]-)\d|https?://\S+/(?:issues|pulls?|merge_requests|work_items)/\d"
    r"|\[(?:issue|work_item):"
)
_KEYED = r"\S{0,200}?\b[a-z]\w*-\d"
_BY_NUMBER = re.compile(rf"{_VERB}(?=\s*(?:issues?\s+)?[(\[]?(?:{_NUMBERED}))", re.IGNORECASE)
_BY_KEY = re.compile(rf"{_VERB}(?=\s+(?:issues?\s+)?{_KEYED})", re.IGNORECASE)
_LINEARS_OWN = re.compile(rf"\b(linear) issue(?=:?\s+{_KEYED})", re.IGNORECASE)
_LINKING = re.compile(
    rf"\b(?:ref(?:erence)?s?|part of|related to|contributes to|towards?)(?=:?\s+{_KEYED})",
    re.IGNORECASE,
)
_JIRAS_COMMAND = re.compile(r"(?<!\S)#(?=[a-z])", re.IGNORECASE)
_ENDINGS = ("ing", "ed", "es", "s")


def without_closing_words(text: str) -> str:
    """Turns "Fixes #12" into "Addresses #12", which a search for #12 still finds."""
    return _BY_NUMBER.sub(_reworded, text)


def without_key_commands(text: str) -> str:
    """Rewords commands to trackers: Linear's "fixes ENG-12" and "ENG-NEW", and Jira's `#close`."""
    text = _LINEARS_OWN.sub(r"\1 ticket", _BY_KEY.sub(_reworded, text))
    return _JIRAS_COMMAND.sub("", re.sub(r"(?<=\w)-(?=NEW\b)", " ", text))


def without_linking_words(text: str) -> str:
    """Turns "part of ENG-12", on which Linear changes the issue's state, into "see ENG-12"."""
    return _LINKING.sub("see", text)


def without_keys(title: str) -> str:
    """Turns "ENG-12" into "ENG 12", since Linear closes an issue named in a merged title."""
    return re.sub(r"(?<=[A-Za-z])-(?=\d)", " ", title)


def _reworded(found: re.Match[str]) -> str:
    verb = found["verb"]
    if found["colon"]:  # so that `fix: ...` keeps the form that the repository may require
        return f"{verb}: see"
    ending = next((each for each in _ENDINGS if verb.lower().endswith(each)), "")
    word = "address" + ("es" if ending == "s" else ending)
    return word.capitalize() if verb[0].isupper() else word
