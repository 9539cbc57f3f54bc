"""The blocks that make up a report, in no particular format. Every string in them is plain text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from orchestrator.reports.timeline import Tone

_WEB_ADDRESS = re.compile(r"https?://[\w.~:/?#@%&=+\[\]-]+", re.ASCII)


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Link:
    url: str
    note: str

    def __str__(self) -> str:
        return f"{self.url} ({self.note})"

    @property
    def is_safe(self) -> bool:
        """Whether the URL, which a forge supplied, is plain HTTP(S) and so may become a link."""
        return bool(_WEB_ADDRESS.fullmatch(self.url))


@dataclass(frozen=True)
class Facts:
    pairs: dict[str, str | Link]


@dataclass(frozen=True)
class Remark:
    """A concern or a finding. An agent may have written its text."""

    label: str
    text: str
    tone: Tone

    def __str__(self) -> str:
        return f"{self.label}: {' '.join(self.text.split())}"


@dataclass(frozen=True)
class Entry:
    """One ticket, on several lines: a table's row has no room for a title and a whole question."""

    title: str
    details: str
    lines: Sequence[str | Link]
    remarks: Sequence[Remark] = ()


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Code:
    text: str


Block = Heading | Paragraph | Facts | Remark | Entry | Table | Code


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]
