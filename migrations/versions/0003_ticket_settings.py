"""Adds the settings that tickets were enqueued under, and whether they ran in a sandbox.

It also completes the rows that a worker of format 0001 wrote after its database had been migrated
to 0002 under it. Such a worker knew none of the columns that 0002 added.
"""

import hashlib
import json
import re
import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_RESUME = " Its work is kept; `retry` goes on with it"
# A cause, how format 0001 began its reason, and the next step with which that ended.
_WORDINGS = (
    ("question", "The agent asks: ", "\nAnswer with `retry --message`."),
    (
        "no_change",
        "The agent changed nothing.",
        "\n`retry --message` tells it more; `cancel` closes the ticket.",
    ),
    ("pull_conflict", "The pull request conflicts with its base.", ""),
    ("follow_up_limit", "The pull request needs more", " Make them yourself, or `retry`."),
    ("ticket_budget", "Reached the ticket's budget", f"{_RESUME} if you add --add-usd."),
    ("run_budget", "Reached the run's budget", f"{_RESUME}."),
    ("run_stopped", "", f"{_RESUME}."),
    (
        "out_of_rounds",
        "Gave up after ",
        " `show` has the details. `retry --message` lets the agent go on with your advice, and "
        "`retry --fresh` starts again from today's base.",
    ),
    ("no_verdict", "The reviewer gave no valid verdict", " `retry` asks a new reviewer."),
    (
        "setup_failed",
        "The setup command ",
        " `logs --json` has its output. Mend the cause and `retry`, or correct the ticket and "
        "enqueue it with --replace.",
    ),
    ("unknown_effect", "It is not known whether the side effect ", ""),
    ("cancelled", "Cancelled on request.", " `retry` takes it up again."),
)
_PLAIN = str.maketrans(dict(zip("łøđħŧı", "lodhti", strict=True)) | {"æ": "ae", "œ": "oe"})
_tickets = sa.table(
    "tickets",
    *map(sa.column, ("id", "title", "repo", "state", "reason", "cause", "kind", "search_text")),
    *map(sa.column, ("delivered", "delivery", "settings_key")),
    sa.column("spec", sa.JSON),
    sa.column("progress", sa.JSON),
)
_links = sa.table("links", sa.column("ticket_id"), sa.column("pull_state"))


def upgrade() -> None:
    op.add_column("tickets", sa.Column("sandboxed", sa.Boolean, server_default=sa.true()))
    op.execute("UPDATE tickets SET sandboxed = NULL WHERE lease_token > 0")
    _add_ticket_settings()
    _shut_out_older_workers()
    _mend_deliveries()
    _mend_causes()
    _mend_search()
    _mend_links()


def _add_ticket_settings() -> None:
    """Earlier tickets name their table, but not its file."""
    settings = op.create_table(
        "ticket_settings",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("under", sa.JSON, nullable=False),
        sa.Column("last_lack", sa.Text),
    )
    op.add_column("tickets", sa.Column("settings_key", sa.Text))
    op.add_column("workers", sa.Column("lacks", sa.JSON(none_as_null=True)))
    connection, used, keys = op.get_bind(), {}, []
    # Python reads the JSON, since PostgreSQL cannot look inside any that holds a NUL.
    for ticket_id, spec in connection.execute(sa.select(_tickets.c.id, _tickets.c.spec)):
        if table := spec.get("repo_name"):
            key = hashlib.sha256(json.dumps([None, table, spec["repo"]]).encode()).hexdigest()[:16]
            used[key] = {"file": None, "table": table, "repo": spec["repo"]}
            keys.append({"id": ticket_id, "key": key})
    if keys:
        connection.execute(settings.insert(), [{"key": k, "under": v} for k, v in used.items()])
        connection.execute(sa.text("UPDATE tickets SET settings_key = :key WHERE id = :id"), keys)


def _shut_out_older_workers() -> None:
    """One that slept through this migration does not look at the format again when it wakes."""
    op.execute(
        "ALTER TABLE tickets ADD COLUMN checked_token INTEGER"
        " CONSTRAINT this_worker_is_too_old CHECK (checked_token = lease_token)"
    )
    op.execute("UPDATE tickets SET checked_token = lease_token")


def _mend_deliveries() -> None:
    """Without a delivery, work can be neither landed nor dismissed."""
    connection, columns = op.get_bind(), _tickets.c
    pull_state = sa.select(_links.c.pull_state).where(_links.c.ticket_id == columns.id)
    stranded = sa.select(columns.id, columns.state, columns.progress, pull_state.label("pull"))
    stranded = stranded.where(columns.delivered.is_not(None), columns.delivery.is_(None))
    for row in connection.execute(stranded).all():
        # A ticket that replaced another keeps that one's commit, and has delivered nothing itself.
        has_delivered = row.state == "succeeded" and row.progress.get("commit")
        if has_delivered or row.progress.get("request"):
            delivery = {"merged": "merged", "closed": "dismissed"}.get(row.pull, "ready")
            op.execute(_tickets.update().where(columns.id == row.id).values(delivery=delivery))
    op.execute(
        "UPDATE tickets SET delivery = 'merged'"
        " WHERE state = 'succeeded' AND delivery IN ('ready', 'conflicting')"
        " AND id IN (SELECT ticket_id FROM links WHERE pull_state = 'merged')"
    )


def _mend_causes() -> None:
    """The old worker set no cause, and left the cause of an earlier stop in place."""
    op.execute(
        "UPDATE tickets SET cause = NULL WHERE state IN ('succeeded', 'running')"
        " OR (state = 'queued' AND cause <> 'no_model')"
    )
    reason = sa.cast(_tickets.c.reason, sa.Text)
    for cause, start, end in _WORDINGS:
        op.execute(
            _tickets.update()
            .where(_tickets.c.state.in_(("failed", "needs_human", "cancelled")))
            # Only format 0001 stored a next step, so a reason that has one is the old worker's.
            .where(reason.endswith(end) if end else _tickets.c.cause.is_(None))
            .where(reason.startswith(start))
            .values(
                cause=cause, reason=sa.func.substr(reason, 1, sa.func.length(reason) - len(end))
            )
        )


def _mend_search() -> None:
    connection = op.get_bind()
    stored = connection.execute(sa.text("SELECT id, title FROM tickets WHERE search_text = ''"))
    if rows := [{"id": row.id, "text": _search_text(*row)} for row in stored]:
        connection.execute(sa.text("UPDATE tickets SET search_text = :text WHERE id = :id"), rows)


def _search_text(ticket_id: str, title: str) -> str:
    slug = re.sub(r"[^A-Za-z0-9._-]+|\.{2,}", "-", ticket_id)[:80].strip(".-")
    if slug != ticket_id or slug.endswith(".lock"):
        digest = hashlib.sha256(ticket_id.encode(errors="replace")).hexdigest()[:8]
        slug = f"{slug or 'ticket'}-{digest}"
    text = " ".join(dict.fromkeys([title, ticket_id, slug]))
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return "".join(c for c in letters.translate(_PLAIN) if not unicodedata.combining(c))


def _mend_links() -> None:
    """A link with no tracker is not found by its issue. An issue can have only one link."""
    op.execute(
        "UPDATE links SET tracker = forge WHERE ticket_id IN ("
        " SELECT min(ticket_id) FROM links WHERE issue IS NOT NULL"
        " AND (tracker IS NULL OR tracker = forge)"
        " GROUP BY forge, issue HAVING count(tracker) = 0)"
    )
