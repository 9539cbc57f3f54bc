"""Reads the items of a Markdown checklist as rows."""

import re
import textwrap
from collections.abc import Iterator

from markdown_it import MarkdownIt

from orchestrator.domain.decoding import without_paste_debris
from orchestrator.domain.errors import InputError
from orchestrator.intake import forms
from orchestrator.intake.fields import Fields
from orchestrator.intake.hidden import Page
from orchestrator.intake.notes import Notes, Remark
from orchestrator.intake.rows import Row, check_count

_BULLET = r"(?:[-*+\u2022\u2013\u2014]|\d{1,9}[.)])"
_BOX = rf"\[ ?([ xX{forms.TICKS}/~>!?-]?) ?\](?![(\[:])"
_ITEM = re.compile(rf"[\s>]*{_BULLET}\s+{_BOX}\*?\s*(.*)")
# People type `-[ ]` or a box alone, and editors change the bullet.
_LOOSE_ITEM = re.compile(rf"(?m)^([ \t]*)(?:[-*+]|[\u2022\u2013\u2014][ \t]*)?(?={_BOX})")
_FRONT_MATTER = re.compile(r"\A\s*---\s*\n(?:[\w-]+:.*\n(?:(?:[ \t].*)?\n)*)+---[ \t]*$", re.M)
# spec-kit numbers its items, and marks those that need not wait with [P].
_NUMBERED = re.compile(r"[*\[]*(T\d{2,}[a-z]?)\b[*\]:.]*\s+(?:- )?(?:\[(?:P|US\d+)\]\s*)*")
_BLOCKS = MarkdownIt("commonmark").disable(["inline", "code"])


def read_checklist(text: str, source: str, notes: Notes) -> Iterator[Row]:
    """Yields a row for each item of a Markdown checklist.

    Anything indented under an open item is part of that item. Items under a ticked item get rows of
    their own.
    """
    text = textwrap.dedent(without_paste_debris(text).expandtabs(4))
    if keys := _FRONT_MATTER.match(text):
        notes.add(Remark.LEFT_OUT, f"the front matter of {source}")
        text = "\n" * keys[0].count("\n") + text[keys.end() :]
    text = _LOOSE_ITEM.sub(r"\1- ", text)
    lines = text.split("\n")
    check_count(sum(1 for line in lines if _ITEM.match(line)))
    page = Page(text)
    starts = page.line_starts
    if page.shown(0, len(text)).split() != text.split():
        notes.add(Remark.HIDDEN, source)
    unread = {n for n, line in enumerate(lines) if re.search(r"\w", line)}
    headings: dict[str, str] = {}
    open_until, has_items = 0, False
    for token in _BLOCKS.parse(text):
        start, end = token.map or (0, 0)
        if start < open_until or token.type not in ("heading_open", "list_item_open"):
            continue
        first, _, rest = page.shown(starts[start], starts[end]).partition("\n")
        if token.type == "heading_open" and first.strip():
            headings = {tag: words for tag, words in headings.items() if tag < token.tag}
            headings[token.tag] = _heading(f"{first}\n{rest}")
            unread.discard(start)
        elif token.type == "list_item_open" and (item := _ITEM.match(first)):
            title, has_items = item[2].strip(), True
            is_done = item[1] in [*"xX", *forms.TICKS] or bool(re.fullmatch("~~.*~~", title))
            open_until = start if is_done else end
            unread.difference_update(range(start, end))
            status = "done" if is_done else f"[{item[1]}]" if item[1].strip() else "open"
            numbered = _NUMBERED.match(title)
            if numbered and not is_done:
                notes.add(Remark.ORDER, source)
            below = textwrap.dedent(rest).strip("\n")
            definitions = page.definitions_for(starts[start], starts[end])
            fields = {
                "id": numbered[1] if numbered else "",
                "title": _plain(title[numbered.end() if numbered else 0 :]),
                "body": "\n\n".join([f"{title}\n{below}".rstrip(), *definitions]),
                "status": status,
            }
            yield Row(f"line {start + 1}", Fields(fields.items()), under=[*headings.values()])
    if not has_items:
        raise InputError(
            "there is no checklist to split. Start each item with `- [ ]`, or leave out --split."
        )
    if unread:
        notes.add(
            Remark.LEFT_OUT,
            f"{len(unread):,} line(s) outside the items of {source}, from line {min(unread) + 1}",
        )


def _heading(markdown: str) -> str:
    return next((token.content for token in _BLOCKS.parse(markdown) if token.type == "inline"), "")


def _plain(title: str) -> str:
    return re.sub(r"\[([^\[\]]+)\]\([^()]*\)", r"\1", re.sub(r"\*\*|~~|`", "", title[:2000]))
