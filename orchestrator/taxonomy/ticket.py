"""What the first user line asks for, and what it rules out."""

import re
from dataclasses import dataclass

from orchestrator.taxonomy import shell, text

_PROHIBITION = re.compile(
    r"\b(?:do not|don't|never|must not|mustn't|should not|without|no changes? to|avoid|not in)\b"
    r"|\bleave\b(?=.{0,100}(?:alone|untouched|as is|unchanged))",
    re.I,
)
_FROZEN = re.compile(
    r"(?:must|should) (?:not (?:be )?(?:chang|touch|edit)|stay|remain)"
    r"|\b(?:is|are) (?:frozen|generated|vendored|off[- ]limits)"
)
_SPARED = re.compile(
    r"\bleave (?:the )?(\w+)(?: \w+)? (?:alone|untouched|unchanged)"
    r"|\b(?:not|n't|never) (?:touch|change|edit|modify) (?:the |any )?(\w+)(?![\w/]|\.\w)",
    re.I,
)
_ONLY = re.compile(
    r"\b(?:change|touch|edit|modify) only|\bonly (?:change|touch|edit|modify)|nothing else"
    r"|no other (?:changes|files)|anything else|any other file",
    re.I,
)
_DEMAND = re.compile(
    r"accept|\bmust\b|\brun\b|verif|\bpass|green|done when|make sure|ensure|confirm|check|clean"
    r"|regenerate|succeed|exit 0",
    re.I,
)
_INLINE_COMMAND = re.compile(
    r"\b(?:pytest|(?:go|cargo|dotnet|mvn|npm|pnpm|yarn|make|mix|gradlew?) (?:run )?"
    r"(?:test|lint|vet|clippy|check|verify|build|typecheck)[\w:-]*|vitest|jest|rspec|phpunit|mypy)"
    r"(?: (?:run|-[\w=-]+|[\w.-]*/[\w./:-]*))*"
)
_PROGRAM = re.compile(
    r"(?:make|npm|pnpm|yarn|go|cargo|python3?|node|bash|sh|rake|rails|alembic|buf|sqlc|php) "
    r"|\S+\.sh\b"
)


@dataclass(frozen=True, slots=True)
class TicketText:
    n: int
    words: str
    terms: frozenset[str]
    folder_terms: frozenset[str]
    named: list[str]
    forbidden: list[str]
    """Files and folders that must be left alone."""
    spared: frozenset[str]
    """Parts that must be left alone, named by a word and not by a path."""
    prohibitions: list[str]
    writable: list[str]
    exclusive: bool
    """It says to change nothing but what it names."""
    commands: list[str]
    """The simple commands that must be run."""


def read_ticket(n: int, prompt: str) -> TicketText:
    # What follows this heading in our own prompt is conventions, not the task.
    body, _, rules = text.both_ends(prompt, 200_000).partition("## How this ticket is run")
    body = text.plain(text.both_ends(body, 12_000))
    rules = re.split(r"The run stops after|\n## ", rules)[0][:6000]
    wanted, banned = [], []
    for sentence in text.sentences(body):
        ban = _PROHIBITION.search(sentence)
        cut = ban.start() if ban else len(sentence)
        if frozen := _FROZEN.search(sentence):
            banned.append(sentence[: frozen.end()])
            sentence, cut = sentence[frozen.end() :], max(0, cut - frozen.end())
        clause, *exception = re.split(r"\b(?:outside|except|other than|but)\b", sentence[cut:])
        wanted.append(" ".join([sentence[:cut], *exception]))
        if clause:
            banned.append(clause)
    named = text.places("\n".join(wanted))[:60]
    forbidden = [place for place in text.places("\n".join(banned)) if place not in named]
    only = re.search(r"You may change only: (.*)", rules)
    accepted = [s for line in rules.splitlines() if "```" in rules for s in _listed(line)]
    return TicketText(
        n=n,
        words=body,
        terms=text.terms("\n".join(wanted)),
        folder_terms=text.terms(" ".join(place.rpartition("/")[0] for place in named)),
        named=named,
        forbidden=forbidden[:30],
        spared=frozenset("".join(found).lower() for found in _SPARED.findall(body))
        - set(re.findall(r"\w+", " ".join(wanted).lower())),
        prohibitions=banned[:30],
        writable=only[1].rstrip(".").split(", ")[:60] if only else [],
        exclusive=bool(_ONLY.search(body)),
        commands=list(dict.fromkeys(accepted or _commands(wanted)))[:12],
    )


def _listed(line: str) -> list[str]:
    if line.startswith(("```", "These acceptance", "You may change")):
        return []
    parts = shell.segments(line)
    return [part for part in parts if not part.startswith(("cd ", "echo "))]


def _commands(wanted: list[str]) -> list[str]:
    demanded: list[str] = []
    mentioned: list[str] = []
    for sentence in wanted:
        quoted = re.findall(r"`([^`]+)`", sentence)
        spans = quoted or [found.rstrip(".") for found in _INLINE_COMMAND.findall(sentence)]
        is_demand = bool(_DEMAND.search(sentence))
        for part in (part for span in spans for part in shell.segments(span)):
            is_step = is_demand and _PROGRAM.match(part)
            if (shell.is_check(part) and not text.files(part.split()[0])) or is_step:
                (demanded if is_demand else mentioned).append(part)
    return demanded or mentioned
