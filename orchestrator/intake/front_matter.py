"""Tells a ticket's front matter from its body."""

import re
import textwrap

from orchestrator.domain.decoding import unify_line_ends, without_paste_debris
from orchestrator.domain.errors import InputError
from orchestrator.domain.text import storable
from orchestrator.intake.keys import Keys, known_key, read_keys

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


def split_front_matter(text: str) -> tuple[Keys, str]:
    """Splits a ticket's text into its front matter keys and its body."""
    # Text that came over HTTP has not been through decode_text.
    if storable(text) != text:
        raise InputError("the ticket holds binary data. Send plain UTF-8 text.")
    text = unify_line_ends(text.lstrip("\ufeff\u200b\u2060"))
    lines = text.split("\n")
    start = next((n for n, line in enumerate(lines) if line.strip()), 0)
    if not _OPENING.fullmatch(lines[start].lstrip()):
        _refuse_misplaced_keys(lines[start:])
        return Keys(), _body(lines)
    if lines[start][0].isspace():
        lines = textwrap.dedent(text).split("\n")
    end = next((n for n in range(start + 1, len(lines)) if _CLOSING.fullmatch(lines[n])), None)
    block = [without_paste_debris(line) for line in lines[start + 1 : end]]
    if not _is_front_matter(block, closed=end is not None):
        return Keys(), _body(lines[start + 1 :])
    if end is None:
        raise InputError(
            f"the front matter that opens on line {start + 1} is never closed. "
            "Add a line of --- after its last key."
        )
    # The padding makes YAML's line numbers those of the file.
    return read_keys("\n" * (start + 1) + "\n".join(block) + "\n"), _body(lines[end + 1 :])


def _body(lines: list[str]) -> str:
    # The first line keeps its indent, which has a meaning in Markdown.
    return re.sub(r"\A\s*\n", "", "\n".join(lines)).rstrip()


def _sets_known_key(line: str) -> bool:
    match = _KEY_LINE.match(line)
    return match is not None and known_key(match[1]) is not None


def _starts_keys(line: str) -> bool:
    """Whether a line sets one of our keys in lower case, unlike prose such as "Setup: ..."."""
    return line[:1].islower() and _sets_known_key(line)


def _refuse_misplaced_keys(lines: list[str]) -> None:
    """Raises if the text has front matter that is misplaced, never opened, or in TOML.

    If its keys were read as prose, the ticket would silently lose its limits.
    """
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
        # The first line is a YAML comment or a Markdown heading. Prose after a heading starts with
        # a capital.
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
