"""Drops what a rendered page hides, since whoever asked for the work has not read it.

The rest stays exactly as it was written.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import compress
from operator import attrgetter

from orchestrator.domain.decoding import unify_line_ends
from orchestrator.domain.text import storable
from orchestrator.intake.hidden_html import hidden_html
from orchestrator.intake.markdown import MAX_NESTING, Part, Source

_TAG_CHARACTERS = re.compile("[\U000e0000-\U000e007f]")
_MAY_HIDE = re.compile(r"[<\[|]|```|~~~|\A\s*(?:    |\t)")
_LANGUAGE = re.compile(r"(?:\s*[\w+#.:/-]{1,30}(?!\S))?")
_START = attrgetter("start")
_DEFINITIONS = ("definition", "footnote_reference_open")


def visible_text(text: str, service: str = "") -> str:
    """Returns the Markdown without the parts that its rendered page hides.

    `service` is the tracker whose page shows the text, if that is known.
    """
    text = unify_line_ends(storable(text))
    # Jira's adapter builds its Markdown from what the page shows, so none of it is hidden.
    if service == "jira" or not _MAY_HIDE.search(text):
        return _TAG_CHARACTERS.sub("", text).strip()
    page = Page(text, service)
    shown = page.shown(0, len(text)).rstrip()
    return re.sub(r"\A\s*\n", "", shown) if page.starts_with_code else shown.lstrip()


def visible_title(title: str) -> str:
    """A tracker shows a title as it is, so only comments and invisible characters are dropped."""
    title = storable(title)
    inlines = Source(title, is_one_line=True).inlines if "<!--" in title else []
    for part in reversed(inlines):
        if part.token.type == "html_inline" and part.token.content.startswith("<!--"):
            title = title[: part.start] + title[part.end :]
    return _TAG_CHARACTERS.sub("", title).strip()


class Page(Source):
    """Knows of each character of a Markdown text whether the rendered page shows it."""

    def __init__(self, text: str, service: str = "") -> None:
        super().__init__(text)
        self._is_shown = bytearray(b"\1" * len(text))
        self._definitions: dict[tuple[bool, str], tuple[int, int]] = {}
        """Each definition's start and end, keyed by whether it is a footnote and by its label."""
        self._uses = sorted((part for part in self.inlines if part.label), key=_START)
        html = hidden_html(self, service)
        for start, end in (*html, *self.surplus_cells, *self._unshown_in_blocks()):
            self._hide(start, end)
        for part in self.inlines:
            is_link = part.token.type == "link_close"
            if is_link and re.match(r"\[\s*\]", self.shown(part.start, part.end)):
                self._hide(part.start, part.end)
        self._hide_unused_definitions()

    @property
    def starts_with_code(self) -> bool:
        """Whether the first visible block is indented code, whose leading indent must be kept."""
        shown = (p for p in self.blocks if self.shown(p.start, p.end).strip())
        first = next(shown, None)
        return first is not None and first.token.type == "code_block"

    def shown(self, start: int, end: int) -> str:
        kept = compress(self.text[start:end], self._is_shown[start:end])
        return _TAG_CHARACTERS.sub("", "".join(kept))

    def definitions_for(self, start: int, end: int) -> list[str]:
        """The definitions elsewhere in the text that the links and footnotes of a stretch need."""
        places = (self._definitions.get(key) for key in self._used_within(start, end))
        return [self.shown(*place) for place in places if place and not start <= place[0] < end]

    def _hide(self, start: int, end: int) -> None:
        self._is_shown[start:end] = bytes(len(self._is_shown[start:end]))

    def _unshown_in_blocks(self) -> Iterator[tuple[int, int]]:
        for part in self.blocks:
            token = part.token
            if token.type == "fence":
                # Of the words after a fence's opening, only the language has any effect.
                start = self.text.index(token.markup, part.start) + len(token.markup)
                language = _LANGUAGE.match(token.info)
                yield start + (language.end() if language else 0), start + len(token.info)
            elif token.nesting == 1 and token.level >= MAX_NESTING - 1:
                yield part.start, part.end

    def _hide_unused_definitions(self) -> None:
        """Hides each link or footnote definition unless visible text uses it.

        Only the first definition of a label counts.
        """
        before, places = self._is_shown[:], []
        for part in self.blocks:
            if part.token.type in _DEFINITIONS:
                start = self._start_of(part)
                end = start + len(self.text[start : part.end].rstrip())
                places.append((start, end))
                self._definitions.setdefault(_key(part), (start, end))
                self._hide(start, end)
        due, used = self._used_within(0, len(before)), set()
        while due:
            if (place := self._definitions.get(due.pop())) is None or place in used:
                continue
            used.add(place)
            start, end = place
            self._is_shown[start:end] = before[start:end]
            # A footnote can hold definitions and links of its own.
            for inner in places[bisect_left(places, (start + 1,)) : bisect_left(places, (end,))]:
                if inner not in used:
                    self._hide(*inner)
            due += self._used_within(start, end)

    def _start_of(self, definition: Part) -> int:
        """Returns the offset of a definition's `[`, so that list and quote markers are kept."""
        label = definition.token.meta["label"].partition("\n")[0]
        opening = f"[{label}" if definition.token.type == "definition" else f"[^{label}"
        return max(definition.start, self.text.find(opening, definition.start))

    def _used_within(self, start: int, end: int) -> list[tuple[bool, str]]:
        first, last = (bisect_left(self._uses, offset, key=_START) for offset in (start, end))
        shown = (part for part in self._uses[first:last] if self._is_shown[part.start])
        return list(dict.fromkeys(map(_key, shown)))


def _key(part: Part) -> tuple[bool, str]:
    meta = part.token.meta
    is_footnote = part.token.type.startswith("footnote")
    return is_footnote, meta["label"] if is_footnote else part.label or meta["id"]
