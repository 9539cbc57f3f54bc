"""Posts a periodic report to each channel. It is keyed by period, so only one worker's is sent."""

import time
from dataclasses import asdict
from typing import Any

from orchestrator.domain.delivery import UNDECIDED
from orchestrator.domain.notice import Notice
from orchestrator.domain.report import Overview
from orchestrator.reports.contents import headline, overview_document
from orchestrator.reports.markdown import as_markdown
from orchestrator.settings import Settings
from orchestrator.store.reading import statistics
from orchestrator.store.reading.queries import Queries
from orchestrator.store.records.outbox import Outbox
from orchestrator.store.sql.clock import iso_time

_TICKETS_PER_STATE = 50


class Digest:
    def __init__(self, settings: Settings, queries: Queries, outbox: Outbox) -> None:
        self._settings, self._queries, self._outbox = settings, queries, outbox

    def post_if_due(self) -> None:
        hours, at = self._settings.digest_hours, self._settings.digest_at
        if hours is None:
            return
        now, seconds = time.time(), round(hours * 3600)
        anchor = at.hour * 3600 + at.minute * 60
        due = (now - anchor) // seconds * seconds + anchor
        key = f"digest:{iso_time(due)}"
        channels = [c for c in self._settings.channels if not self._outbox.has_had(c, key)]
        if not channels:
            return
        # A late digest still covers its whole period, so that nothing falls between two digests.
        overview = statistics.overview(self._queries, now - due + seconds, _TICKETS_PER_STATE)
        has_news = any(
            [overview.cost_usd, *overview.counts.values(), *overview.deliveries.values()]
        )
        for channel in channels:
            if channel is None:
                self._outbox.add(channel, key, _for_webhook(overview))
            elif has_news:
                self._outbox.add(channel, key, asdict(_for_people(overview, hours)))
            else:
                self._outbox.pass_over(channel, key)


def _for_webhook(overview: Overview) -> dict[str, Any]:
    return {
        "event": "digest",
        "text": headline(overview),
        "markdown": as_markdown(overview_document(overview)),
        "report": overview.model_dump(mode="json"),
    }


def _for_people(overview: Overview, hours: float) -> Notice:
    text = headline(overview)
    if undecided := sum(overview.deliveries.get(delivery, 0) for delivery in UNDECIDED):
        text += f" To land or dismiss: {undecided}."
    return Notice(f"Digest of {hours:g} h", text, f"/?since={hours:g}h")
