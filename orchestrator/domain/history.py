"""What has been said about a ticket's work since it was enqueued, which each review is given."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from orchestrator.domain.secrets import Id
from orchestrator.domain.text import clip
from orchestrator.domain.verdict import Finding

_MAX_ENTRIES = 50
_MAX_WORDS = 20_000
_T = TypeVar("_T")


@dataclass(frozen=True)
class Words:
    """A person's message to the agent, or a request for a follow-up."""

    text: str
    question: str | None = None
    """The agent's question, if the text answers one."""


@dataclass(frozen=True)
class Objection:
    """A critical or important finding of an earlier review."""

    finding: Finding
    tree: Id
    """The files that were reviewed."""
    blob: Id | None
    """The content that the finding's file had then. None if there was no such file."""
    was_sent_back: bool
    """False if the review approved all the same, so that the implementer never heard of it."""
    reply: str | None = None
    """The implementer's closing words after it had heard the finding."""


@dataclass(frozen=True)
class History:
    words: tuple[Words, ...] = ()
    objections: tuple[Objection, ...] = ()

    def then(self, later: "History") -> "History":
        objections = {each.finding: each for each in self.objections + later.objections}
        return History(_latest(self.words + later.words), _latest(tuple(objections.values())))

    def with_words(self, text: str, question: str | None = None) -> "History":
        return self.then(History(words=(Words(clip(text, _MAX_WORDS), question),)))

    def replied(self, reply: str) -> Self:
        replied = (
            replace(each, reply=reply) if each.was_sent_back and not each.reply else each
            for each in self.objections
        )
        return replace(self, objections=tuple(replied))

    def by_reply(self) -> dict[str | None, list[Objection]]:
        replies = dict.fromkeys(each.reply for each in self.objections)
        return {reply: [o for o in self.objections if o.reply == reply] for reply in replies}


def _latest(entries: tuple[_T, ...]) -> tuple[_T, ...]:
    """Keeps the newest entries in their order. One that is repeated keeps its last place."""
    return tuple(reversed(list(dict.fromkeys(reversed(entries)))[:_MAX_ENTRIES]))
