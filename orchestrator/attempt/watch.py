"""Watches a run for the failures that are worth stopping early."""

from orchestrator.agent.hooks import Steer
from orchestrator.attempt.prompting import render
from orchestrator.domain.caps import Stop
from orchestrator.domain.events import Payload
from orchestrator.domain.trace import Category
from orchestrator.settings import Settings
from orchestrator.taxonomy.classify import detect
from orchestrator.taxonomy.recorded import Recording

# How a run is stopped, and after how many more such calls once it has been told.
_STOPS = {
    Category.LOOP: (Stop.LOOP, 3),
    Category.POLICY_DENIED_RETRY: (Stop.DENIED_RETRY, 1),
}
# Looking only this far back keeps the cost of each turn the same, however long the run.
_WINDOW_LINES = 300


class Watch:
    def __init__(self, settings: Settings) -> None:
        wanted = {
            Category.POLICY_DENIED_RETRY: settings.stop_denied_retries,
            Category.LOOP: settings.stop_loops,
        }
        self._watched = [category for category, is_on in wanted.items() if is_on]
        self._recording = Recording()
        self._told_at: dict[Category, int] = {}

    def see(self, payload: Payload) -> None:
        self._recording.add(payload)

    def after_turn(self) -> Steer:
        lines = self._recording.lines
        recent = [*lines[:1], *lines[max(1, len(lines) - _WINDOW_LINES) :]]
        for category in self._watched:
            if (found := detect(category, recent)) is None:
                continue
            if category not in self._told_at:
                self._told_at[category] = len(lines)
                return Steer(message=render("warning", category=category))
            stop, patience = _STOPS[category]
            if sum(n > self._told_at[category] for n in found.occurrences) >= patience:
                return Steer(stop=stop)
        return Steer()
