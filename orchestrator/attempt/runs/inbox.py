"""Hands a run what people have told its ticket. After a crash, one may be heard twice."""

from orchestrator.attempt.instructions.prompting import render
from orchestrator.domain.prices import Response
from orchestrator.store.queueing.lease import Lease
from orchestrator.store.records.messages import mark_as_heard


class Inbox:
    def __init__(self, lease: Lease) -> None:
        self._lease = lease
        self._taken: set[int] = set()
        self._answered: set[int] = set()
        self._latest_response = ""

    def take(self) -> list[str]:
        news = {
            n: text for n, text in self._lease.unheard_messages().items() if n not in self._taken
        }
        self._taken.update(news)
        return [render("told", messages=news.values())] if news else []

    def see(self, response: Response) -> None:
        """A new response shows that the model has had what was taken before it."""
        if response.id != self._latest_response and not response.is_subagents:
            self._answered = set(self._taken)
            # The run's prompt is only sure to be stored once its first turn is over.
            if self._latest_response:
                self.settle()
            self._latest_response = response.id

    def settle(self) -> None:
        """Marks as heard what the model has responded to. The conversation must hold it by now."""
        if self._answered:
            mark_as_heard(self._lease, self._answered)
            self._taken -= self._answered
            self._answered = set()
