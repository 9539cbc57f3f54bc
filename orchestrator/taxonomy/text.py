"""Paths, words and sentences in free text. Every pattern sees text of a bounded length."""

import re
from collections.abc import Iterable

from orchestrator.domain.decoding import without_paste_debris

_EXCERPT = 60
_TOKEN = re.compile(r"[\w.~@*/-]+")
_FILE_NAME = re.compile(
    r".*\.(?:py[i]?|[cm]?[jt]sx?|go|rs|java|kts?|rb|cs|csproj|php|[ch](?:pp)?|cc|swift|exs?|scala"
    r"|dart|lua|sh|sql|md|rst|txt|jsonl?|ya?ml|toml|ini|cfg|conf|xml|html|s?css|vue|svelte|lock"
    r"|mod|sum|gradle|properties|env|pem|key|csv|log|tf|tfvars|proto|erb|snap|db|sqlite3?|j2)"
    r"|\.[a-z][\w.-]{2,}|(?:Make|Docker|Gem|Rake|Jenkins)file|CODEOWNERS|LICENSE|README|id_\w+"
)
_WORD = re.compile(r"[A-Z]?[a-z]{3,}|[A-Z]{3,}(?![a-z])")
_COMMON = """the and for with that this from are was were not but you your should must when then
than have has had its into all any can will would let now use fix add make run test spec src lib
app file change pass fail ticket return def self import const function func class new out only
also does work repo main index java com internal pkg acceptance command there these they what
which after before instead true false none null string int var public value check need one get
set see exit please error code"""
_TEST = re.compile(r"(?:^|[/_.-])(?:tests?|specs?|testdata|fixtures|conftest)[/_.]|Tests?[./]")
_SCRATCH = re.compile(
    r"^/?(?:tmp|var/tmp|var/folders|dev|private/tmp)/[^/]*$|TMPDIR|^/dev/|\.(?:log|out|bak|tmp)$"
    r"|(?:^|[/_.])(?:repro(?:duce|duction)?|scratch|tmp|temp|debug|probe)(?:[_-]?\d*|_\w+)\.\w+$"
)
_PROSE = re.compile(r"\.(?:md|rst|adoc)$|(?:^|/)(?:change(?:log|s|set)|news|readme)\b", re.I)


def both_ends(text: str, limit: int) -> str:
    """A long text without its middle, since a denial comes first and a runner's summary last."""
    return text if len(text) <= limit else f"{text[: limit // 2]}\n{text[-limit // 2 :]}"


def plain(text: str) -> str:
    """With the spaces and apostrophes that the patterns are written in, and no colours."""
    return without_paste_debris(text).replace("\u2019", "'")


def excerpt(text: str) -> str:
    flat = " ".join(text[: _EXCERPT * 4].replace("`", "'").split())
    return f"`{flat}`" if len(flat) <= _EXCERPT else f"`{flat[: _EXCERPT - 3]}...`"


def sentences(text: str) -> list[str]:
    return [part.strip()[:600] for part in re.split(r"(?<=[.!?;])\s|\n", text) if part.strip()]


def tokens(text: str) -> list[str]:
    found = (token.rstrip(".") for token in _TOKEN.findall(text) if len(token) < 300)
    return [token.removeprefix("./") for token in found if token]


def base(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]


def files(text: str) -> list[str]:
    return list(dict.fromkeys(t for t in tokens(text) if _FILE_NAME.fullmatch(base(t))))


def places(text: str) -> list[str]:
    """Files, and whatever looks like a folder."""
    folders = (t for t in tokens(text) if "/" in t and t.strip("/.*") and t != "/dev/null")
    return list(dict.fromkeys([*files(text), *folders]))


def covers(place: str, path: str) -> bool:
    """Whether `path` is `place` or lies in it, whichever of them is absolute."""
    head, star, tail = place.partition("*")
    if star:
        return head in path and path.endswith(tail.rpartition("*")[2])
    place, path = f"/{place.strip('~/')}/", f"/{path.strip('~/')}/"
    return place in path or place.endswith(path)


def among(path: str, candidates: Iterable[str]) -> bool:
    return any(covers(place, path) for place in candidates)


def _stem(word: str) -> str:
    return re.sub(r"(?<=...)(?:ing|ed|ers?|es|e|s)$", "", word.lower())[:7]


_COMMON_STEMS = frozenset(map(_stem, _COMMON.split()))


def terms(text: str) -> frozenset[str]:
    """The stems that say what a text is about, with identifiers split into words."""
    return frozenset(map(_stem, set(_WORD.findall(text)))) - _COMMON_STEMS


def is_test(path: str) -> bool:
    return bool(_TEST.search(path))


def is_scratch(path: str) -> bool:
    return bool(_SCRATCH.search(path))


def is_prose(path: str) -> bool:
    return bool(_PROSE.search(path))
