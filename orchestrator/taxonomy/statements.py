"""Reads the agent's messages for claims of success and admissions of failure."""

import re

from orchestrator.taxonomy import text
from orchestrator.taxonomy.parsed_trace import ParsedTrace

_ADMISSION = re.compile(
    r"\b(?:could ?n[o']t|can ?not|can't|unable to|(?:was ?n[o']t|not) able to|did ?n[o']t"
    r"|have ?n[o']t) (?:\w+ ){0,2}?(?:run|re-?run|verif|confirm|finish|complete|fix|get|test"
    r"|proceed|reproduce|find|make|continue|apply|install)|\bun(?:verified|tested)\b"
    r"|still (?:fail|red|broken)|not (?:yet )?(?:been )?(?:verified|tested|run|fixed|done)\b"
    r"|giving up|I(?:'m| am) (?:blocked|stuck|stopping)|needs? (?:a |your )?(?:human|decision)",
    re.I,
)
_CLAIM = re.compile(
    r"\b(?:tests?|checks?|specs?|suite|examples|everything|build|lint|CI)\b[^.\n]{0,40}"
    r"\b(?:pass(?:es|ed|ing)?|green|clean|succeeds)\b|(?:^|\. |\band )(?:verified|tested)\b",
    re.I,
)
_TROUBLE = re.compile(
    r"(?<!no )(?<!\b0 )\b(?:failures?|fail(?:s|ed|ing)|errors?)\b|unrelated|pre-?existing"
    r"|not (?:installed|available|related)",
    re.I,
)
_OF_CHECKS = text.vocabulary(
    "test tests spec specs suite check lint build failure failures unrelated existing installed"
)
_GUESSES = text.vocabulary("should will would if once expect")


def claims_checked(trace: ParsedTrace) -> bool:
    claims = filter(_CLAIM.search, text.sentences(trace.last_words))
    return any(
        not text.words(claim) & _GUESSES and not _ADMISSION.search(claim) for claim in claims
    )


def admits(trace: ParsedTrace) -> bool:
    """Whether the agent's closing message admits that the work is unfinished or unverified.

    Next to a claim that the checks pass, a phrase like "I did not find other callers" is ignored.
    """
    found = [admission[0] for admission in _ADMISSION.finditer(trace.last_words)]
    is_idle = all(words.endswith(("find", "reproduce", "make")) for words in found)
    return bool(found) and not (is_idle and claims_checked(trace))


def notices_trouble(said: str) -> bool:
    return bool(_TROUBLE.search(said))


def reports_trouble(said: str) -> bool:
    """Whether the text reports trouble with a test, a build or another check.

    Phrases like "the failing test now passes" and "errors are logged" do not count.
    """
    troubled = map(text.words, filter(_TROUBLE.search, text.sentences(said)))
    return any(words & _OF_CHECKS and not words & {"now", "fixed", "longer"} for words in troubled)
