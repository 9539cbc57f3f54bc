"""Drops only what a rendered page hides, since whoever asked for the work has not read that."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from html import unescape
from itertools import compress
from operator import attrgetter

from orchestrator.domain.decoding import unify_line_ends
from orchestrator.domain.text import storable
from orchestrator.intake.markdown import MAX_NESTING, Part, Source

_TAG_CHARACTERS = re.compile("[\U000e0000-\U000e007f]")
_MAY_HIDE = re.compile(r"[<\[|]|```|~~~|\A\s*(?:    |\t)")
_LANGUAGE = re.compile(r"(?:\s*[\w+#.:/-]{1,30}(?!\S))?")
_START = attrgetter("start")
_DEFINITION_OPENINGS = {"definition": "[", "footnote_reference_open": "[^"}
_BLOCK_END = "\0"
"""Stands for the tag that Markdown writes next, whose `>` ends a tag that was left open."""
_ATTRIBUTE = re.compile(
    r"""([^\s/>\0][^\s/>=\0]*+)(?:\s*+=\s*+("[^"]*+"?|'[^']*+'?|[^\s>\0]*+))?"""
)
# These are the HTML standard's tokens. Python's own parser differs from browsers, and between its
# versions, on where a comment ends.
_TOKEN = re.compile(
    r"<!--(?:-?>|.*?(?:--!?>|\Z))"
    r"|<(?P<closes>/)?(?P<name>[a-z][^\s/>\0]*+)"
    rf"(?P<attributes>(?>(?:[\s/]++|{_ATTRIBUTE.pattern})*))>?"
    r"|<[!?/][^>\0]*+>?",
    re.DOTALL | re.IGNORECASE,
)
_EMBEDDED = {"iframe", "noscript", "noembed", "noframes"}
# By service, the elements that hide the rest of the page if a sentence opens one and never closes
# it. GitHub always shows the rest, and Gitea shows it after any element not listed here.
_HIDE_THE_REST = {
    "gitea": _EMBEDDED | {"title", "object", "frameset", "nostyle"},
    "gitlab": _EMBEDDED | {"script", "style", "template"},
}
_UNSHOWN = {"video", "audio", "canvas", "datalist", "dialog", "rp", "desc", "metadata"}.union(
    *_HIDE_THE_REST.values()
)
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"}
_HIDING_STYLE = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)"
    r"|(?:opacity|font-size)\s*:\s*0(?!\.?0*[1-9])",
    re.IGNORECASE,
)
_SHOWN_ATTRIBUTES = {
    "a": {"href"},
    "img": {"src", "alt"},
    "ol": {"start"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan"},
}


def visible_text(text: str, service: str = "") -> str:
    """`service` is the tracker whose page shows the Markdown, if that is known."""
    text = unify_line_ends(storable(text))
    # Jira's adapter builds its Markdown from what the page shows, so none of it is hidden.
    if service == "jira" or not _MAY_HIDE.search(text):
        return _TAG_CHARACTERS.sub("", text).strip()
    page = Page(text, service)
    shown = page.shown(0, len(text)).rstrip()
    # Indented code at the start keeps its indent.
    first = next((p.token.type for p in page.blocks if page.shown(p.start, p.end).strip()), None)
    return re.sub(r"\A\s*\n", "", shown) if first == "code_block" else shown.lstrip()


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
        for start, end in (*_hidden_html(self, service), *self.surplus_cells):
            self._hide(start, end)
        for part in self.blocks:
            token = part.token
            if token.type == "fence":
                # Of the words after a fence's opening, only the language has any effect.
                start = text.index(token.markup, part.start) + len(token.markup)
                language = _LANGUAGE.match(token.info)
                self._hide(start + (language.end() if language else 0), start + len(token.info))
            elif token.nesting == 1 and token.level >= MAX_NESTING - 1:
                self._hide(part.start, part.end)
        for part in self.inlines:
            is_link = part.token.type == "link_close"
            if is_link and re.match(r"\[\s*\]", self.shown(part.start, part.end)):
                self._hide(part.start, part.end)
        self._hide_unused_definitions()

    def shown(self, start: int, end: int) -> str:
        kept = compress(self.text[start:end], self._is_shown[start:end])
        return _TAG_CHARACTERS.sub("", "".join(kept))

    def definitions_for(self, start: int, end: int) -> list[str]:
        """The definitions elsewhere in the text that the links and footnotes of a stretch need."""
        places = (self._definitions.get(key) for key in self._used_within(start, end))
        return [self.shown(*place) for place in places if place and not start <= place[0] < end]

    def _hide(self, start: int, end: int) -> None:
        self._is_shown[start:end] = bytes(len(self._is_shown[start:end]))

    def _hide_unused_definitions(self) -> None:
        """Only a label's first definition is shown, and only if visible text uses the label."""
        before, places = self._is_shown[:], []
        for part in self.blocks:
            if opening := _DEFINITION_OPENINGS.get(part.token.type):
                # The list and quote markers before the opening are kept.
                opening += part.token.meta["label"].partition("\n")[0]
                start = max(part.start, self.text.find(opening, part.start))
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

    def _used_within(self, start: int, end: int) -> list[tuple[bool, str]]:
        first, last = (bisect_left(self._uses, offset, key=_START) for offset in (start, end))
        shown = (part for part in self._uses[first:last] if self._is_shown[part.start])
        return list(dict.fromkeys(map(_key, shown)))


def _key(part: Part) -> tuple[bool, str]:
    meta = part.token.meta
    is_footnote = part.token.type.startswith("footnote")
    return is_footnote, meta["label"] if is_footnote else part.label or meta["id"]


def _hidden_html(source: Source, service: str) -> Iterator[tuple[int, int]]:
    """The start and end of each hidden stretch. A tag of one word is kept, as in `List<String>`."""
    if not source.raw_html:
        return
    # To keep offsets, the page has a space for each character of the source that is not raw HTML.
    page = [" "] * (len(source.text) + 1)
    for offset in source.raw_html:
        page[offset] = source.text[offset : offset + 1] or " "
    for part in source.blocks:
        if part.token.type == "html_block":
            page[part.end] = _BLOCK_END
    tags = list(_TOKEN.finditer("".join(page[:-1])))
    ends: dict[int, int] = {}  # of each closed element, by its start
    opened: dict[str, list[int]] = defaultdict(list)
    for tag in tags:
        starts = opened[(tag["name"] or "").lower()]
        if not tag["closes"]:
            starts.append(tag.start())
        elif starts:
            ends[starts.pop()] = tag.end()
    leaves = [part for part in source.blocks if part.token.type in ("html_block", "inline")]
    for tag in tags:
        name = (tag["name"] or "").lower()
        attributes = list(_ATTRIBUTE.finditer(tag.string, *tag.span("attributes"))) if name else []
        is_marked = any(map(_hides, attributes))
        if not tag["closes"] and (is_marked or name in _UNSHOWN):
            index = bisect_right(leaves, tag.start(), key=lambda leaf: leaf.start) - 1
            is_block = index >= 0 and leaves[index].token.type == "html_block"
            if name in _VOID:
                yield tag.span()
            elif tag.start() in ends:
                yield tag.start(), ends[tag.start()]
            elif is_marked or is_block or name in _HIDE_THE_REST.get(service, ()):
                # The end of a paragraph closes a span, but no other element.
                is_span = name == "span" and index >= 0 and not is_block
                yield tag.start(), leaves[index].end if is_span else len(source.text)
        if not name.isalnum():
            yield tag.span()
            continue
        shown = () if tag["closes"] else _SHOWN_ATTRIBUTES.get(name, ())
        previous_end = tag.end("name")
        for attribute in attributes:
            if attribute[1].lower() not in shown:
                yield previous_end, attribute.end()
            previous_end = attribute.end()


def _hides(attribute: re.Match[str]) -> bool:
    name, value = attribute[1].lower(), unescape(attribute[2] or "")
    return name == "hidden" or (name == "style" and bool(_HIDING_STYLE.search(value)))
