"""Reads the top of a ticket's text: its title, and lines such as `Status: done`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from orchestrator.intake import forms
from orchestrator.intake.forms import letters

_LABELLED = re.compile(r"([^\W\d][\w ]{0,24}?) ?:(?: +|$)(.*)")
_READ = ("title", "status", "priority")
_ABOUT_THE_TICKET = (*_READ, *forms.ID, *forms.NEEDS)


@dataclass(frozen=True)
class Line:
    """A line of prose or a heading, without its markup."""

    text: str
    level: int = 0
    """A heading's level, else 0."""

    @property
    def label(self) -> str:
        return letters(match[1]) if (match := _LABELLED.match(self.text)) else ""

    @property
    def value(self) -> str:
        return match[2] if (match := _LABELLED.match(self.text)) else self.text


def header_fields(lines: Sequence[Line]) -> Iterator[tuple[str, str]]:
    """Yields the title, status and priority that are stated above the first prose.

    Further down, such lines describe something other than the ticket.
    """
    for n, line in enumerate(lines):
        above = letters(lines[n - 1].text) if n and lines[n - 1].level else ""
        if line.label in _READ and line.value:
            yield line.label, line.value
        elif above in _READ and not line.level:
            yield above, line.text
        elif not (line.label or n == 0 or letters(line.text) in (*_READ, "metadata")):
            return


def find_title(lines: Sequence[Line]) -> str:
    """A `Title:` line or a real heading, else the line that says most. Empty if there is none."""
    section_level = 7
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        if line.label == "title" and line.value:
            return line.value
        if line.level > 1 and letters(line.text) == "title" and following and not following.level:
            return following.text
        if not line.level:
            continue
        if _is_generic(line) or _is_form_question(line, lines):
            section_level = min(section_level, line.level)
        # A heading at or below the level of a generic one is just another section.
        elif line.level < section_level or line.level == 1:
            return line.text
    return min(_candidates(lines), key=lambda candidate: candidate[0], default=(0, ""))[1]


def _is_generic(line: Line) -> bool:
    if line.label in (*_ABOUT_THE_TICKET, "description", "details", "teststrategy"):
        return line.label not in forms.ID or " " not in line.value
    return all(word in forms.GENERIC_WORDS for word in _words(line.text))


def _is_form_question(line: Line, lines: Sequence[Line]) -> bool:
    """Whether a heading is a question of an issue form, which writes them as level 3 headings."""
    return line.level == 3 and any(other.level == 3 and _is_generic(other) for other in lines[:200])


def _candidates(lines: Sequence[Line]) -> Iterator[tuple[int, str]]:
    """Lines that could stand in for a title, each with its rank."""
    describes = None
    for line in lines:
        if line.label in ("description", "summary") and line.value:
            yield 0, line.value
        elif line.level or (line.text.endswith(":") and _is_generic(line)):
            describes = not forms.DESCRIBING_WORDS.isdisjoint(_words(line.text))
        elif not (_is_generic(line) or line.text[:1] == "[" or letters(line.text) in forms.NOTHING):
            is_sentence = len(line.text.split()) > 2
            yield 0 if describes is None else 1 if describes else 2 if is_sentence else 3, line.text


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text[:200].casefold())
