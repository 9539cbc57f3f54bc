"""Finds what a browser does not show of the HTML within Markdown.

Python's own HTML parser differs from browsers, and between its versions, on where a comment ends.
The tokens here are those of the HTML standard.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from html import unescape

from orchestrator.intake.markdown import Source

_BLOCK_END = "\0"
"""Stands for the tag that Markdown writes next, whose `>` ends a tag that was left open."""
_ATTRIBUTE = re.compile(
    r"""([^\s/>\0][^\s/>=\0]*+)(?:\s*+=\s*+("[^"]*+"?|'[^']*+'?|[^\s>\0]*+))?"""
)
_TOKEN = re.compile(
    r"<!--(?:-?>|.*?(?:--!?>|\Z))"
    r"|<(?P<closes>/)?(?P<name>[a-z][^\s/>\0]*+)"
    rf"(?P<attributes>(?>(?:[\s/]++|{_ATTRIBUTE.pattern})*))>?"
    r"|<[!?/][^>\0]*+>?",
    re.DOTALL | re.IGNORECASE,
)
_UNSHOWN = {
    *("script", "style", "template", "title", "noscript", "noembed", "noframes", "iframe"),
    *("object", "video", "audio", "canvas", "datalist", "dialog", "rp", "desc", "metadata"),
    *("frameset", "nostyle"),
}
# By service, the elements that hide the rest of the page if a sentence opens one and never closes
# it. GitHub always shows the rest, and Gitea shows it after any element not listed here.
_HIDE_THE_REST = {
    "gitea": {
        *("title", "iframe", "object", "noscript", "noembed", "noframes", "frameset", "nostyle")
    },
    "gitlab": {"script", "style", "template", "iframe", "noscript", "noembed", "noframes"},
}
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


def hidden_html(source: Source, service: str) -> Iterator[tuple[int, int]]:
    """Yields the start and end of each hidden stretch of HTML.

    A tag of one word is kept, as in `List<String>`.
    """
    if not source.raw_html:
        return
    tags = list(_TOKEN.finditer(_as_html(source)))
    ends = _element_ends(tags)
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


def _as_html(source: Source) -> str:
    """The source at its own length, with a space for each character that is not raw HTML."""
    page = [" "] * (len(source.text) + 1)
    for offset in source.raw_html:
        page[offset] = source.text[offset : offset + 1] or " "
    for part in source.blocks:
        if part.token.type == "html_block":
            page[part.end] = _BLOCK_END
    return "".join(page[:-1])


def _element_ends(tags: list[re.Match[str]]) -> dict[int, int]:
    """Maps the start offset of each closed element to its end offset."""
    ends, opened = {}, defaultdict(list)
    for tag in tags:
        name = (tag["name"] or "").lower()
        if not tag["closes"]:
            opened[name].append(tag.start())
        elif opened[name]:
            ends[opened[name].pop()] = tag.end()
    return ends


def _hides(attribute: re.Match[str]) -> bool:
    name, value = attribute[1].lower(), unescape(attribute[2] or "")
    return name == "hidden" or (name == "style" and bool(_HIDING_STYLE.search(value)))
