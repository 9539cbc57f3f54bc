"""A report of each period for the webhook. Its key is the period, so only one worker's is sent."""

import time

from orchestrator.reports.contents import headline, overview_document
from orchestrator.reports.markdown import as_markdown
from orchestrator.settings import Settings
from orchestrator.store.clock import iso_time
from orchestrator.store.outbox import Outbox
from orchestrator.store.statistics import Statistics

_TICKETS_PER_STATE = 50


class Digest:
    def __init__(self, settings: Settings, statistics: Statistics, outbox: Outbox) -> None:
        self._settings, self._statistics, self._outbox = settings, statistics, outbox

    def post_if_due(self) -> None:
        hours, at = self._settings.digest_hours, self._settings.digest_at
        if hours is None or self._settings.webhook_url is None:
            return
        now, seconds = time.time(), round(hours * 3600)
        anchor = at.hour * 3600 + at.minute * 60
        due = (now - anchor) // seconds * seconds + anchor
        key = f"digest:{iso_time(due)}"
        if not self._outbox.has_had(key):
            # A late one reaches back to the start of its period, so that nothing falls between two.
            overview = self._statistics.overview(now - due + seconds, _TICKETS_PER_STATE)
            payload = {
                "event": "digest",
                "text": headline(overview),
                "markdown": as_markdown(overview_document(overview)),
                "report": overview.model_dump(mode="json"),
            }
            self._outbox.add(key, payload)
