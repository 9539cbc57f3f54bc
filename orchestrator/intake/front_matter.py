"""Tells a ticket's front matter from its body, and reads its YAML as keys with text values.

YAML's own typing is never applied: it would turn the id `007` into 7 and the branch `no` into
false. Reading parser events also means that no alias is ever expanded.
"""

import json
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher

import yaml

from orchestrator.domain.decoding import unify_line_ends, without_paste_debris
from orchestrator.domain.errors import InputError
from orchestrator.domain.text import storable
from orchestrator.domain.ticket import Kind
from orchestrator.intake import forms
from orchestrator.intake.forms import letters
from orchestrator.intake.values import READERS, Value

# Editors turn three hyphens into a dash, or into a dash and a hyphen.
_RULE = r"[-\u2013\u2014]{2,}|[\u2013\u2014]"
_OPENING = re.compile(rf"({_RULE})\s*")
_CLOSING = re.compile(rf"({_RULE}|\.{{3}})\s*")
_KEY_LINE = re.compile(r"""[\s{"']*(\w[\w -]{0,40})["']?\s?[:=]""")
_AFTER_PREAMBLE = re.compile(
    r"""(?:```\w*\n)? (?>(?> \s*<!--(?s:.*?)--> | \s*\#.*\n )*)  # a fence, comments or headings
    \s*+ ---+[ \t]*\n (?P<first_key>.*)\n (?>(?:(?!---).+\n)*) ---""",
    re.VERBOSE,
)
KEYS = tuple(READERS)
_KEY_BY_LETTERS = {key.replace("_", ""): key for key in KEYS}
_OTHERS = frozenset(
    (*forms.ORDINARY_KEYS, *forms.NEEDS, *forms.TEXT, *forms.TITLE_KEYS, *forms.STATUS)
)
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TITLE = re.compile(
    rf"""^((?:{"|".join(forms.TITLE_KEYS)}):[ \t]+)([^\s"'|>].*)$(?!\n[ \t]+\S)""", re.I | re.M
)
# A key at the start of a line, and all up to the next one.
_ENTRY = re.compile(r"^(\w[\w .-]{0,60}):(.*(?:\n(?!\w[\w .-]{0,60}:).*)*)", re.M)
_ISSUE_NUMBERS = re.compile(r"\s*(\[|-)?\s*#\d")
_MAX_DEPTH = 20
_CURLY_QUOTED = re.compile(r"[\u201c\u201e][^\u201c\u201d]*[\u201c\u201d]|\u2018[^\u2018]*\u2019")


_Ours = dict[str, Value]
_Foreign = list[tuple[str, object]]


def split_front_matter(text: str) -> tuple[_Ours, _Foreign, str]:
    """Returns our own keys that were given a value, other tools' keys, and the body."""
    # Text that came over HTTP has not been through decode_text.
    if storable(text) != text:
        raise InputError("the ticket holds binary data. Send plain UTF-8 text.")
    text = unify_line_ends(text.lstrip("\ufeff\u200b\u2060"))
    lines = text.split("\n")
    start = next((n for n, line in enumerate(lines) if line.strip()), 0)
    if not _OPENING.fullmatch(lines[start].lstrip()):
        _refuse_misplaced_keys(lines[start:])
        return {}, [], _body(lines)
    if lines[start][0].isspace():
        lines = textwrap.dedent(text).split("\n")
    end = next((n for n in range(start + 1, len(lines)) if _CLOSING.fullmatch(lines[n])), None)
    block = [without_paste_debris(line) for line in lines[start + 1 : end]]
    if not _is_front_matter(block, closed=end is not None):
        return {}, [], _body(lines[start + 1 :])
    if end is None:
        raise InputError(
            f"the front matter that opens on line {start + 1} is never closed. "
            "Add a line of --- after its last key."
        )
    # The padding makes YAML's line numbers those of the file.
    return *_read_keys("\n" * (start + 1) + "\n".join(block) + "\n"), _body(lines[end + 1 :])


def _body(lines: list[str]) -> str:
    # The first line keeps its indent, which has a meaning in Markdown.
    return re.sub(r"\A\s*\n", "", "\n".join(lines)).rstrip()


def _sets_known_key(line: str) -> bool:
    match = _KEY_LINE.match(line)
    return match is not None and _known_key(match[1]) is not None


def _starts_keys(line: str) -> bool:
    """Whether a line sets one of our keys in lower case, unlike prose such as "Setup: ..."."""
    return line[:1].islower() and _sets_known_key(line)


