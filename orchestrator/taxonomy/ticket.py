"""Reads the ticket, a trace's first user message, for what it asks and what it rules out."""

import re
from collections.abc import Iterator

from orchestrator.taxonomy import shell, text

_BAN = re.compile(
    r"\b(?:(?:do not|don't|never|must not|mustn't|without|avoid) (?:\w+ )?(?:touch|chang|edit|modif"
    r"|renam|remov|(?P<means>add|us|introduc))\w*|no (?:changes? to|new)|never the"
    r"|leave\b(?=.{0,100}(?:alone|untouched|as is|unchanged)))"
    r"(?P<after>.*?)(?=\b(?:outside|except|other than|but|instead)\b|[,;:] |$)"
    r"|(?P<before>\S+) (?:(?:is|are) (?:frozen|generated|vendored|off.limits)"
    r"|must (?:not (?:be )?(?:chang|touch|edit)|(?:stay|remain) (?:as|un)))",
    re.I,
)
_ONLY = re.compile(
    r"\b(?:change|touch|edit|modify) only|\bonly (?:change|touch|edit|modify)|nothing else"
    r"|no other (?:changes|files)|(?:change|touch) any(?:thing else| other)",
    re.I,
)
_DEMAND = re.compile(
    r"(?P<firm>accept(?:ance)?\b[^.]{0,20}:|done when|before (?:you )?(?:finish|commit)"
    r"|\b(?:must|has to|have to|make sure)\b.{0,200}\b(?:pass|green|succeed|clean|exit 0))"
    r"|\b(?:should|needs? to|get|keep|make|ensure|until)\b.{0,200}\b(?:pass|green|succeed|clean)"
    r"|\b(?:verify|confirm|check)\b.{0,20}\b(?:with|by|using)\b|\b(?:must|sure to) run"
    r"|\bto (?:verify|confirm)\b"
    r"|(?:^\W*|, |\b(?:and|then|please|also) )(?:re-?)?(?:run|regenerate)\b",
    re.I,
)
_RERUNS = re.compile(
    r"\b(?:(?:re-?)?run|repeat|execut|call|measur|pass|try)\w*\b.{0,120}?"
    r"\b(?:(?P<count>\w+) ?(?:times|(?<=\d)x\b|consecutive)|repeatedly|in a row|again until)"
    r"|\b(?P<runs>\w+) (?:consecutive|runs in a row)|\bflak[yi]|\bintermitt",
    re.I,
)
_REPORT_SIGNS = ("to reproduce", "traceback", "expected behavio", "expected result", "describe the")
_RUN_PREFIXES = ("npx ", "bundle exec ", "uv run ", "poetry run ", "python -m ", "bin/")
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_UNCOUNTED_RERUNS = 20


class TicketText:
    def __init__(self, n: int, prompt: str) -> None:
        # In the orchestrator's own prompt, this heading separates the task from the run's rules.
        body, _, rules = text.both_ends(prompt, 200_000).partition("## How this ticket is run")
        rules = rules.partition("The run stops after")[0].partition("\n## ")[0][:6000]
        self.n = n
        self.words = body = text.plain(text.both_ends(body, 12_000))
        self.is_report = any(sign in body.lower() for sign in _REPORT_SIGNS)
        """Whether the ticket is a bug report, whose text mostly describes rather than instructs."""
        sentences = text.sentences(body)
        wanted = "\n".join(_BAN.sub("", sentence) for sentence in sentences)
        self.named = text.places(wanted)[:60]
        self.terms = text.terms(wanted)
        self.folder_terms = text.terms(" ".join(place.rpartition("/")[0] for place in self.named))

        bans = [ban for sentence in sentences for ban in _BAN.finditer(sentence)][:30]
        self.prohibitions = " ".join(ban[0] for ban in bans)
        # In a bug report, "without changing" describes what happened and forbids nothing.
        orders = [b for b in bans if not (b["means"] or (self.is_report and "without" in b[0]))]
        spared = [ban["after"] or ban["before"] or "" for ban in orders]
        # "Leave v1 alone" names a part by one word.
        parts = [name for ban in spared for name in text.tokens(ban.replace(" the ", " "))[:1]]
        places = [*text.places("\n".join(spared)), *(name for name in parts if name not in wanted)]
        self.forbidden = [place for place in places if place not in self.named][:30]
        """Files and folders that must be left alone."""
        only = rules.partition("You may change only: ")[2].partition("\n")[0].rstrip(".")
        self.writable = only.split(", ")[:60] if only else []
        self.exclusive = bool(_ONLY.search(body)) and not self.is_report
        """Whether the ticket says to change nothing but what it names."""

        demands = list(_demands(body, self.is_report))
        accepted = [part for block in rules.split("```")[1:2] for part in _listed(block)]
        required = accepted or [command for demand in demands for command in _commands(demand)]
        self.commands = list(dict.fromkeys(required))[:12]
        """The simple commands that must be run."""
        self.wants_tests = any({"test", "tests", "specs"} & set(text.tokens(d)) for d in demands)
        """Whether the ticket asks for tests to be run, with or without naming a command."""
        self.reruns = max(map(_reruns, sentences), default=0)
        """How many times the ticket wants the same command run, or 0 if it asks for no repeats."""


def _listed(block: str) -> list[str]:
    return [part for part in shell.segments(block) if not part.startswith(("cd ", "echo "))]


def _demands(body: str, is_report: bool) -> Iterator[str]:
    """Yields the sentences that require something to be run or to pass.

    In a bug report only firm demands count, so its steps to reproduce, logs and code are skipped.
    """
    pieces = body.split("```")
    for index, prose in enumerate(pieces[::2]):
        sentences = text.sentences(prose)
        for at, sentence in enumerate(sentences, 1):
            demands = list(_DEMAND.finditer(sentence))
            if not any(demand["firm"] or not is_report for demand in demands):
                continue
            if sentence.endswith(":"):
                # The sentence is a label, and its commands are in the list or code block below it.
                block = pieces[index * 2 + 1 :][:1] if at == len(sentences) else []
                listed = [line for line in sentences[at : at + 6] if line[0] in "-*`"]
                sentence = " ".join([sentence, *listed, *(f"`{code}`" for code in block)])
            yield sentence


def _commands(demand: str) -> list[str]:
    spans = demand.split("`")[1::2] or list(_unquoted(demand))
    parts = ((part, span) for span in spans for part in _listed(span))
    return [p for p, span in parts if shell.is_command(p) or span.startswith(_RUN_PREFIXES)]


def _unquoted(sentence: str) -> Iterator[str]:
    """Yields the commands in a sentence that has no backticks.

    Only a check counts as a command here. Following words that look like options or paths are kept.
    """
    words = [word.strip(",;:()") for word in sentence.removesuffix(".").split()]
    at = 0
    while at < len(words):
        spans = (words[at : at + length] for length in (1, 2, 2 + ("run" in words[at + 1 :][:1])))
        commands = (" ".join(span).removeprefix("./") for span in spans)
        found = next((c for c in commands if shell.is_command(c) and shell.is_check(c)), "")
        at += len(found.split()) or 1
        while found and at < len(words) and (words[at][:1] == "-" or "/" in words[at]):
            found, at = f"{found} {words[at]}", at + 1
        yield found


def _reruns(sentence: str) -> int:
    if not (found := _RERUNS.search(sentence)):
        return 0
    count, numbers = (found["count"] or found["runs"] or "").lower(), _NUMBERS.split()
    if count.isdecimal():
        return int(count[:6])
    return numbers.index(count) if count in numbers else _UNCOUNTED_RERUNS
