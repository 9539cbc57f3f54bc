"""Watches a run for the failures that are worth stopping early."""

from collections import Counter

from orchestrator.agent.hooks import Steer
from orchestrator.attempt.instructions.prompting import render
from orchestrator.domain.caps import Stop
from orchestrator.domain.events import Payload, Prompt
from orchestrator.domain.trace import Category
from orchestrator.settings import Settings
from orchestrator.taxonomy.calls import Call
from orchestrator.taxonomy.detectors.denied_retry import Denials
from orchestrator.taxonomy.detectors.loop import Loops
from orchestrator.taxonomy.outcomes import CallStatus
from orchestrator.taxonomy.parsed_trace import TraceParser
from orchestrator.taxonomy.recorded import Recording

# For each failure: the reason to stop with, and how many more offending calls after the warning
# stop the run.
_STOPS = {
    Category.POLICY_DENIED_RETRY: (Stop.DENIED_RETRY, 1),
    Category.LOOP: (Stop.LOOP, 3),
}


class Watch:
    """Warns and then stops an agent that loops or works around a denial.

    Each call is read only once, so a turn costs the same however long the run is.
    """

    def __init__(self, settings: Settings, ticket_prompt: str = "") -> None:
        """`ticket_prompt` is for a resumed run, whose own prompt does not repeat the ticket."""
        self._settings = settings
        self._recording, self._parser = Recording(), TraceParser()
        self._loops, self._denials = Loops(), Denials()
        self._seen: set[Category] = set()
        self._told: set[Category] = set()
        self._since_told: Counter[Category] = Counter()
        if ticket_prompt:
            self.see(Prompt(ticket_prompt))

    def see(self, payload: Payload) -> None:
        line = self._recording.add(payload)
        if line and (call := self._parser.add(line)):
            self._judge(call)

    def after_turn(self) -> Steer:
        for category, (stop, patience) in _STOPS.items():
            if self._since_told[category] >= patience:
                return Steer(stop=stop)
            if category in self._seen - self._told:
                self._told.add(category)
                return Steer(message=render("warning", category=category))
        return Steer()

    def _judge(self, call: Call) -> None:
        if self._settings.stop_denied_retries and self._denials.see(call):
            # It is only a guess that an allowed call has the same goal as a denied one, so an
            # allowed call earns a warning but never stops the run.
            self._note(Category.POLICY_DENIED_RETRY, counts=call.outcome is CallStatus.DENIED)
        reruns = self._parser.trace.ticket.reruns
        if self._settings.stop_loops and self._loops.see(call, reruns):
            self._note(Category.LOOP, counts=True)

    def _note(self, category: Category, *, counts: bool) -> None:
        self._seen.add(category)
        self._since_told[category] += counts and category in self._told