def _refuse_misplaced_keys(lines: list[str]) -> None:
    """If its keys were read as prose, a ticket would silently lose its limits."""
    if lines[0].strip() == "+++":
        raise InputError("TOML front matter is not read. Write it as YAML between lines of ---.")
    paragraph = lines[: lines.index("")] if "" in lines else lines
    if _starts_keys(lines[0]) and "---" in paragraph:
        raise InputError("the front matter is never opened. Add a line of --- above its first key.")
    late = _AFTER_PREAMBLE.match("\n".join(lines))
    if late and _starts_keys(late["first_key"]):
        raise InputError(
            "the front matter must come first. Remove or move what stands above its first ---."
        )


def _is_front_matter(block: list[str], *, closed: bool) -> bool:
    """Tells keys from the prose that follows a horizontal rule."""
    written = [line.strip() for line in block if line.strip()]
    content = [line for line in written if not line.startswith("#")]
    if not content:
        return closed and (not written or any(_sets_known_key(x.lstrip("#")) for x in written))
    if written[0].startswith("#"):
        # This is a YAML comment or a Markdown heading. Prose after a heading starts with a capital.
        if content[0][0].islower() and _KEY_LINE.match(content[0]):
            return closed or _sets_known_key(content[0])
        return closed and _sets_known_key(content[0])
    if _sets_known_key(content[0]):
        return True
    # A mistyped first key must not turn the others into prose.
    follows_rule = bool(block[0].strip())
    if any(map(_starts_keys, content[:2])):
        return closed or follows_rule
    return closed and follows_rule and _KEY_LINE.match(content[0]) is not None


def _known_key(name: str) -> str | None:
    return _KEY_BY_LETTERS.get(re.sub(r"[\s_-]", "", name).lower())


def _read_keys(block: str) -> tuple[_Ours, _Foreign]:
    block = _ENTRY.sub(_quote_issue_numbers, _PLAIN_TITLE.sub(_quote_title, block))
    with suppress(yaml.YAMLError, InputError):
        return _read_mapping(block)
    try:
        return _read_mapping(_ENTRY.sub(_quote_odd_value, _mend_spacing(block)))
    except yaml.YAMLError as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        where = f"line {mark.line + 1}: " if mark else ""
        problem = getattr(error, "problem", None) or "it has a control character"
        raise InputError(
            f"{where}the front matter is not valid YAML ({problem}). Write `key: value` lines, "
            "quote a value that has `: ` or starts with a symbol, and end with a line of ---."
        ) from None


def _quote_title(match: re.Match[str]) -> str:
    """Quotes a plain title, since YAML would misread one such as `[Cart] Bug: see #12`."""
    title = re.split(r"(?:^|\s)#\s", match[2])[0].strip()
    return match[0] if title in _NULLS else match[1] + json.dumps(title, ensure_ascii=False)


def _quote_issue_numbers(entry: re.Match[str]) -> str:
    """Quotes dependencies such as `blocked_by: #4`, which YAML would read as a comment."""
    if letters(entry[1]) not in forms.NEEDS or not _ISSUE_NUMBERS.match(entry[2]):
        return entry[0]
    listed = re.sub(r"(?m)^\s*-|\s# .*", "", entry[2]).strip()
    return f"dependencies: {json.dumps(listed)}" + "\n" * entry[2].count("\n")


def _quote_odd_value(entry: re.Match[str]) -> str:
    """Quotes another tool's invalid YAML, such as `assignee: @me`, so the ticket is not refused."""
    if _known_key(entry[1]):
        return entry[0]
    try:
        _read_mapping(entry[0])
    except (yaml.YAMLError, InputError):
        # `max_usd 3`, or a key that is indented by mistake, is no part of the value above it.
        indent = r"[ \t]*" if entry[2].partition("\n")[0].strip() else ""
        starts = re.findall(rf"""\n{indent}["']?(\w+|<<)""", entry[2])
        if not any(start == "<<" or _key_meant(start) for start in starts):
            return f"{entry[1]}: {json.dumps(entry[2].strip())}" + "\n" * entry[2].count("\n")
    return entry[0]


def _mend_spacing(block: str) -> str:
    """Repairs tabs and `key:value`, which are clear to a person but are errors in YAML."""
    block = re.sub(r"(?m)^[ \t]+", lambda m: m[0].expandtabs(4), block)
    block = re.sub(r"(?m)^(\w[\w -]{0,40}:| *-(?=\t))[ \t]*", r"\1 ", block)
    return "\n".join(line.rstrip() for line in block.split("\n"))


