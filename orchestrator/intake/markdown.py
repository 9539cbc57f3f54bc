"""Parses Markdown as code hosts do, and finds where in the source each part of the parse is."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

MAX_NESTING = 100
"""The parser passes over whatever is nested deeper."""
_Rule = Callable[[StateInline, bool], bool]


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Accepts any URL. A host disarms a `javascript:` link, but still parses it as a link."""
        return True


def _with_span(rule: _Rule) -> _Rule:
    """Wraps an inline rule to record the matched span on its last token, as the parser does not."""

    def recording(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if (has_matched := rule(state, silent)) and not silent:
            state.tokens[-1].meta["span"] = start, state.pos
        return has_matched

    return recording


def _parser() -> MarkdownIt:
    options = {"inline_definitions": True, "store_labels": True, "maxNesting": MAX_NESTING}
    parser = _Markdown("commonmark", options).enable("table")
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    ruler = parser.inline.ruler
    rules = dict(zip(ruler.get_active_rules(), ruler.getRules(""), strict=True))
    for name in ("html_inline", "link", "image", "footnote_ref"):
        ruler.at(name, _with_span(rules[name]))
    return parser


_PARSER = _parser()


@dataclass(frozen=True)
class Part:
    """A block, or a tag, link, image or footnote mark within one."""

    token: Token
    start: int
    end: int
    label: str | None = None
    """The definition that a link, an image or a footnote mark refers to."""


class Source:
    def __init__(self, text: str, *, is_one_line: bool = False) -> None:
        self.text = text
        self.blocks: list[Part] = []
        """The blocks, each of which spans whole lines without the final newline."""
        self.inlines: list[Part] = []
        self.raw_html: list[int] = []
        """The offset of each character that goes into the page as HTML."""
        self.surplus_cells: list[tuple[int, int]] = []
        """The start and end of the cells that a table's row has beyond its header's columns."""
        self._lines = text.split("\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        if is_one_line:
            self._add_inlines(_PARSER.parseInline(text)[0], list(range(len(text))))
        else:
            self._add_blocks(_PARSER.parse(text))

    def _add_blocks(self, tokens: list[Token]) -> None:
        row: Part | None = None
        cursor = 0
        for token in tokens:
            if row and token.type == "inline":
                # The parser has taken the backslash from each bar in the cell.
                written = token.content.replace("|", "\\|")
                cursor = max(cursor, self.text.find(written, cursor, row.end))
                offsets = [n for n in range(len(written)) if written[n : n + 2] != "\\|"]
                self._add_inlines(token, [cursor + n for n in offsets])
                cursor += len(written)
            elif row and token.type == "tr_close":
                rest = self.text[cursor : row.end]
                if rest.strip("|> \t"):
                    self.surplus_cells.append((cursor + rest.find("|") + 1, row.end))
                row = None
            elif token.map:
                start, end = self.line_starts[token.map[0]], self.line_starts[token.map[1]] - 1
                self.blocks.append(part := Part(token, start, end))
                if token.type == "tr_open":
                    row, cursor = part, start
                elif token.type == "html_block":
                    self.raw_html += self._offsets(token)
                elif token.type == "inline":
                    self._add_inlines(token, list(self._offsets(token)))

    def _offsets(self, token: Token) -> Iterator[int]:
        """Each content character's source offset. The content lacks list and quote markers."""
        assert token.map
        number = token.map[0]
        for line in token.content.removesuffix("\n").split("\n"):
            words = line.lstrip()
            # The parser also trims a first line that has only a space such as U+00A0.
            while (column := self._lines[number].rfind(words)) < 0 and number + 1 < token.map[1]:
                number += 1
            start = self.line_starts[number] + max(column, 0)
            # An indent may stand for a tab, so it has no place of its own.
            yield from [start] * (len(line) - len(words))
            yield from range(start, start + len(words))
            number = min(number + 1, len(self._lines))
            yield self.line_starts[number] - 1

    def _add_inlines(self, parent: Token, offsets: list[int]) -> None:
        label = None
        for token in parent.children or ():
            if token.type == "link_open":
                label = token.meta.get("label")
            if "span" not in token.meta:
                continue
            own = offsets[slice(*token.meta["span"])]
            named = label if token.type == "link_close" else token.meta.get("label")
            self.inlines.append(Part(token, own[0], own[-1] + 1, named))
            if token.type == "html_inline":
                self.raw_html += own
            elif token.type == "image":
                self._add_inlines(token, own[len("![") :])
