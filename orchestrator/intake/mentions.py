"""Finds the dependencies that a text states, and splits a list of them."""

import re

from orchestrator.intake import forms
from orchestrator.intake.forms import letters
from orchestrator.intake.hidden import visible_text
from orchestrator.intake.markdown import Source

_HINT = re.compile(r"depend|blocked|\bdeps\b|prerequisite", re.I)
_NAMES = r"dependenc(?:y|ies)|depends[ _-]on|blocked[ _-]by|deps|prerequisites"
_LABEL = re.compile(rf"(?:{_NAMES}) ?(?::|$)|(?:depends on|blocked by) ", re.I)
_MARKUP = re.compile(r"^[\s>]*(?:#+ |[-*+] |\d+[.)] )?\s*(?:\[[ xX]\] )?|\*+|`|__")
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)]) ")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
# A number alone is left out, as in "depends on 3 things".
_REFERENCE = (
    r"(?:(?:tasks?|issues?|tickets?) #?\d+(?:\.\d+)*|#\d+|https?://[^\s,)]*\d|T\d+[a-z]?"
    r"|(?=[\w-]*\d)[^\W_]+(?:[-_]+[^\W_]+)+(?:\.\d+)*)(?![\w-])"
)
_AND = r"\s*(?:,\s*and\s|[,;&\n]|\sand\s)\s*"
# "Depends on" is ignored after an id, because the sentence is then about that other item.
_IN_A_SENTENCE = re.compile(
    rf"(?<!not )(?<!longer )(?<!\d )(?<!\d is )\b(?:depends? on|dependent on|blocked by):? "
    rf"({_REFERENCE}(?:{_AND}{_REFERENCE})*)",
    re.I,
)
_LEADING = re.compile(
    rf"({_REFERENCE}|\d+(?:\.\d+)*)"
    r"(?=\W*$|:| \(| [-\u2013\u2014] | (?:must|first|being|to be)\b)",
    re.I,
)
_NAMED_IN_BRACKETS = re.compile(r"[^\d(),]*\(((?:task |issue |#)[^()]*\d)\)\.?", re.I)
_MAX_LINE = 2000


def find_mentions(text: str) -> tuple[str, ...]:
    """What follows a label or heading such as "Dependencies", or "depends on" in a sentence."""
    if not _HINT.search(text):
        return ()
    found: list[str] = []
    under: str | None = None
    shown = Source(visible_text(text))
    fences = (part.token.map for part in shown.blocks if part.token.type == "fence")
    code = {number for lines in fences if lines for number in range(*lines)}
    for number, whole in enumerate(shown.text.split("\n")):
        if number in code or not whole.strip():
            continue
        line = whole[:_MAX_LINE]
        plain = _LINK.sub(r"\1", _MARKUP.sub("", line)).strip()
        is_heading = line.lstrip().startswith("#") and not re.match(r"\s*#\d", line)
        if is_heading and letters(plain) == "subtasks":
            break  # Dependencies from here on are between the subtasks.
        if label := _LABEL.match(plain):
            stated = plain[label.end() :].strip()
            found.append(stated)
            if is_heading or not under:
                under = None if stated else "heading" if is_heading else "label"
        elif under and not is_heading and (under == "heading" or _LIST_ITEM.match(line)):
            found.append(plain)
        else:
            under = None
            found += _IN_A_SENTENCE.findall(plain)
    return tuple(dict.fromkeys(filter(_names_something, found)))


def split_references(written: str) -> list[str]:
    """`Task 3 (the table), #4` gives `Task 3` and `#4`. A part that is only prose stays whole."""
    references = []
    if named := _NAMED_IN_BRACKETS.fullmatch(written):
        written = named[1]
    without_remarks = re.sub(r"\([^()]*\)", "", written)
    for part in re.split(_AND, " ".join(without_remarks.replace("\n", ",").split())):
        part = part.strip(" []'\"")
        if leading := _LEADING.match(part):
            references.append(leading[1])
        elif all(re.search(r"\d", word) for word in part.split()):
            references += part.split()
        elif _names_something(part):
            references.append(part.rstrip("."))
    return references


def _names_something(stated: str) -> bool:
    says_none = re.match(r"(none|no)\b(?![-_])", stated, re.I)
    return not says_none and letters(stated) not in forms.NOTHING