def _events(block: str) -> Iterator[yaml.Event]:
    try:
        for event in yaml.parse(block, Loader=yaml.BaseLoader):
            if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
                yield event
    except (ValueError, OverflowError):
        raise yaml.MarkedYAMLError(problem="it has an escape that is not a character") from None


def _read_mapping(block: str) -> tuple[_Ours, _Foreign]:
    events = _events(block)
    ours: dict[str, Value | None] = {}
    foreign = []
    if (first := next(events, None)) is None:
        return {}, []
    if not isinstance(_plain(first), yaml.MappingStartEvent):
        raise _error(first, "this is not valid YAML front matter. Write `key: value` lines.")
    while not isinstance(event := next(events), yaml.MappingEndEvent):
        if not isinstance(event, yaml.ScalarEvent):
            raise _error(event, "a key must be a plain word. Write `key: value` lines.")
        if key := _known_key(event.value):
            if key in ours:
                raise _error(event, f"the key {key} is given twice. Keep one.")
            ours[key] = _read_value(key, map(_plain, events))
        elif event.value == "<<":
            raise _error(event, "YAML's merge key (<<) is not read. Write the keys out.")
        elif meant := _key_meant(event.value):
            remedy = f"Did you mean {meant!r}? The keys are {', '.join(KEYS)}."
            raise _error(event, f"unknown key {event.value[:60]!r}. {remedy}")
        else:
            foreign.append((event.value, _read_foreign(next(events), events)))
    if (extra := next(events, None)) is not None:
        raise _error(extra, "the front matter goes on after its keys. End it with a line of ---.")
    return {key: value for key, value in ours.items() if value is not None}, foreign


def _plain(event: yaml.Event) -> yaml.Event:
    # YAML would drop the ! of `! grep x`, and so reverse the check.
    if getattr(event, "anchor", None) or getattr(event, "tag", None):
        remedy = "Put the value in quotes."
        raise _error(event, f"YAML aliases, anchors and tags (*, &, !) are not read. {remedy}")
    if isinstance(event, yaml.ScalarEvent) and storable(event.value) != event.value:
        raise _error(event, "a value has an escape that is not a character. Remove it.")
    return event


def _read_foreign(event: yaml.Event, events: Iterator[yaml.Event], depth: int = 0) -> object:
    if isinstance(event, yaml.ScalarEvent):
        return None if event.style is None and event.value in _NULLS else _text(event)
    if isinstance(event, yaml.AliasEvent):
        return f"*{event.anchor}"
    if depth > _MAX_DEPTH:
        raise _error(event, "a value is nested too deeply. Flatten it.")
    items = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        items.append(_read_foreign(inner, events, depth + 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return items
    return dict(zip(map(str, items[::2]), items[1::2], strict=True))


def _read_value(key: str, events: Iterator[yaml.Event]) -> Value | None:
    event = next(events)
    if isinstance(event, yaml.ScalarEvent):
        is_null = not event.value.strip() or (event.style is None and event.value in _NULLS)
        return None if is_null else _text(event)
    if isinstance(event, yaml.SequenceStartEvent):
        items = []
        while isinstance(event := next(events), yaml.ScalarEvent):
            items.append(_text(event))
        if isinstance(event, yaml.SequenceEndEvent):
            return items
    remedy = "Flatten it, and quote any text that has `: ` or brackets."
    raise _error(event, f"{key} is nested, but takes only text or a flat list. {remedy}")


def _text(scalar: yaml.ScalarEvent) -> str:
    """An editor may have put curly quotes around the whole value."""
    curled = scalar.style is None and _CURLY_QUOTED.fullmatch(scalar.value)
    return curled[0][1:-1] if curled else scalar.value


def _error(event: yaml.Event, message: str) -> InputError:
    line = event.start_mark.line + 1 if event.start_mark else 1
    return InputError(f"line {line}: {message}")


def _key_meant(name: str) -> str | None:
    word = letters(name)
    if word in _KEY_BY_LETTERS or word in _OTHERS:
        return _KEY_BY_LETTERS.get(word)
    if near := next((key for key in KEYS if _is_typo(word, letters(key))), None):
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
    """Allows one slip, two in a long word, and none in a very short one, which many resemble."""
    if len(right) < 4 or abs(len(word) - len(right)) > 1:
        return False
    if sorted(word) == sorted(right):
        return sum(a != b for a, b in zip(word, right, strict=True)) <= 2
    kept = sum(block.size for block in SequenceMatcher(None, word, right).get_matching_blocks())
    slips = max(len(word), len(right)) - kept
    return slips <= (2 if len(right) > 8 else 1) and (len(right) > 5 or word[:1] == right[:1])
