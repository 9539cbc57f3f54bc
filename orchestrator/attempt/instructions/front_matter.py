"""The front matter of a repository's rules, skills and subagents."""

import re

import yaml

_BLOCK = re.compile(r"\s*---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)
_ENTRY = re.compile(r"^([\w-]+):(.*(?:\n(?:[ \t-].*)?$)*)", re.MULTILINE)
_ITEM = re.compile(r"(?:\{[^{}]*\}|\([^()]*\)|[^,\n])+")


def split_front_matter(text: str) -> tuple[dict[str, object], str]:
    """Splits a file into the keys of its front matter and its body.

    Each key is parsed alone, since Claude Code also takes values that are not valid YAML, such as
    `Use when: x`.
    """
    if not (block := _BLOCK.match(text)):
        return {}, text
    keys: dict[str, object] = {}
    for entry in _ENTRY.finditer(block[1]):
        try:
            keys |= yaml.load(entry[0], yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError, TypeError, ValueError):
            keys[entry[1]] = entry[2].strip()
    return keys, text[block.end() :].lstrip("\n")


def as_list(value: object) -> list[str]:
    items = _ITEM.findall(value) if isinstance(value, str) else value
    texts = [item for item in items if isinstance(item, str)] if isinstance(items, list) else []
    return [item for text in texts if (item := text.strip().removeprefix("- ").strip("\"'"))]
