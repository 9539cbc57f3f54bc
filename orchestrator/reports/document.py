"""A report before it has a format. Every string in it is plain text."""

from collections.abc import Sequence
from dataclasses import dataclass

from orchestrator.reports.timeline import Tone


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Facts:
    pairs: dict[str, str]


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Code:
    text: str


Block = Heading | Paragraph | Facts | Table | Code


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]
