"""A ticket's progress becomes a job and a candidate, and delivered work gets a table of its own."""

import re
import time
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_Json = dict[str, Any]
_TICKETS = sa.table(
    "tickets",
    *map(sa.column, ("seq", "id", "uid", "repo", "kind", "state", "reason", "answer")),
    *map(sa.column, ("delivered", "delivery", "updated_at")),
    *(sa.column(name, sa.JSON) for name in ("spec", "progress")),
)
_EVENTS = sa.table(
    "events", *map(sa.column, ("id", "ticket_id", "kind")), sa.column("data", sa.JSON)
)
_DIFFS = sa.table("diffs", *map(sa.column, ("ticket_id", "stat", "patch")))
_ROWS_AT_ONCE = 500
_READY = "Look over its branch, then land it."
# The command is now shown only for as long as it has not been run.
_CATCH_UP = re.compile(r" `git -C .*` brings it into your checkout\.$", re.DOTALL)
# After this long git has forgotten a reset, so work that the base lacks may have been taken out.
_REFLOG_SECONDS = 30 * 86400
# Format 0001 cut whole files out of a long diff's middle.
_CUT_DIFF = "\n[... cut short: "

_OF_EVERY_JOB = ("base", "start", "must_move", "refusals")
_OF_AN_AGENT = (*_OF_EVERY_JOB, "rounds", "guidance", "question", "implemented", "trusted")
_OF_AN_EDIT = (*_OF_AN_AGENT, "summary", "message", "told_of_base")
_OF_A_COMMIT = ("commit", "checks", "fails_without_change", "cut_from_review", "verdict")


def upgrade() -> None:
    deliveries, connection, last = _create_deliveries(), op.get_bind(), 0
    has_begun = sa.cast(_TICKETS.c.progress, sa.Text) != "{}"
    in_order = (
        sa.select(_TICKETS)
        .where(has_begun | _TICKETS.c.delivered.is_not(None))
        .order_by(_TICKETS.c.seq)
        .limit(_ROWS_AT_ONCE)
    )
    while tickets := connection.execute(in_order.where(_TICKETS.c.seq > last)).all():
        for ticket in tickets:
            _convert(connection, deliveries, ticket)
        last = tickets[-1].seq


def _create_deliveries() -> sa.Table:
    deliveries = op.create_table(
        "deliveries",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("ticket_id", sa.Text, sa.ForeignKey("tickets.id"), nullable=False),
        sa.Column("uid", sa.Text, nullable=False),
        sa.Column("repo", sa.Text, nullable=False),
        sa.Column("base", sa.Text),
        sa.Column("commit_id", sa.Text, nullable=False),
        sa.Column("before_id", sa.Text, nullable=False),
        sa.Column("after_id", sa.Text, nullable=False),
        sa.Column("approved_by", sa.Text),
        sa.Column("approved_id", sa.Text),
        sa.Column("landed_id", sa.Text),
        sa.Column("landed_at", sa.Double),
        sa.Column("landed_onto", sa.Text),
        sa.Column("is_pending", sa.Boolean, nullable=False),
        sa.Column("is_revert", sa.Boolean, nullable=False),
        sa.Column("seen_on", sa.Text),
        sa.Column("evidence", sa.JSON, nullable=False),
        sa.Column("diff_stat", sa.Text, nullable=False),
        sa.Column("patch", sa.Text, nullable=False),
    )
    op.create_index("deliveries_by_ticket", "deliveries", ["ticket_id", "id"])
    op.create_index("deliveries_pending", "deliveries", ["is_pending"])
    return deliveries


def _convert(connection: sa.Connection, deliveries: sa.Table, ticket: sa.Row[Any]) -> None:
    old, reason = ticket.progress, ticket.reason
    has_delivered = bool(
        ticket.delivered and (ticket.delivery or old.get("commit") == ticket.delivered)
    )
    history = _History(connection, ticket) if has_delivered or ticket.answer else None
    is_at_rest = has_delivered and ticket.state == "succeeded" and ticket.delivery != "landing"
    if history and has_delivered:
        connection.execute(deliveries.insert().values(_delivery(connection, ticket, history)))
    if is_at_rest or (history and old.get("landing")):
        connection.execute(_DIFFS.delete().where(_DIFFS.c.ticket_id == ticket.id))
    new: _Json = {"leg": old.get("leg", 0)}
    if is_at_rest:
        reason = _CATCH_UP.sub("", reason)
    elif history and has_delivered and (old.get("landing") or ticket.delivery == "landing"):
        new |= _landing(ticket, history)
    else:
        new |= {"job": _job(ticket, history), "candidate": _candidate(old)}
    its_row = _TICKETS.update().where(_TICKETS.c.seq == ticket.seq)
    connection.execute(its_row.values(progress=new, reason=reason))


