"""Turns descriptions and comments into Markdown.

Data Center renders its wiki markup as HTML on request. Cloud's HTML leaves out some tables, so
there the HTML is made here, from the Atlassian Document Format.
"""

import re
from datetime import UTC, datetime
from html import escape
from pathlib import PurePosixPath
from typing import Any

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from orchestrator.domain.text import fenced

_MAX_DEPTH = 50
_TAGS = {
    **dict.fromkeys(("paragraph", "caption", "mediaGroup"), "p"),
    **dict.fromkeys(("bulletList", "decisionList", "taskList"), "ul"),
    **dict.fromkeys(("listItem", "decisionItem"), "li"),
    "blockquote": "blockquote",
    "mediaSingle": "div",
    "table": "table",
    "tableCell": "td",
    "tableHeader": "th",
    "tableRow": "tr",
}
# Marks are applied in this order, innermost first, since nothing inside code is markup.
_MARKS = {"code": "code", "em": "em", "strong": "strong", "strike": "del", "link": "a"}
# Emoticons are turned back into the typed text, which was often not meant as a picture: O(n), f(x).
_EMOTICONS = {
    "thumbs_up": "(y)",
    "thumbs_down": "(n)",
    "check": "(/)",
    "error": "(x)",
    "add": "(+)",
    "forbidden": "(-)",
    "information": "(i)",
    "warning": "(!)",
    "help_16": "(?)",
    "star_yellow": "(*)",
    "smile": ":)",
    "sad": ":(",
    "wink": ";)",
    "tongue": ":P",
}


def from_html(html: str) -> str:
    soup = BeautifulSoup(html, "html.parser")
    for tag in soup.find_all("tt"):
        tag.name = "code"
    # Jira's renderer adds an icon after each link, and an error about a code block's language.
    for added in soup.select("img.rendericon, .codeContent > div.error"):
        added.decompose()
    # An issue link's title is the other issue's summary, which that author can change.
    for link in soup.select("a.issue-link"):
        link.string, link["title"] = link.get_text(), ""
    for tag in soup.select("a, b, del, em, strong, sub, sup"):
        # Converting a tag that holds only spaces would join the words around it.
        if tag.get_text().isspace() and not tag.img:
            tag.unwrap()
    # Markdown has no list directly within a list.
    for nested in soup.select("li + ul"):
        if item := nested.find_previous_sibling("li"):
            item.append(nested)
    converter = _Converter(heading_style="atx", bullets="-", sub_symbol="<sub>", sup_symbol="<sup>")
    try:
        return converter.convert_soup(soup).strip()
    except RecursionError:
        return soup.get_text("\n").strip()


