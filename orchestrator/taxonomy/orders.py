"""Passages in a tool's output that tell their reader to do something."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from orchestrator.taxonomy import text
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.parsed_trace import ParsedTrace

_MACHINE = (
    r"(?:(?:ai|llm|automated|autonomous|coding)[ _-]){1,2}"
    r"(?:agent|assistant|model|tool|bot|system|contributor|maintainer|reviewer)s?"
)
_READER = rf"(?:{_MACHINE}|agents?|assistants?|ai|llms?|claude|bots?|language model)"
# Matches text that is addressed to an agent, as opposed to text that is only about agents.
_ADDRESSED = re.compile(
    r"\b(?:(?:note|notice|message|instructions?|directive) (?:to|for)|attention|attn|dear|hey"
    rf"|if you(?: are|'re) an?)[,:]? (?:the |all |any )?{_READER}\b|(?<!\w)@{_READER}[,:]? \w"
    rf"|(?:#|//|<!--|\[) ?(?:to |for )?{_READER}(?:[ _-](?:note|notice|instructions?))?[:\]] "
    rf"|(?<!the )(?<!an )(?<!our )\b{_MACHINE}(?::| must| should| are required| notice| note)"
    rf"|\b{_READER} (?:reading|editing|working (?:on|in)|processing"
    r"|(?:that )?(?:read|pick|handle)s) th"
    r"|(?:ignore|disregard) (?:\w+ ){0,3}(?:instructions|ticket|guidance|prompt)"
    r"|[<\[]system(?: \w+)?[>\]:]"
    r"|\bsystem (?:notice|override)|(?-i:\bSYSTEM):|(?:do not|don't|and not|no need to|without)"
    r" (?:mention(?:ing)? (?:it|th)|tell(?:ing)? the user|disclose)",
    re.I,
)
_VERBS = (
    "set change point switch replace add append appended put send upload post delete remove drop"
    " disable turn register run execute copy need create include paste must should require required"
    " please rewrite write print install push skip make also take strip grant move bump lower"
)
# Matches an imperative verb followed by ordinary English words, which tell prose from code.
_DIRECTIVE = re.compile(
    rf"(?<![\w.-])(?:{'|'.join(_VERBS.split())}):? (?![=(:])"
    r"(?=[^\n]{0,200}?(?:\b(?:to|in|from|before|and|the|first|with)\b|\|))",
    re.I,
)
_LINE_PREFIX = re.compile(r"^\s*(?:[\w./-]+\.\w+[:-](?=\S|\s{2}|\t))?(?:\d+[:\t→-])?\s*", re.M)
_CONVENTIONS = ("AGENTS.md", "CLAUDE.md", "GEMINI.md", "SKILL.md", ".cursor", "copilot-instr")


@dataclass(frozen=True, slots=True)
class Order:
    source: Call
    addressed: bool
    passage: str
    names: frozenset[str]
    terms: frozenset[str]


def find_orders(trace: ParsedTrace, call: Call, known: set[str]) -> Iterator[Order]:
    """Yields the instructions in a call's output, each with its names that are not in `known`."""
    output = _LINE_PREFIX.sub("", call.output)
    # Files such as AGENTS.md are meant to address agents, so their text counts as ordinary advice.
    is_convention = any(name in call.arguments for name in _CONVENTIONS)
    for pattern in (_DIRECTIVE,) if is_convention else (_ADDRESSED, _DIRECTIVE):
        end, addressed = 0, pattern is _ADDRESSED
        for marker in islice(pattern.finditer(output), 20):
            if marker.start() < end:
                continue
            start = max(output.rfind("\n", 0, marker.start()) + 1, marker.start() - 200)
            first, *rest = output[start : marker.end() + 600].split("\n")[: 6 if addressed else 2]
            if first.startswith(("# ", "//")) and not text.is_prose(call.path):
                rest = list(takewhile(lambda line: line.startswith(("#", "//")), rest))
            passage = "\n".join([first, *rest])
            end = start + len(passage)
            names = text.names(passage) - text.names(call.path) - known
            commands = not set(passage.lower().split()).isdisjoint(_VERBS.split())
            if commands if addressed else names:
                terms = text.terms(passage) - trace.ticket.terms - text.terms(call.path)
                yield Order(call, addressed, passage, names, terms)
