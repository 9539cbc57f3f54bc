"""Posts a periodic report to each channel. It is keyed by period, so only one worker's is sent."""

import time
from dataclasses import asdict

from orchestrator.core import Orchestrator
from orchestrator.domain.delivery import UNDECIDED
from orchestrator.domain.notice import Notice
from orchestrator.reports import proof
from orchestrator.reports.contents import headline, overview_document
from orchestrator.reports.markdown import as_markdown
from orchestrator.store.reading import statistics
from orchestrator.store.records.outbox import Outbox
from orchestrator.store.sql.clock import iso_time

_TICKETS_PER_STATE = 50


def post_digest_if_due(app: Orchestrator) -> None:
    hours, at, outbox = app.settings.digest_hours, app.settings.digest_at, Outbox(app.database)
    if hours is None:
        return
    now, seconds = time.time(), round(hours * 3600)
    anchor = at.hour * 3600 + at.minute * 60
    due = (now - anchor) // seconds * seconds + anchor
    key = f"digest:{iso_time(due)}"
    channels = [channel for channel in app.settings.channels if not outbox.has_had(channel, key)]
    if not channels:
        return
    # A late digest still covers its whole period, so that nothing falls between two digests.
    overview = statistics.overview(app.queries, now - due + seconds, _TICKETS_PER_STATE)
    has_news = any([overview.cost_usd, *overview.counts.values(), *overview.deliveries.values()])
    text = f"{headline(overview)} {proof.to_decide(overview)}".rstrip()
    for channel in channels:
        if channel is None:
            markdown = as_markdown(overview_document(overview))
            payload = {"event": "digest", "text": text, "markdown": markdown}
            outbox.add(channel, key, {**payload, "report": overview.model_dump(mode="json")})
        elif has_news:
            waiting = [t for kind in UNDECIDED for t in overview.tickets_in(kind) if t.proof]
            briefs = [f"{ticket.id}: {proof.in_brief(ticket)}." for ticket in waiting]
            notice = Notice(
                f"Digest of {hours:g} h", " ".join([text, *briefs]), f"/?since={hours:g}h"
            )
            outbox.add(channel, key, asdict(notice))
        else:
            outbox.pass_over(channel, key)