def from_document(document: dict[str, Any] | None) -> str:
    return from_html(_html(document)) if document else ""


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        """Escapes nothing, because the reader is a model that needs names as they were written."""
        return text

    def convert_verbatim(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Keeps a text node's spaces intact, because people paste code into paragraphs."""
        return el.get_text()

    def convert_code(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        ticks = "`" * max(len(run) + 1 for run in re.findall("`*", text))
        padded = f" {text} " if "`" in text else text
        return f"{ticks}{padded}{ticks}" if text else ""

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return "\n\n" + text.strip("\n") + "\n\n"

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"  \n{text}"

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """Renders an image or an emoticon, even inside a heading or a table."""
        if "emoticon" in el.get_attribute_list("class"):
            name = PurePosixPath(str(el.get("src"))).stem
            return _EMOTICONS.get(name, f"({name})")
        return f"![{el.get('alt', '')}]({el.get('src', '')})"

    def convert_object(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"[attachment: {(el.embed or el).get('src') or el.get('data')}]"

    def convert_pre(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        language = "".join(el.get_attribute_list("class")[:1]).removeprefix("code-")
        return "\n\n" + fenced(el.get_text().strip("\n")).replace("\n", f"{language}\n", 1) + "\n\n"

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        text = text.strip().replace("|", "\\|")
        lines = [line.rstrip() for line in text.splitlines() if line.strip()]
        width = str(el.get("colspan"))
        return f" {'<br>'.join(lines)}" + " |" * (min(int(width), 99) if width.isdecimal() else 1)

    convert_th = convert_td


def _html(node: dict[str, Any], depth: int = 0) -> str:
    if depth > _MAX_DEPTH:
        return "[nested too deeply]"
    attrs = {name: escape(str(value or "")) for name, value in (node.get("attrs") or {}).items()}
    children = node.get("content") or []
    children = _filled(children) if node.get("type") == "table" else children
    inside = "".join(_html(child, depth + 1) for child in children)
    match node.get("type"):
        case "text":
            return _marked(f"<verbatim>{escape(node.get('text', ''))}</verbatim>", node)
        case "placeholder":  # Only Jira's editor shows a placeholder.
            return ""
        case "hardBreak":
            return "<br>"
        case "rule":
            return "<hr>"
        case "heading":
            return "<h{0}>{1}</h{0}>".format(attrs.get("level") or 1, inside)
        case "codeBlock":
            return f'<pre class="code-{attrs.get("language", "")}">{inside}</pre>'
        case "orderedList":
            return f'<ol start="{attrs.get("order", "")}">{inside}</ol>'
        case "taskItem" | "blockTaskItem":
            return f"<li>[{'x' if attrs.get('state') == 'DONE' else ' '}] {inside}</li>"
        case "tableCell" | "tableHeader" as kind if attrs.get("colspan"):
            return f'<{_TAGS[kind]} colspan="{attrs["colspan"]}">{inside}</{_TAGS[kind]}>'
        case "expand" | "nestedExpand":
            return f"<p><strong>{attrs.get('title', '')}</strong></p>{inside}"
        case "panel":
            return f"<blockquote><p>[{attrs.get('panelType', 'info')}]</p>{inside}</blockquote>"
        case "mention":
            return attrs.get("text") or f"@{attrs.get('id', '')}"
        case "inlineCard" | "blockCard" | "embedCard" as kind:
            target = attrs.get("url") or attrs.get("data") or f"[{kind}]"
            return target if kind == "inlineCard" else f"<p>{target}</p>"
        case "media" | "mediaInline":
            name = attrs.get("url") or attrs.get("alt")
            return f"[attachment: {name}]" if name else "[attachment]"
        case "date" if (stamp := attrs.get("timestamp", "")).isdecimal() and len(stamp) < 15:
            return datetime.fromtimestamp(int(stamp) / 1000, UTC).date().isoformat()
        case str(kind) if kind in _TAGS:
            return f"<{_TAGS[kind]}>{inside}</{_TAGS[kind]}>"
    # Any other node is an emoji, a status, a layout, an app's macro, or newer than this code.
    name = ": ".join(filter(None, [escape(str(node.get("type"))), attrs.get("extensionKey")]))
    stub = "" if node.get("type") in ("doc", "layoutColumn") else f"[{name}]"
    return inside or attrs.get("text") or attrs.get("shortName") or stub


def _filled(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Adds filler cells below each cell that spans rows, so that the others keep their columns."""
    filled: list[dict[str, Any]] = []
    # For each column, the width of the last cell that began there, and the row where it ends.
    reaching: dict[int, tuple[int, int]] = {}
    for number, row in enumerate(rows):
        cells: list[dict[str, Any]] = []
        rest, column = list(row.get("content") or []), 0
        while rest or number < reaching.get(column, (1, 0))[1]:
            width, end = reaching.get(column, (1, 0))
            if number < end:
                text = [{"type": "text", "text": "(as above)"}]
                cells.append({"type": "tableCell", "attrs": {"colspan": width}, "content": text})
            else:
                cells.append(rest.pop(0))
                attrs = cells[-1].get("attrs") or {}
                width, height = (max(int(attrs.get(s) or 1), 1) for s in ("colspan", "rowspan"))
                reaching[column] = width, number + height
            column += width
        filled.append(row | {"content": cells})
    return filled


def _marked(html: str, node: dict[str, Any]) -> str:
    found = {mark.get("type"): mark.get("attrs") or {} for mark in node.get("marks") or []}
    for kind, tag in _MARKS.items():
        if kind in found:
            html = f'<{tag} href="{escape(found[kind].get("href", ""))}">{html}</{tag}>'
    if "subsup" in found:
        html = "<{0}>{1}</{0}>".format("sub" if "sub" in found["subsup"].values() else "sup", html)
    return html
