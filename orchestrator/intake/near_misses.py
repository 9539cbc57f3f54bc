"""Tells a typo in one of our keys or values from another tool's word."""

from collections.abc import Iterable
from difflib import SequenceMatcher

from orchestrator.domain.ticket import Kind
from orchestrator.intake import forms
from orchestrator.intake.forms import letters

_OTHERS = frozenset(
    (*forms.ORDINARY_KEYS, *forms.NEEDS, *forms.TEXT, *forms.TITLE_KEYS, *forms.STATUS)
)


def key_meant(name: str, keys: Iterable[str]) -> str | None:
    """Returns the key in `keys` that `name` is probably a mistake for, if any."""
    word = letters(name)
    if near := next((key for key in keys if word == letters(key)), None):
        return near
    if word in _OTHERS:
        return None
    if near := next((key for key in keys if _is_typo(word, letters(key))), None):
        return near
    if word == "budget" or word.startswith("max"):
        return next((key for part, key in forms.MEANT_CAPS.items() if part in word), None)
    return None


def is_foreign_value(key: str, value: str, *, among_foreign_keys: bool) -> bool:
    """Whether a value that we cannot read has another tool's meaning, as `kind: bug` has."""
    word = letters(value)
    if key == "kind":
        is_typo = any(_is_typo(word, kind) for kind in Kind)
        return word in forms.WORK_TYPES or (among_foreign_keys and not is_typo)
    return key == "effort" and among_foreign_keys


def _is_typo(word: str, right: str) -> bool:
    """Whether `word` is one slip away from `right`, or two slips if `right` is long.

    Nothing counts as a typo of a very short word, since too many real words are close to it.
    """
    if len(right) < 4 or abs(len(word) - len(right)) > 1:
        return False
    if sorted(word) == sorted(right):
        return sum(a != b for a, b in zip(word, right, strict=True)) <= 2
    kept = sum(block.size for block in SequenceMatcher(None, word, right).get_matching_blocks())
    slips = max(len(word), len(right)) - kept
    return slips <= (2 if len(right) > 8 else 1) and (len(right) > 5 or word[:1] == right[:1])