class _History:
    """What a ticket's events say of its last delivery, which a later job has overwritten."""

    def __init__(self, connection: sa.Connection, ticket: sa.Row[Any]) -> None:
        self.reason, self.approved_by = _READY, "somebody"
        self.evidence: _Json = {}
        commands: list[_Json] = []
        judged: _Json = {}
        kinds = _EVENTS.c.kind.in_(("state", "command", "verdict", "action"))
        events = sa.select(_EVENTS).where(_EVENTS.c.ticket_id == ticket.id, kinds)
        for event in connection.execute(events.order_by(_EVENTS.c.id)):
            if event.kind == "command":
                commands.append(event.data)
            elif event.kind == "verdict":
                checks = commands[len(commands) - len(ticket.spec["acceptance"]) :]
                judged = {"checks": checks, "verdict": event.data}
            elif event.data.get("action") == "approved":
                self.approved_by = event.data.get("by") or self.approved_by
            elif event.data.get("state") == "succeeded" and (judged or ticket.answer):
                is_decided = "turn to land" in event.data["reason"]
                self.reason = _READY if is_decided else event.data["reason"]
                self.evidence, judged = judged, {}


def _delivery(connection: sa.Connection, ticket: sa.Row[Any], history: _History) -> _Json:
    old, landing = ticket.progress, ticket.progress.get("landing") or {}
    is_merged = ticket.delivery == "merged"
    was_landed = is_merged and bool(landing.get("final"))
    is_current = was_landed or (old.get("commit") == ticket.delivered and not landing)
    known = _picked(old, _OF_A_COMMIT) if is_current else history.evidence
    if not is_current:
        known = {"fails_without_change": old.get("fails_without_change")} | known
    stored = connection.execute(sa.select(_DIFFS).where(_DIFFS.c.ticket_id == ticket.id)).first()
    has_diff = stored is not None and is_current
    row = {
        "ticket_id": ticket.id,
        "uid": ticket.uid,
        "repo": ticket.repo,
        "base": ticket.spec.get("base"),
        "commit_id": ticket.delivered,
        "before_id": old.get("first_start") or old.get("origin") or old.get("start"),
        "after_id": ticket.delivered,
        "landed_at": ticket.updated_at if is_merged else None,
        "is_pending": False,
        "is_revert": False,
        "evidence": {
            "candidate": known | {"commit": ticket.delivered},
            "summary": old.get("summary", ""),
        },
        "diff_stat": stored.stat if stored and has_diff else "",
        # With no patch, pages ask git for it.
        "patch": stored.patch if stored and has_diff and _CUT_DIFF not in stored.patch else "",
    }
    row["before_id"] = row["before_id"] or f"{ticket.delivered}^"
    if was_landed and ticket.reason.startswith("Landed on "):
        row |= dict.fromkeys(("after_id", "landed_id"), landing["final"])
        row |= dict.fromkeys(("before_id", "landed_onto"), old["start"])
        row |= {"approved_by": history.approved_by, "approved_id": ticket.delivered}
        is_recent = time.time() - ticket.updated_at < _REFLOG_SECONDS
        row["is_pending"] = is_recent and _CATCH_UP.search(ticket.reason) is not None
    return row


def _landing(ticket: sa.Row[Any], history: _History) -> _Json:
    old, landing = ticket.progress, ticket.progress.get("landing") or {}
    is_approved = landing.get("merges", True)
    job: _Json = {
        "kind": "landing",
        "previous": {"reason": history.reason, "delivery": "ready"},
        "purpose": "land" if is_approved else "update",
        "approval": {"by": history.approved_by, "commit": ticket.delivered}
        if is_approved
        else None,
    }
    # Work on anything but the delivered commit holds commits that nobody approved. It starts anew,
    # unless its push may have got through.
    final = landing.get("final")
    if not (old.get("start") and (final or landing.get("head") == ticket.delivered)):
        return {"job": job}
    job |= _picked(old, _OF_EVERY_JOB) | _picked(landing, ("meanwhile", "final", "pushed_at"))
    job["is_pushing"] = final is not None
    if old.get("rounds") or landing.get("conflicts") or not old.get("verdict"):
        conflicts = [{"path": path} for path in landing.get("conflicts", ())]
        job |= _picked(old, _OF_AN_EDIT) | {"kind": "repair", "conflicts": conflicts}
    return {"job": job, "candidate": _candidate(old)}


def _job(ticket: sa.Row[Any], history: _History | None) -> _Json:
    old, previous = ticket.progress, None
    if history and (ticket.delivery or ticket.answer) and ticket.state != "succeeded":
        previous = {"reason": history.reason, "delivery": ticket.delivery}
    if ticket.kind != "change":
        guidance = "\n\n".join(filter(None, [old.get("request"), old.get("guidance")])) or None
        own = _picked(old, (*_OF_AN_AGENT, "answer")) | {"guidance": guidance}
        return own | {"kind": "answer", "previous": previous}
    is_on_branch = old.get("request") or old.get("origin")
    own = _picked(old, (*_OF_AN_EDIT, "request", "origin") if is_on_branch else _OF_AN_EDIT)
    return own | {"kind": "follow-up" if is_on_branch else "change", "previous": previous}


def _candidate(old: _Json) -> _Json | None:
    if not old.get("commit"):
        return None
    return _picked(old, (*_OF_A_COMMIT, "verdict_problems")) | {
        "also_fails": "on_base" if old.get("red_base") else None,
        "is_under_review": old.get("reviewed") == old["commit"],
    }


def _picked(stored: _Json, names: tuple[str, ...]) -> _Json:
    return {name: stored[name] for name in names if name in stored}
